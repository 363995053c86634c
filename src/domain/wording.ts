// `Intl.ListFormat` takes a slow phone 80 ms to start.
function joinedWith(words: string[], conjunction: string): string {
  if (words.length < 3) return words.join(` ${conjunction} `);
  return `${words.slice(0, -1).join(', ')}, ${conjunction} ${words.at(-1)}`;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `a, b, and c`. */
export const allOf = (words: string[]): string => joinedWith(words, 'and');

/** `a, b, or c`. */
export const anyOf = (words: string[]): string => joinedWith(words, 'or');

/** In lower case and without accents, as a search compares it. */
export const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
