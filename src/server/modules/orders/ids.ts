import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { sha256 } from '../../infra/digest.ts';

// No vowels, so that it spells nothing, and no pair that looks alike on a ticket.
const COUNTER_ALPHABET = '234679CDFHJKMNPRTVWX';
const SHORT_ID_LENGTH = 5;

export const newOrderId = (): string => randomUUID();

export const isOrderId = (text: string) => /^[\da-f-]{36}$/.test(text);

export const newLineId = () => randomUUID().slice(-12);

export const newToken = () => randomBytes(24).toString('base64url');

export function newShortId(): string {
  return Array.from({ length: SHORT_ID_LENGTH }, () => COUNTER_ALPHABET[randomInt(COUNTER_ALPHABET.length)]).join('');
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** The order of an object's keys makes no difference: not every client writes them the same way twice. */
export function digest(value: unknown): string {
  return sha256(JSON.stringify(value, withSortedKeys));
}
