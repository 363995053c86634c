// What the office's import takes, and when a checked file may become a draft.
import type { ImportChoices, ImportOutcome, ImportSubject, Permission } from '../generated/office-api.ts';
import { WEEKDAY_NAMES } from '../time/open-status.ts';
import { capitalized } from '../wording.ts';

export const MOST_MEGABYTES = 10;

export const PERMISSION_TO_IMPORT: Record<ImportSubject, Permission> = {
  stores: 'stores',
  groups: 'stores',
  menu: 'menu',
  offers: 'offers',
  coupons: 'offers',
  loyalty: 'offers',
};

export function sizeProblem(bytes: number): string | undefined {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return undefined;
  return `The file is larger than the limit of ${MOST_MEGABYTES} MB. Split it, or remove the columns that are not needed.`;
}

export function changesAnything({ counts }: ImportOutcome): boolean {
  return counts !== undefined && counts.added + counts.updated + counts.removed > 0;
}

export function mayDraft(outcome: ImportOutcome, { skip_bad_rows = false }: ImportChoices): boolean {
  return changesAnything(outcome) && (outcome.bad_rows === 0 || skip_bad_rows);
}

/** A field is read from one column, so another that was given it returns to the importer's guess. */
export function withColumn(choices: ImportChoices, heading: string, field: string | undefined): ImportChoices {
  const others = Object.entries(choices.columns ?? {}).filter(
    ([other, held]) => other !== heading && !(field && held === field),
  );
  return { ...choices, columns: Object.fromEntries(field === undefined ? others : [...others, [heading, field]]) };
}

const FIELD_NAMES: Record<string, string> = {
  id: 'Number or code',
  address2: 'Address, second line',
  lat: 'Latitude',
  long: 'Longitude',
  tz: 'Time zone',
  filters: 'Amenities',
  fields: 'Questions at checkout',
  fee: 'Convenience fee',
  defaulted: 'Settings only assumed',
  max_amount: 'Largest order',
};

const WORDS: Record<string, string> = {
  ...WEEKDAY_NAMES,
  en: 'offered',
  dsp: 'delivery provider',
  pip: 'pay in person',
  qty: 'quantity',
  sku: 'SKU',
  plu: 'PLU',
  upc: 'UPC',
};

/** A field of the importer, as a person reads it. */
export function fieldName(field: string): string {
  const name =
    FIELD_NAMES[field] ??
    field
      .split(/[._]/)
      .map((word) => WORDS[word] ?? word)
      .join(' ');
  return capitalized(name);
}
