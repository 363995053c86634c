import { randomBytes, randomInt, randomUUID } from 'node:crypto';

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
