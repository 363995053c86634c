// What a change does, a line for each thing, however many places it is done at.
import type { Edit, Field, Review, ReviewLine } from '../generated/office-api.ts';
import { countOf } from '../plural.ts';
import { capitalized } from '../wording.ts';
import { describeDealDifference } from './deal-lines.ts';
import { editsBetween } from './diff.ts';
import { fieldOf, groupBy, isObject, isSameValue, valueAt } from './edits.ts';
import type { Place } from './fields.ts';
import { valueIn } from './outlook.ts';
import { entriesOf, inWords, NOUNS, type Wording } from './wording.ts';

const LINES_SHOWN = 200;

/** One difference that an edit makes. For a local menu its values are those that diners see. */
export interface Difference extends Edit {
  edit: Edit;
  /** A local menu goes back to the value that it would inherit. */
  isReset?: boolean;
  /** Those that have the same are told in one line. */
  likeness?: string;
}

/** A local menu that comes or goes whole is told price by price, like any other edit of it. */
function localDifferences(field: Field, before: unknown, value: unknown): Edit[] {
  const isMap = (each: unknown): boolean => each === undefined || (isObject(each) && !Array.isArray(each));
  if (!isMap(before) || !isMap(value) || field.path.length > 3) return editsBetween(field, before, value);
  return Object.keys({ ...(before as object), ...(value as object) })
    .filter((step) => step !== 'id' || field.path.length > 0)
    .flatMap((step) =>
      localDifferences({ ...field, path: [...field.path, step] }, valueAt(before, [step]), valueAt(value, [step])),
    );
}

function partsOf(edit: Edit, { outlook, places, placesBefore }: Wording): Difference[] {
  const now = valueIn(outlook.before, edit);
  if (edit.kind !== 'local_menu') return editsBetween(edit, now, edit.value).map((part) => ({ ...part, edit }));
  return localDifferences(edit, now, edit.value).map((part) => ({
    ...part,
    edit,
    before: part.before ?? placesBefore.inherited(part),
    value: part.value ?? places.inherited(part),
    isReset: part.value === undefined,
  }));
}

function describeListEdit(before: unknown[], value: unknown[], place: Place, wording: Wording): string {
  const missingFrom = (list: unknown[], entries: unknown[]): unknown[] => {
    const plain = new Set(list);
    const has = (entry: unknown): boolean =>
      isObject(entry) ? list.some((each) => isSameValue(each, entry)) : plain.has(entry);
    return entries.filter((entry) => !has(entry));
  };
  const [added, removed] = [missingFrom(before, value), missingFrom(value, before)];
  const [came, went] = [added, removed].map((entries) => wording.value(entries, place));
  if (added.length > 0 && removed.length > 0) return place.type === 'picture' ? 'replaced' : `${went} → ${came}`;
  if (added.length + removed.length === 0) return 'put in another order';
  return added.length > 0 ? `added ${came}` : `removed ${went}`;
}

function describeShift({ before, value, isReset }: Difference, place: Place, wording: Wording): string {
  if (Array.isArray(before) || Array.isArray(value))
    return describeListEdit(entriesOf(before), entriesOf(value), place, wording);
  const [from, to] = [before, value].map((each) => wording.value(each, place));
  if (before === undefined && isObject(value)) return `added ${to}`;
  if (value === undefined && isObject(before)) return 'removed';
  if (from === to)
    return place.type === 'picture' ? 'replaced' : isReset ? `stays ${to}, no longer set apart` : `set to ${to}`;
  // A box that was never ticked is not ticked.
  if (typeof (before ?? value) === 'boolean') return `${before ? 'yes' : 'no'} → ${value ? 'yes' : 'no'}`;
  return `${from} → ${to}`;
}

