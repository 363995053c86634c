/** Rules for the details that a diner types about themselves. Each `…Problem` is a sentence, or nothing when all is well. */

const EMAIL = /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/;
const PHONE = /^(\+?1[-\s.]?)?\+?\(?\d{3}\)?[-\s.]?\d{3}[-\s.]?\d{4}(\s?x?\d{1,2}|\s?x\d{3,4})?$/;
const ZIP = /^\d{5}(-\d{4})?$/;

/** Characters as people count them: an emoji or a rare ideograph is one. */
export function characterCount(text: string): number {
  return [...text.normalize()].length;
}

export function normalizeEmail(email: string): string {
  return email.trim().toLowerCase();
}

export function emailProblem(email: string): string | undefined {
  if (!email.trim()) return 'Email is required';
  return EMAIL.test(email.trim()) ? undefined : "That doesn't look like an email";
}

/** An empty phone passes: whether one is required is the form's business. */
export function phoneProblem(phone: string): string | undefined {
  return !phone.trim() || PHONE.test(phone.trim()) ? undefined : "That doesn't look like a phone number";
}

/** An empty zip passes. */
export function zipProblem(zip: string): string | undefined {
  return !zip.trim() || ZIP.test(zip.trim()) ? undefined : "That doesn't look like a US zip code";
}

export function fullNameProblem(fullName: string): string | undefined {
  if (!fullName.trim()) return 'Full Name is required';
  return splitName(fullName).lastName ? undefined : 'Please enter your full name';
}

export function splitName(fullName: string): { firstName: string; lastName: string } {
  const [firstName = '', ...rest] = fullName.trim().split(/\s+/);
  return { firstName, lastName: rest.join(' ') };
}

/** Empty unless both names are there. */
export function composeName(firstName: string, lastName: string): string {
  return firstName.trim() && lastName.trim() ? `${firstName.trim()} ${lastName.trim()}` : '';
}

/** The digits without the country code, so that one number has one spelling. No area code begins with 1. */
export function phoneDigits(phone: string): string {
  const digits = phone.replace(/\D/g, '');
  return digits.length > 10 ? digits.replace(/^1/, '') : digits;
}

/** One spelling for a number, so that an extension or a country code does not make a new one. */
export function phoneKey(phone: string): string {
  return phoneDigits(phone).slice(0, 10);
}

/** `(XXX) XXX-XXXX xXXXX`, as far as typed. It never ends in punctuation, so Backspace always removes a digit. */
export function formatPhone(typed: string): string {
  // While the area code of a number with an extension is being edited, a leading 1 is no country code.
  const digits = /^\(1\d?\).* x/.test(typed) ? typed.replace(/\D/g, '') : phoneDigits(typed);
  if (digits.length <= 3) return digits;
  const line = digits.slice(6, 10);
  const extension = digits.slice(10, 14);
  return `(${digits.slice(0, 3)}) ${digits.slice(3, 6)}${line && `-${line}`}${extension && ` x${extension}`}`;
}

/** A store's number for reading. One that is not North American, or not a number, stays as it was imported. */
export function displayPhone(phone: string): string {
  return /^\s*\+(?!1)/.test(phone) || phoneProblem(phone) ? phone : formatPhone(phone);
}

/** A `tel:` address. An extension is not part of the number to dial. */
export function phoneUrl(phone: string): string | undefined {
  const digits = phone.replace(/[a-z].*/i, '').replace(/[^\d+]/g, '');
  return digits ? `tel:${digits}` : undefined;
}
