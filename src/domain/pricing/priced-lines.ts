import type { LocalTime } from '../time/calendar.ts';
import { itemCounts, type CartCombo, type CartEntry, type CartItem } from '../ordering/cart.ts';
import { comboCents, comboSteps, fillCents, slotsProblem } from '../menu/combos.ts';
import { isCombo } from '../menu/item-kind.ts';
import type { MenuItem, OrderCombo, OrderLine, OrderType, Problem, StoreProfile } from '../generated/order-api.ts';
import { RESTRICTED_GOODS, whyUnavailable } from '../menu/item-availability.ts';
import { lineOptions, unitCents } from './line-price.ts';
import { toCents, toDollars } from './money.ts';
import { draftProblem, soldOut } from '../menu/pick-checks.ts';
import type { Charge } from './totals.ts';

/** What a store has on offer for one order. */
export interface Offer {
  store: StoreProfile;
  items: ReadonlyMap<string, MenuItem>;
  /** Units left, for the items that are counted. */
  stock: ReadonlyMap<string, number>;
  type: OrderType;
  due: LocalTime;
}

export interface PricedEntry {
  id: string;
  lines: OrderLine[];
  combo?: OrderCombo;
  charge: Charge;
  problem?: Problem;
}

type Counts = ReadonlyMap<string, number>;

export function itemGone(name: string): Problem {
  return { error: 'item_gone', display_message: `Sorry, ${name} is no longer on the menu` };
}

function offerProblem(item: MenuItem, offer: Offer, counts: Counts): Problem | undefined {
  const left = offer.stock.get(item.id) ?? Infinity;
  if (item.is_sold_out || left <= 0) return soldOut(item.name);
  if ((counts.get(item.id) ?? 0) > left) {
    return { error: 'low_stock', display_message: `Sorry, we only have ${left} ${item.name} left` };
  }
  if (offer.type === 'delivery' && RESTRICTED_GOODS.some((kind) => item[kind] && !offer.store[`deliver_${kind}`])) {
    return { error: 'not_deliverable', display_message: `Sorry, ${item.name} cannot be delivered` };
  }
  return whyUnavailable(item, offer.store, offer.due);
}

function chargeOf(cents: number, contents: MenuItem[], quantity: number, store: StoreProfile): Charge {
  return {
    cents,
    taxClass: contents[0]?.tax_class ?? 'meal',
    discountable: !RESTRICTED_GOODS.some((kind) => !store[`discount_${kind}`] && contents.some((item) => item[kind])),
    depositCents: contents.reduce((sum, item) => sum + toCents(item.deposit ?? 0) * quantity, 0),
  };
}

function lineOf({ id, itemId, name, draft }: CartItem, item: MenuItem | undefined, cents: number): OrderLine {
  return {
    id,
    menuitem: itemId,
    name: item?.name ?? name,
    category: item?.category,
    size: draft.size,
    quantity: draft.quantity,
    enable_quantity: item?.enable_quantity ?? false,
    notes: draft.notes,
    images: item?.images ?? [],
    options: item ? lineOptions(item, draft) : [],
    price: toDollars(cents),
    total_price: toDollars(cents * draft.quantity),
    alcohol: item?.alcohol ?? false,
    tobacco: item?.tobacco ?? false,
  };
}

function lineProblem(entry: CartItem, item: MenuItem | undefined, offer: Offer, counts: Counts): Problem | undefined {
  if (!item || isCombo(item)) return itemGone(entry.name);
  return offerProblem(item, offer, counts) ?? draftProblem(item, entry.draft);
}

function priceItem(entry: CartItem, offer: Offer, counts: Counts): PricedEntry {
  const item = offer.items.get(entry.itemId);
  const contents = item ? [item] : [];
  const cents = item ? unitCents(item, entry.draft) : 0;
  const problem = lineProblem(entry, item, offer, counts);
  const { quantity } = entry.draft;
  return {
    id: entry.id,
    lines: [{ ...lineOf(entry, item, cents), problem }],
    charge: chargeOf(cents * quantity, contents, quantity, offer.store),
    problem,
  };
}

function priceCombo(entry: CartCombo, offer: Offer, counts: Counts): PricedEntry {
  const combo = offer.items.get(entry.itemId);
  const steps = combo ? comboSteps(combo) : [];
  const fills = entry.slots.map(({ itemId, draft }) => {
    const item = offer.items.get(itemId);
    return item && { item, draft };
  });
  const lines = entry.slots.map((slot, index): OrderLine => {
    const fill = fills[index];
    const line = lineOf(slot, fill?.item, combo && fill ? fillCents(steps[index], fill) : 0);
    return {
      ...line,
      combo_id: entry.id,
      enable_quantity: false,
      // The combo's own flags go on its lines, which is where staff look before asking for ID.
      alcohol: line.alcohol || combo?.alcohol,
      tobacco: line.tobacco || combo?.tobacco,
      problem: lineProblem(slot, fill?.item, offer, counts),
    };
  });

  const filled = fills.filter((fill) => fill !== undefined);
  const problem =
    combo && isCombo(combo)
      ? (offerProblem(combo, offer, counts) ??
        lines.find((line) => line.problem)?.problem ??
        slotsProblem(combo, filled))
      : itemGone(entry.name);
  const cents = combo ? comboCents(combo, fills) : 0;
  const contents = combo ? [combo, ...filled.map(({ item }) => item)] : [];
  return {
    id: entry.id,
    lines,
    combo: {
      id: entry.id,
      name: combo?.name ?? entry.name,
      combo_item_id: entry.itemId,
      images: combo?.images ?? [],
      price: combo?.price ?? 0,
      total_price: toDollars(cents),
      problem,
    },
    charge: chargeOf(cents, contents, 1, offer.store),
    problem,
  };
}

/** Each entry at today's prices, with the reason if it cannot be ordered. One that has left the menu costs nothing. */
export function priceEntries(entries: CartEntry[], offer: Offer): PricedEntry[] {
  const counts = itemCounts(entries);
  return entries.map((entry) =>
    'slots' in entry ? priceCombo(entry, offer, counts) : priceItem(entry, offer, counts),
  );
}
