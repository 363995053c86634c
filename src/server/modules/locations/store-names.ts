import { stateCode } from '../../../domain/stores/us-states.ts';
import { foldName, foldPrefix, foldWords } from './place-names.ts';
import { lowerBound, type Place } from './town-list.ts';

export interface NamedStore extends Place {
  name: string;
}

/** Each way in which a text can name a store, as a pattern around its letters. Spaces between them are optional. */
const PATTERNS = {
  wholeName: (letters: string): string => `\\n ${letters}(?=\\n)`,
  wholeWords: (letters: string): string => ` ${letters}(?=\\s)`,
  begun: (letters: string): string => ` ${letters}`,
};

/** A text may end in the store's town and state. */
const MOST_PLACE_PARTS = 2;

const isAt = ({ city, state }: Place, part: string): boolean =>
  foldName(city) === foldName(part) || state === (stateCode(part) ?? part.trim().toUpperCase());

/** The stores' names without the chain's, a line each in one text, which is quick to scan. */
export class StoreNames {
  private readonly stores: NamedStore[];
  private readonly chainWords: string[];
  private readonly text: string;
  private readonly lineStarts: Uint32Array;

  constructor(stores: NamedStore[], chainName: string) {
    this.stores = stores;
    this.chainWords = foldWords(chainName);
    const lines = stores.map(({ name }) => `\n ${this.ownWords(name).join(' ')}`);
    this.text = `${lines.join('')}\n`;
    let end = 0;
    this.lineStarts = Uint32Array.from(lines, ({ length }) => (end += length) - length);
  }

  /** The stores that `Back Bay`, `Juniper Back Bay` or `backbay, Boston, MA` names. */
  *matching(typed: string, how: keyof typeof PATTERNS): Generator<NamedStore, undefined> {
    const parts = typed.split(',');
    for (let kept = parts.length; kept >= Math.max(1, parts.length - MOST_PLACE_PARTS); kept--) {
      const name = parts.slice(0, kept).join(' ');
      const own = this.ownWords(name).join('');
      if (!own) continue;
      const keys = how === 'begun' ? [own, ...foldPrefix(name)] : [own];
      // Folded names hold only letters and digits, so there is nothing to escape.
      const letters = `(?:${[...new Set(keys)].map((key) => [...key].join(' ?')).join('|')})`;
      for (const { index } of this.text.matchAll(new RegExp(PATTERNS[how](letters), 'g'))) {
        const store = this.stores[lowerBound(this.stores.length, (line) => (this.lineStarts[line] ?? 0) <= index) - 1];
        if (store && parts.slice(kept).every((part) => isAt(store, part))) yield store;
      }
    }
  }

  private ownWords(name: string): string[] {
    const words = foldWords(name);
    return this.chainWords.every((word, at) => words[at] === word) ? words.slice(this.chainWords.length) : words;
  }
}
