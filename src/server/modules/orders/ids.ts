import { randomBytes, randomInt, randomUUID } from 'node:crypto';

// No vowels, so that it spells nothing, and no pair that looks alike on a ticket.
const COUNTER_ALPHABET = '234679CDFHJKMNPRTVWX';
const SHORT_ID_LENGTH = 5;
const TOKEN_BYTES = 24;

export const newOrderId = (): string => randomUUID();

export const isOrderId = (text: string) => /^[\da-f-]{36}$/.test(text);

export const newLineId = () => randomUUID().slice(-12);

let unused = Buffer.alloc(0);

/** A draw costs the same for one token as for a hundred, which is why `randomUUID` also draws ahead. */
export function newToken(): string {
  if (unused.length === 0) unused = randomBytes(100 * TOKEN_BYTES);
  const token = unused.toString('base64url', 0, TOKEN_BYTES);
  unused = unused.subarray(TOKEN_BYTES);
  return token;
}

export function newShortId(): string {
  return Array.from({ length: SHORT_ID_LENGTH }, () => COUNTER_ALPHABET[randomInt(COUNTER_ALPHABET.length)]).join('');
}
