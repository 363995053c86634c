import { randomInt } from 'node:crypto';

/** No two look alike in print or by hand, and without vowels they spell no word. */
const LETTERS = 'CDFHJKMNPRTWXY';
const CHARACTERS = `${LETTERS}34679`;

/** About 50 bits. */
const CODE_LENGTH = 12;

const oneOf = (characters: string): string => characters.charAt(randomInt(characters.length));

/** It opens with a letter, so that no spreadsheet takes it for a number. */
export function randomCode(length = CODE_LENGTH): string {
  return oneOf(LETTERS) + Array.from({ length: length - 1 }, () => oneOf(CHARACTERS)).join('');
}
