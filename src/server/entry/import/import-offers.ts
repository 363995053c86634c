import { isDeepStrictEqual } from 'node:util';
import { OFFER_LIMITS } from '../../../domain/offers/faults.ts';
import { isAutomatic, isDeal, type Offer } from '../../../domain/offers/offer.ts';
import { couponKey } from '../../../domain/pricing/coupons.ts';
import type { Services } from '../../infra/services.ts';
import { savePromotions } from '../../workflows/save-catalog.ts';
import { ColumnMatcher } from './columns.ts';
import type { Source } from './files/source.ts';
import { maySave, type ImportOptions, type ImportResult } from './job.ts';
import { OFFER_ALIASES, OFFER_READERS, type OfferRow } from './offers/fields.ts';
import { groupRows, idOf, offerOfRows, type OfferRows } from './offers/gather.ts';
import { openReview, tooManyOffers, type Review } from './offers/review.ts';
import { parseRows } from './parsed-rows.ts';
import { Report } from './report.ts';
import { OFFER_RESTRICTIONS } from './restrictions.ts';
import { tableOf, type TableRow } from './table.ts';
import { isWithdrawn } from './values/archived.ts';
import { plainName, quoted } from './values/reader.ts';

const MOST_ROWS = OFFER_LIMITS.offers * (OFFER_LIMITS.parts + 1);

/** What a file says of one id. Without an offer, it is to be removed. */
interface Entry {
  row: OfferRow;
  offer?: Offer;
}

/** A column called Offer or Deal holds the benefit, unless the names are nowhere else. */
function findNames({ headings }: TableRow, matcher: ColumnMatcher): void {
  if (matcher.match(headings).includes('name') || matcher.mapped.has('deal')) return;
  const [heading] = ['offer', 'promotion', 'promo', 'deal'].flatMap((word) =>
    headings.filter((each) => plainName(each) === word),
  );
  if (heading) matcher.assign('name', heading);
}

function readRows(source: Source, report: Report, options: ImportOptions): OfferRows[] {
  const matcher = new ColumnMatcher(OFFER_ALIASES, options, Object.keys(OFFER_ALIASES));
  const table = tableOf(source, matcher, report, { whole: ['hours', 'cheapest', 'parts'] });
  if (table.length > MOST_ROWS) throw tooManyOffers();
  if (table[0]) findNames(table[0], matcher);
  const rules = { readers: OFFER_READERS, matcher, dates: ['starts', 'ends'], required: [['name', 'id']] };
  const rows = parseRows(table, { ...rules, restrictions: OFFER_RESTRICTIONS }, report, options);
  return 'sheets' in source ? groupRows(rows) : rows.map((row) => [row]);
}

function leaveOut(head: OfferRow): undefined {
  if (!head.isBad) head.warn('An offer with a bad row is left out whole', undefined, quoted(idOf(head)));
}

/** A cell of items left blank by mistake turns half off a drink into half off everything. */
function mayLackGoods({ columns }: OfferRow, offer: Offer): boolean {
  const isOnEveryOrder = !isDeal(offer) && isAutomatic(offer) && !offer.free_delivery && !offer.min_subtotal;
  return isOnEveryOrder && (columns.has('items') || columns.has('categories'));
}

function entryOf(rows: OfferRows, review: Review): Entry | undefined {
  const [row] = rows;
  const isSound = (): boolean => !rows.some(({ isBad }) => isBad);
  if (!isSound()) return leaveOut(row);
  if (isWithdrawn(row.values)) {
    const isStored = review.offers.has(idOf(row));
    row.warn(
      `Offers that are archived or not active were ${isStored ? 'removed' : 'left out'}`,
      undefined,
      quoted(idOf(row)),
    );
    return { row };
  }
  const typed = offerOfRows(rows);
  const offer = isSound() ? review.offer(row, typed) : leaveOut(row);
  if (offer && mayLackGoods(row, offer))
    row.warn('These name no goods, and are for the whole of every order', undefined, quoted(offer.name));
  return offer && { row, offer };
}

/** Leaves out the entries whose code is taken. Each keeps its stored code, which may be what another entry wanted. */
function dropTakenCodes(entries: Map<string, Entry>, review: Review): void {
  const owners = new Map<string, string>();
  for (const { id, code } of review.offers.values()) {
    if (code !== undefined && !entries.has(id)) owners.set(couponKey(code), `the offer ${quoted(id)}`);
  }
  const count = entries.size;
  for (const [id, { row, offer }] of entries) {
    if (offer?.code === undefined) continue;
    const key = couponKey(offer.code);
    const owner = review.coupons.has(key) ? 'a coupon' : owners.get(key);
    if (!owner) owners.set(key, row.row);
    else {
      row.refuse('code', `${quoted(offer.code)} is also the code of ${owner}.`);
      entries.delete(id);
    }
  }
  if (entries.size < count) dropTakenCodes(entries, review);
}

/** Adds or replaces offers by id, and removes those that are marked as archived. */
export async function importOffers(
  services: Services,
  source: Source,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const report = new Report();
  const groups = readRows(source, report, options);
  const review = await openReview(services);
  const idsOf = (withdrawn: boolean): string[] =>
    groups.flatMap(([row]) => (isWithdrawn(row.values) === withdrawn && !row.isBad ? idOf(row) : []));
  review.requireRoom(idsOf(false), idsOf(true));

  const entries = new Map<string, Entry>();
  for (const rows of groups) {
    const entry = entryOf(rows, review);
    if (!entry) continue;
    const id = idOf(entry.row);
    const earlier = entries.get(id);
    if (!earlier) entries.set(id, entry);
    else if (isDeepStrictEqual(earlier.offer, entry.offer)) {
      entry.row.warn('Rows that repeat an earlier row were left out', undefined, `the same as ${earlier.row.row}`);
    } else entry.row.refuse('id', `${quoted(id)} is also the id of ${earlier.row.row}. Give each offer its own.`);
  }
  dropTakenCodes(entries, review);
  if (!maySave(report, entries.size, options)) return { report };

  const offers = [...entries.values()].flatMap(({ offer }) => offer ?? []);
  const removedOffers = [...entries].flatMap(([id, { offer }]) => (offer ? [] : id));
  return { report, counts: await savePromotions(services, { offers, removedOffers }, options) };
}
