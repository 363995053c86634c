import { folded } from '../wording.ts';

/** What staff may have meant by the words that they typed. */
export interface TicketSearch {
  shortId: string;
  /** Only where the words look like part of a phone number. */
  digits?: string;
  name: string;
}

export function readTicketSearch(typed: string): TicketSearch | undefined {
  const term = typed.trim().replace(/^#/, '');
  if (!term) return undefined;
  const digits = /^[\d\s().+-]{4,}$/.test(term) ? term.replace(/\D/g, '').slice(-10) : undefined;
  return { shortId: term.toUpperCase(), digits, name: folded(term) };
}

export function matchesName({ name }: TicketSearch, fullName = ''): boolean {
  return folded(fullName).includes(name);
}
