const AND = new Intl.ListFormat('en-US');
const OR = new Intl.ListFormat('en-US', { type: 'disjunction' });

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `a, b, and c`. */
export const allOf = (words: string[]): string => AND.format(words);

/** `a, b, or c`. */
export const anyOf = (words: string[]): string => OR.format(words);

/** In lower case and without accents, as a search compares it. */
export const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
