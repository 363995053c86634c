import { BadFile } from './report.ts';
import { plainName, quoted } from './values/reader.ts';

/** Fields, each with the other names that files give it, best first and parted by spaces. */
export type Aliases = Record<string, string>;

/** For each heading, the field that it holds, if any. */
export type ColumnMatch = (string | undefined)[];

const COMMON_PREFIX = /^(store|location|site|restaurant|item|product|menu|coupon|is|has)(?=.)/;
const EXACT = 0;

/** Decides which column holds which field. */
export class ColumnMatcher {
  private readonly names = new Map<string, { field: string; rank: number }>();
  private readonly matches = new Map<string, ColumnMatch>();
  readonly mapped: Map<string, string>;

  constructor(
    private readonly aliases: Aliases,
    map: Record<string, string> = {},
  ) {
    for (const [field, others] of Object.entries(aliases)) {
      const names = [plainName(field), ...others.split(' ').filter(Boolean)];
      names.forEach((name, index) => this.names.set(name, { field, rank: index + 1 }));
    }
    this.mapped = new Map(Object.entries(map).map(([field, column]) => [this.fieldNamed(field), column]));
  }

  /** The field that an option of the command names. */
  fieldNamed(name: string): string {
    const field = this.names.get(plainName(name))?.field;
    if (field) return field;
    throw new UnknownField(
      `There is no field ${quoted(name)}. The fields are ${Object.keys(this.aliases).join(', ')}.`,
    );
  }

  /** Whether a heading is a field's name as it stands, with no guess at its parts. */
  knows(heading: string): boolean {
    return this.names.has(plainName(heading));
  }

  private candidates(heading: string): { field: string; rank: number }[] {
    const plain = plainName(heading);
    const chosen = [...this.mapped].filter(([, column]) => column === heading || plainName(column) === (plain || null));
    if (chosen.length > 0) return chosen.map(([field]) => ({ field, rank: EXACT }));
    // "Price ($)", "Store Zip" and "address.city" all name their field among other words.
    const bare = plainName(heading.replace(/\([^()]*\)\s*$/, ''));
    const guesses = [plain, bare, bare.replace(COMMON_PREFIX, ''), plainName(heading.split('.').at(-1) ?? '')];
    return guesses.flatMap((guess, index) => {
      const known = this.names.get(guess);
      return known && !this.mapped.has(known.field) ? [{ field: known.field, rank: known.rank + index * 100 }] : [];
    });
  }

  /** Each field gets its best heading. Headings that tie both get it, and each row must then agree with itself. */
  match(headings: string[]): ColumnMatch {
    const key = headings.join('\n');
    let match = this.matches.get(key);
    if (!match) {
      const offers = headings.map((heading) => this.candidates(heading.slice(0, 200))[0]);
      const best = new Map<string, number>();
      for (const offer of offers) {
        if (offer) best.set(offer.field, Math.min(offer.rank, best.get(offer.field) ?? Infinity));
      }
      match = offers.map((offer) => (offer && best.get(offer.field) === offer.rank ? offer.field : undefined));
      this.matches.set(key, match);
    }
    return match;
  }

  /** Refuses a `--map` whose column is not in the file. */
  requireMapped(headings: Set<string>): void {
    const present = new Set([...headings].map(plainName));
    for (const [field, column] of this.mapped) {
      if (present.has(plainName(column))) continue;
      throw new BadFile(`There is no column ${quoted(column)} for ${field}. The file has ${listed([...headings])}.`);
    }
  }
}

/** A `--map` or `--set` for a field that does not exist: a bad call rather than a bad file. */
export class UnknownField extends Error {
  override readonly name = 'UnknownField';
}

export function listed(names: string[], most = 30): string {
  const shown = names.slice(0, most).map(quoted).join(', ');
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
