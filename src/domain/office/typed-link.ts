import { emailProblem, phoneProblem, phoneUrl } from '../contact.ts';

const HOST_FIRST = /^([a-z\d-]+\.)+[a-z]{2,}(:\d+)?([/?#]\S*)?$/i;

/** A link as people type it: `example.com/privacy`, an email address or a phone number. Anything else stays as it is. */
export function completeLink(typed: string): string {
  const text = typed.trim();
  if (HOST_FIRST.test(text)) return `https://${text}`;
  if (!/[:/]/.test(text) && !emailProblem(text)) return `mailto:${text}`;
  return (!phoneProblem(text) && phoneUrl(text)) || text;
}
