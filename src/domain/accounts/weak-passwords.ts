import { characterCount } from '../contact.ts';

const STRONG_LENGTH = 12;
/** The different characters that must be left once the guessable parts are out. */
const OWN_CHARACTERS = 6;
const FIRST_GUESSES = /p[a@]ssw[o0]rd|welcome|letmein|iloveyou|changeme|admin|manager|kitchen|staff|store/g;
const KEY_RUNS = ['01234567890', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

const follows = (first: string, second: string): boolean =>
  first === second || KEY_RUNS.some((run) => run.includes(first + second));

/** Why a password is easy to guess, if it is. `names` are what a guesser knows, such as the email and the store. */
export function passwordWeakness(password: string, names: string[]): string | undefined {
  if (characterCount(password) < STRONG_LENGTH) return `it has fewer than ${STRONG_LENGTH} characters`;
  const known = names.flatMap((name) => name.toLowerCase().match(/\p{L}{4,}/gu) ?? []);
  const rest = [
    ...known.reduce((text, word) => text.replaceAll(word, ''), password.toLowerCase().replace(FIRST_GUESSES, '')),
  ];
  const own = new Set(rest.filter((character, index) => !follows(rest[index - 1] ?? ' ', character)));
  return own.size < OWN_CHARACTERS ? 'it is mostly common words, names, repeats or runs of keys' : undefined;
}
