// An offer, a coupon or a part of the programme is reviewed as the sentence in which it was written.
import type { Field } from '../generated/office-api.ts';
import {
  describeBonus,
  describeClub,
  describeCoupon,
  describeOffer,
  describeProgramme,
  describeReward,
  type NameOf,
} from '../office/deal-sentences.ts';
import { capitalized } from '../wording.ts';
import { valueAt, withValue } from './edits.ts';
import { valueIn } from './outlook.ts';
import { entriesOf, type Wording } from './wording.ts';

type Teller = [noun: string, describe: (record: never, nameOf: NameOf) => string];

const RECORDS = new Map<string, Teller>([
  ['offer', ['offer', describeOffer]],
  ['coupon', ['coupon', describeCoupon]],
  ['programme', ['loyalty programme', describeProgramme]],
]);

const ENTRIES = new Map<string, Teller>([
  ['rewards', ['reward', describeReward]],
  ['clubs', ['club', describeClub]],
  ['bonuses', ['bonus', describeBonus]],
]);

function sentenceOf(record: unknown, [, describe]: Teller, wording: Wording): string | undefined {
  try {
    return describe(record as never, (what, id) =>
      what === 'category' || what === 'size' ? id : wording.nameOf(what, id),
    );
  } catch {
    // A draft may hold a record of any shape, which is then told field by field.
    return undefined;
  }
}

function titleOf(record: unknown, [noun]: Teller): string {
  const title = valueAt(record, [noun === 'coupon' ? 'code' : 'name']);
  return typeof title === 'string' && title ? title : `Unnamed ${noun}`;
}

function describeNew(record: unknown, teller: Teller, wording: Wording): string | undefined {
  const sentence = sentenceOf(record, teller, wording);
  if (!sentence) return undefined;
  const description = valueAt(record, ['description']);
  const named = titleOf(record, teller) + (typeof description === 'string' ? ` (“${description}”)` : '');
  const entries = [...ENTRIES].flatMap(([list, each]) =>
    entriesOf(valueAt(record, [list])).flatMap((entry) => describeNew(entry, each, wording) ?? []),
  );
  return [`New ${teller[0]}: ${named}`, sentence, ...entries].join('. ');
}

/** The same for each of a record's differences, so that they make one line. Nothing for one that its sentence leaves unsaid. */
export function describeDealDifference(difference: Field, wording: Wording): string | undefined {
  const { kind, id, path } = difference;
  const ofEntry = kind === 'programme' ? ENTRIES.get(path[0] ?? '') : undefined;
  const teller = ofEntry ?? RECORDS.get(kind);
  if (!teller) return undefined;
  const whole = { kind, id, path: ofEntry ? path.slice(0, 2) : [] };
  const [before, after] = [valueIn(wording.outlook.before, whole), valueIn(wording.outlook.after, whole)];
  if (ofEntry && path.length === 1) {
    return before
      ? undefined
      : entriesOf(after)
          .flatMap((entry) => describeNew(entry, teller, wording) ?? [])
          .join('. ') || undefined;
  }
  if (before === undefined) return describeNew(after, teller, wording);
  if (after === undefined) return `${capitalized(teller[0])} removed: ${titleOf(before, teller)}`;

  const within = path.slice(whole.path.length);
  const without = withValue(after, within, valueAt(before, within));
  const [was, is, otherwise] = [before, after, without].map((record) => sentenceOf(record, teller, wording));
  return was && is && is !== otherwise ? `${titleOf(before, teller)}: ${was} → ${is}` : undefined;
}
