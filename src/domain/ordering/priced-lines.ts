import type { LocalTime } from '../time/calendar.ts';
import { itemCounts, type CartCombo, type CartEntry, type CartItem } from './cart.ts';
import { comboCents, comboSteps, fillCents, slotsProblem } from '../menu/combos.ts';
import { isCombo } from '../menu/item-kind.ts';
import type {
  MenuItem,
  Order,
  OrderCombo,
  OrderLine,
  OrderType,
  Problem,
  StoreProfile,
} from '../generated/order-api.ts';
import { RESTRICTED_GOODS, whyUnavailable } from '../menu/item-availability.ts';
import { lineOptions, unitCents } from '../menu/line-price.ts';
import { toDollars } from '../pricing/money.ts';
import { draftProblem, soldOut } from '../menu/pick-checks.ts';
import type { Charge } from '../pricing/lots.ts';
import { comboCharge, itemCharge } from './charges.ts';

/** What a store has on offer for one order. */
export interface Supply {
  store: StoreProfile;
  items: { get(id: string): MenuItem | undefined; values(): Iterable<MenuItem> };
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

export function supplyProblem(item: MenuItem, supply: Supply, counts: Counts): Problem | undefined {
  const left = supply.stock.get(item.id) ?? Infinity;
  if (item.is_sold_out || left <= 0) return soldOut(item.name);
  if ((counts.get(item.id) ?? 0) > left) {
    return { error: 'low_stock', display_message: `Sorry, we only have ${left} ${item.name} left` };
  }
  const staysInStore =
    item.order_type === 'takeout' || RESTRICTED_GOODS.some((kind) => item[kind] && !supply.store[`deliver_${kind}`]);
  if (supply.type === 'delivery' && staysInStore) {
    return { error: 'not_deliverable', display_message: `Sorry, ${item.name} cannot be delivered` };
  }
  if (supply.type !== 'delivery' && item.order_type === 'delivery') {
    return { error: 'item_unavailable', display_message: `Sorry, ${item.name} is for delivery only` };
  }
  return whyUnavailable(item, supply.store, supply.due);
}

function lineOf({ id, itemId, name, draft }: CartItem, item: MenuItem | undefined, cents: number): OrderLine {
  const size = item?.prices.find((price) => price.name === draft.size);
  return {
    id,
    menuitem: itemId,
    sku: item?.sku,
    plu: item?.plu,
    size_sku: size?.sku,
    size_plu: size?.plu,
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
    // Here already, since a copy that changes a field is quicker to make than one that adds it.
    problem: undefined,
    discount: undefined,
    deals: undefined,
  };
}

function lineProblem(entry: CartItem, item: MenuItem | undefined, supply: Supply, counts: Counts): Problem | undefined {
  if (!item || isCombo(item)) return itemGone(entry.name);
  return supplyProblem(item, supply, counts) ?? draftProblem(item, entry.draft);
}

function priceItem(entry: CartItem, supply: Supply, counts: Counts): PricedEntry {
  const item = supply.items.get(entry.itemId);
  const cents = item ? unitCents(item, entry.draft) : 0;
  const problem = lineProblem(entry, item, supply, counts);
  return {
    id: entry.id,
    lines: [{ ...lineOf(entry, item, cents), problem }],
    charge: itemCharge(entry, item, cents, supply.store),
    problem,
  };
}

function priceCombo(entry: CartCombo, supply: Supply, counts: Counts): PricedEntry {
  const combo = supply.items.get(entry.itemId);
  const steps = combo ? comboSteps(combo) : [];
  const fills = entry.slots.map(({ itemId, draft }) => {
    const item = supply.items.get(itemId);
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
      problem: lineProblem(slot, fill?.item, supply, counts),
    };
  });

  const filled = fills.filter((fill) => fill !== undefined);
  const problem =
    combo && isCombo(combo)
      ? (supplyProblem(combo, supply, counts) ??
        lines.find((line) => line.problem)?.problem ??
        slotsProblem(combo, filled))
      : itemGone(entry.name);
  const cents = combo ? comboCents(combo, fills) : 0;
  return {
    id: entry.id,
    lines,
    combo: {
      id: entry.id,
      name: combo?.name ?? entry.name,
      combo_item_id: entry.itemId,
      sku: combo?.sku,
      plu: combo?.plu,
      images: combo?.images ?? [],
      price: combo?.price ?? 0,
      total_price: toDollars(cents),
      problem,
    },
    charge: comboCharge(entry.id, combo, filled, cents, supply.store),
    problem,
  };
}

/**
 * An entry at today's prices, with the reason if it cannot be ordered. One that has left the menu costs nothing.
 * `counts` are those of its whole cart.
 */
export function priceEntry(entry: CartEntry, supply: Supply, counts: Counts): PricedEntry {
  return 'slots' in entry ? priceCombo(entry, supply, counts) : priceItem(entry, supply, counts);
}

export function priceEntries(entries: CartEntry[], supply: Supply): PricedEntry[] {
  const counts = itemCounts(entries);
  return entries.map((entry) => priceEntry(entry, supply, counts));
}

export function warningsFor(items: OrderLine[]): Order['view_behaviors'] {
  return {
    show_alcohol_warning: items.some(({ alcohol }) => alcohol),
    show_tobacco_warning: items.some(({ tobacco }) => tobacco),
  };
}
