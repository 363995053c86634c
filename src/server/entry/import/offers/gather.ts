// Makes offers of rows. In a spreadsheet, an offer of several parts has a row for each.
import { isDeepStrictEqual } from 'node:util';
import type { Offer, OfferPart } from '../../../../domain/offers/offer.ts';
import { conditionsOf } from '../values/conditions.ts';
import { quoted, withoutUndefined } from '../values/reader.ts';
import { slugOf } from '../values/words.ts';
import type { Deal } from './deal-phrases.ts';
import { DEAL_READERS, PART_READERS, type OfferRow } from './fields.ts';

export type OfferRows = [head: OfferRow, ...others: OfferRow[]];

const DEAL_FIELDS = Object.keys(DEAL_READERS) as (keyof typeof DEAL_READERS)[];

export const idOf = ({ values: { id, name = '' } }: OfferRow): string => id ?? slugOf(name);

/** A row belongs to an earlier one with its id or, if it has neither id nor name, to the offer above. */
export function groupRows(rows: OfferRow[]): OfferRows[] {
  const groups: OfferRows[] = [];
  const byId = new Map<string, OfferRows>();
  let above: OfferRows | undefined;
  for (const row of rows) {
    const { id, name } = row.values;
    const earlier = id !== undefined ? byId.get(id) : name === undefined ? above : undefined;
    const twin =
      name !== undefined && !row.isBad && earlier?.find(({ values }) => isDeepStrictEqual(values, row.values));
    above = earlier ?? [row];
    if (!earlier) groups.push(above);
    else if (!twin) earlier.push(row);
    else row.warn('Rows that repeat an earlier row were left out', undefined, `the same as ${twin.row}`);
    if (id !== undefined) byId.set(id, above);
  }
  return groups;
}

/** What is said of the whole offer stands on its first row, and may be repeated below. */
function requireAgreement([head, ...others]: OfferRows): void {
  const stated: Record<string, unknown> = head.values;
  for (const row of others) {
    const [field] =
      Object.entries(withoutUndefined(row.values)).find(
        ([key, value]) => !(key in PART_READERS) && !isDeepStrictEqual(value, stated[key]),
      ) ?? [];
    if (!field) continue;
    row.refuse(
      field,
      `It continues the offer of ${head.row}, with another ${field}. A new offer needs its own id and name.`,
    );
  }
}

function dealOf(row: OfferRow): Deal {
  const [first, ...others] = DEAL_FIELDS.filter((field) => row.values[field]);
  const deal = (first && row.values[first]) ?? {};
  const rival = others.find((field) => JSON.stringify(row.values[field]) !== JSON.stringify(deal));
  if (rival) row.refuse(rival, `It gives both ${first} and ${rival}. Keep one.`);
  return deal;
}

/** The parts that a row names, without their benefit: what is bought, and what comes with it. */
function partsOf(row: OfferRow, deal: Deal): OfferPart[] {
  const { qty, items, categories, sizes, distinct, get, get_qty } = row.values;
  const stated = deal.buy === undefined || get ? deal.buy : deal.buy + (deal.get ?? 0);
  if (qty && stated !== undefined && qty !== stated && qty !== deal.buy) {
    row.refuse('qty', `The qty is ${qty}, and the deal is for ${stated}.`);
  }
  if (get_qty && (!get || get_qty !== (deal.get ?? get_qty))) {
    row.refuse('get_qty', get ? `It is ${get_qty}, and the deal gives ${deal.get}.` : 'No item is named under get.');
  }
  if (!items && !categories && !sizes) {
    if ((qty ?? stated ?? get) !== undefined || distinct || deal.on === 'each') {
      row.refuse('items', 'It names nothing to buy. Give items or categories, or write "anything".');
    }
    return [];
  }
  const bought = withoutUndefined({ qty: stated ?? qty ?? 1, items, categories, sizes, distinct });
  return get ? [bought, { qty: get_qty ?? deal.get ?? 1, items: get }] : [bought];
}

/** Whether a row's benefit is for the whole bundle, for each of the row's own units, or for the cheapest. */
function scopeOf(rows: OfferRows, deals: Deal[], index: number, parts: OfferPart[]): Deal['on'] {
  const [row, deal] = [rows[index], deals[index]] as [OfferRow, Deal];
  if (deal.buy !== undefined && rows.length > 1) {
    return row.refuse(
      undefined,
      'A deal with a count takes one row. List its choices in one cell, parted by semicolons.',
    );
  }
  if (deal.on) return deal.on;
  if (row.values.get) return 'each';
  if (deal.get !== undefined) return 'cheapest';
  if (rows.length === 1 || parts.length === 0) return 'together';

  const isOnEveryRow = deals.every((other) => isDeepStrictEqual(other, deal));
  const isOnFirstAlone = deals.every((other, at) => (at === 0) === Boolean(other.benefit));
  if (!isOnEveryRow && (!isOnFirstAlone || deal.benefit?.percent === 100)) return 'each';
  if (deal.benefit?.price === undefined && !isOnEveryRow) {
    const wayOn = 'Write it like "20% off together" or "20% off each".';
    return row.refuse(undefined, `Its discount could be for this row or for all of the offer's rows. ${wayOn}`);
  }
  if (index === 0)
    row.warn('These were read as one benefit for all their rows together', undefined, quoted(row.values.name));
  return 'together';
}

/** The offer with its names as they were typed. It holds only if none of the rows is bad afterwards. */
export function offerOfRows(rows: OfferRows): Offer {
  const [head] = rows;
  const { name, description, code, needs_coupon, parts: given, max_per_order } = head.values;
  if (name === undefined) head.refuse('name', 'The offer has no name.');
  else if (!idOf(head)) head.refuse('id', 'The offer needs an id, since none can be made of its name.');
  requireAgreement(rows);

  const offer: Offer = { id: idOf(head), name: name ?? '', description, code, needs_coupon, parts: [...(given ?? [])] };
  const conditions = conditionsOf(head.values);
  const deals = rows.map(dealOf);
  let onBundle: Deal | undefined;
  rows.forEach((row, index) => {
    const deal = deals[index] ?? {};
    const parts = partsOf(row, deal);
    if (given?.length && parts.length > 0) row.refuse('parts', 'It names items both in its parts and beside them.');
    if (deal.minSubtotal !== undefined && (conditions.min_subtotal ??= deal.minSubtotal) !== deal.minSubtotal) {
      row.refuse('min_subtotal', 'The deal states another minimum.');
    }
    offer.parts.push(...parts);
    if (deal.freeDelivery) offer.free_delivery = true;
    const scope = deal.benefit && scopeOf(rows, deals, index, parts);
    if (scope === 'each') Object.assign(parts.at(-1) ?? {}, deal.benefit);
    else if (scope) {
      if (!isDeepStrictEqual((onBundle ??= deal), deal))
        row.refuse(undefined, 'An earlier row gives the bundle another benefit.');
      Object.assign(offer, scope === 'cheapest' ? { cheapest: { qty: deal.get, ...deal.benefit } } : deal.benefit);
    }
  });
  return withoutUndefined({ ...offer, max_per_order, ...conditions });
}