function describeWhole({ kind, id, value }: Difference, wording: Wording): string {
  if (kind === 'store') return value === undefined ? 'Removed store' : 'New store';
  if (value === undefined) return `${capitalized(NOUNS[kind])} removed: ${wording.nameOf(kind, id)}`;
  const told = wording.value(value, wording.field({ kind, id, path: [] }).place);
  return `New ${NOUNS[kind]}: ${told === 'none' ? 'as yet without a name' : told}`;
}

/** Without the place. */
function describeDifference(difference: Difference, wording: Wording): string {
  const { kind, path, before, value } = difference;
  const asSentence = describeDealDifference(difference, wording);
  if (asSentence) return asSentence;
  if (path.length === 0) return describeWhole(difference, wording);
  const isEntry = before === undefined && valueAt(value, ['id']) === path.at(-1);
  const { subject, labels, place } = wording.field(isEntry ? { ...difference, path: path.slice(0, -1) } : difference);
  if (place.key === 'position' && path.length === 1)
    return `${subject}, moved ${Number(value) < Number(before) ? 'up' : 'down'}`;
  const told = labels.at(-1) === 'price' && kind !== 'offer' ? labels.slice(0, -1) : labels;
  const parts = [...told, describeShift(difference, place, wording)].join(', ');
  return kind === 'store' ? capitalized(parts) : `${subject}, ${parts}`;
}

/** `, at 12 stores`, for the differences of one line. */
function describePlaces(differences: readonly Difference[], wording: Wording): string {
  const [{ kind, path } = { kind: 'chain', path: [] }] = differences;
  if (kind !== 'store' && kind !== 'local_menu') return '';
  const ids = [...new Set(differences.map(({ id }) => id))];
  const named = (some: string[]): string =>
    inWords(
      some.map((id) => wording.nameOf(kind, id)),
      3,
    );
  if (kind === 'store' && path.length === 0) return `${ids.length > 1 ? 's' : ''}: ${named(ids)}`;
  const groups = kind === 'store' ? [] : ids.filter((id) => id.startsWith('group:'));
  if (groups.length === 0) return `, at ${ids.length === 1 ? named(ids) : countOf(ids.length, 'store')}`;
  const count = new Set(ids.flatMap((id) => wording.places.storesOf(id))).size;
  return `, at ${countOf(count, 'store')}${groups.length === ids.length ? ` in ${named(groups)}` : ''}`;
}

const isOfPlace = ({ kind }: Field): boolean => kind === 'store' || kind === 'local_menu';

const isInSentence = ({ kind, path }: Field): boolean =>
  path.length > 0 && ['offer', 'coupon', 'programme'].includes(kind);

export function differencesOf(edit: Edit, wording: Wording): Difference[] {
  const differences = partsOf(edit, wording);
  for (const each of differences) {
    if (isOfPlace(each)) each.likeness = describeDifference(each, wording);
    else if (isInSentence(each)) each.likeness = `${each.id} ${describeDifference(each, wording)}`;
  }
  return differences;
}

/** Those that read alike but for their place come together, and so do those of one sentence. */
export function mergeOverPlaces(differences: readonly Difference[]): Difference[][] {
  const merged = (isOfSort: (field: Field) => boolean): Iterable<Difference[]> =>
    groupBy(differences.filter(isOfSort), ({ likeness = '' }) => likeness).values();
  const alone = differences.filter(({ likeness }) => likeness === undefined).map((each) => [each]);
  return [...alone, ...merged(isInSentence), ...merged(isOfPlace)];
}

export function lineOf(alike: readonly Difference[], wording: Wording): ReviewLine {
  const [first] = alike;
  const text = first ? describeDifference(first, wording) + describePlaces(alike, wording) : '';
  return { text, fields: [...new Set(alike.map(({ edit }) => edit))].map(fieldOf) };
}

/** The first lines, and how many more there are. */
export function tell(merged: readonly Difference[][], wording: Wording): Pick<Review, 'lines' | 'more_lines'> {
  const lines = merged.slice(0, LINES_SHOWN).map((alike) => lineOf(alike, wording));
  return { lines, more_lines: merged.length - lines.length };
}
