const ABBREVIATIONS: Record<string, string> = {
  st: 'saint',
  ste: 'sainte',
  ft: 'fort',
  mt: 'mount',
  jct: 'junction',
  ctr: 'center',
  centre: 'center',
  n: 'north',
  no: 'north',
  s: 'south',
  so: 'south',
  e: 'east',
  w: 'west',
};

function wordsOf(name: string): string[] {
  const plain = name.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

const spelledOut = (word: string) =>
  Object.hasOwn(ABBREVIATIONS, word) ? ABBREVIATIONS[word] : word.replace(/boro(u|ug|ugh)$/, 'boro');

export const foldWords = (name: string): string[] => wordsOf(name).map((word) => spelledOut(word) ?? word);

/** One key for the spellings of a town: `St. Albans` and `Saint Albans`, `Foxborough` and `Foxboro`. */
export function foldName(name: string): string {
  return foldWords(name).join('');
}

/** The keys that a half-typed name may begin: `St` could become Stamford or St. Albans. */
export function foldPrefix(typed: string): string[] {
  const words = wordsOf(typed);
  const unfinished = words.slice(0, -1).map(spelledOut).join('') + (words.at(-1) ?? '');
  return [...new Set([unfinished, foldName(typed)])].filter(Boolean);
}
