import { characterCount } from '../contact.ts';

const MIN_NAME_LENGTH = 3;
const MAX_MONTHS_AHEAD = 10 * 12;

const BRAND_NAMES: Record<string, string> = {
  visa: 'Visa',
  master: 'Mastercard',
  american_express: 'American Express',
  discover: 'Discover',
  jcb: 'JCB',
};

export const INVALID_NUMBER = 'This card number is invalid';
export const INVALID_CVV = 'This CVV is invalid';
export const INVALID_EXPIRY = 'Invalid expiration date';

export function brandName(brand: string): string {
  return BRAND_NAMES[brand] ?? brand.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function brandProblem(brand: string | undefined, accepted: readonly string[]): string | undefined {
  return brand && !accepted.includes(brand) ? `${brandName(brand)} cards are not accepted` : undefined;
}

export function cardNameProblem(name: string): string | undefined {
  if (!name.trim()) return 'Name on Card is required';
  return characterCount(name.trim()) < MIN_NAME_LENGTH ? 'Name on Card is too short' : undefined;
}

/** Puts the slash in as the diner types, and lets Backspace take it out again. */
export function formatExpiry(typed: string, before: string): string {
  const [, month, year = ''] = /^(\d{0,2})\D+(.*)$/.exec(typed.trim()) ?? [];
  // An edit in the middle is left alone: padding it would fight the next key.
  if (month !== undefined && before.includes('/') && Math.abs(typed.length - before.length) <= 2) {
    return `${month}/${year.replace(/\D/g, '')}`.slice(0, 7);
  }
  const digits = (month ? month.padStart(2, '0') + year : typed).replace(/\D/g, '').slice(0, 6);
  const wantsSlash = digits.length > 2 || (digits.length === 2 && before !== `${digits}/`);
  return wantsSlash ? `${digits.slice(0, 2)}/${digits.slice(2)}` : digits;
}

/** Cards print the year in two digits. While it is being typed, those may still be the start of four. */
export const completeExpiry = (expiry: string): string => expiry.replace(/^(\d{2})\/(\d{2})$/, '$1/20$2');

export function parseExpiry(expiry: string): { month: number; year: number } {
  const [month, year] = completeExpiry(expiry).split('/');
  return { month: Number(month), year: Number(year) };
}

/** `today` is the store's date. A card is good through the last day of its month. */
export function expiryProblem(expiry: string, today: string): string | undefined {
  if (!expiry) return 'Expiration is required';
  if (expiry.length < 2 || expiry.length > 7) return 'Please enter as MM/YYYY';
  const { month, year } = parseExpiry(expiry);
  if (month > 12 || expiry.startsWith('00')) return "That doesn't look like a valid month";
  if (!/^\d{2}\/\d{4}$/.test(completeExpiry(expiry))) return 'Expiration should be in MM/YYYY format';

  const monthsAhead = (year - Number(today.slice(0, 4))) * 12 + month - Number(today.slice(5, 7));
  if (monthsAhead < 0) return 'This card is expired';
  return monthsAhead > MAX_MONTHS_AHEAD ? 'This card is invalid (too far in the future)' : undefined;
}
