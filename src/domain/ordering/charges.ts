// A cart's entries as the bill sees them. An item that has left the menu is charged nothing.
import type { MenuItem, StoreProfile } from '../generated/order-api.ts';
import type { SlotFill } from '../menu/combos.ts';
import { mayBeDiscounted } from '../menu/item-availability.ts';
import { sizeCents, unitCents } from '../menu/line-price.ts';
import type { Charge } from '../pricing/lots.ts';
import { toCents } from '../pricing/money.ts';
import { sum } from '../sum.ts';
import type { CartItem } from './cart.ts';

const classOf = (item: MenuItem | undefined): string => item?.tax_class ?? 'meal';

export function itemCharge(
  { id, draft }: CartItem,
  item: MenuItem | undefined,
  cents: number,
  store: StoreProfile,
): Charge {
  const discountable = !item || mayBeDiscounted(item, store);
  const { size, quantity } = draft;
  // An option may take money off, and a deal cannot take that off again.
  const goods = item && {
    itemId: item.id,
    category: item.category,
    size,
    cents: Math.min(cents, sizeCents(item, size)),
  };
  return {
    lineId: id,
    quantity,
    cents,
    taxClasses: [{ name: classOf(item), weight: 1 }],
    discountable,
    depositCents: toCents(item?.deposit ?? 0),
    goods: discountable ? goods : undefined,
  };
}

/** A combo that names no class is taxed as its contents are, by their own prices. */
function comboClasses(combo: MenuItem | undefined, fills: SlotFill[]): Charge['taxClasses'] {
  if (combo?.tax_class !== undefined || fills.length === 0) return [{ name: classOf(combo), weight: 1 }];
  const isPriced = fills.some(({ item, draft }) => unitCents(item, draft) > 0);
  return [...new Set(fills.map(({ item }) => classOf(item)))].sort().map((name) => {
    const own = fills.filter(({ item }) => classOf(item) === name);
    return { name, weight: isPriced ? sum(own.map(({ item, draft }) => unitCents(item, draft))) : own.length };
  });
}

export function comboCharge(
  lineId: string,
  combo: MenuItem | undefined,
  fills: SlotFill[],
  cents: number,
  store: StoreProfile,
): Charge {
  const contents = combo ? [combo, ...fills.map(({ item }) => item)] : [];
  return {
    lineId,
    quantity: 1,
    cents,
    taxClasses: comboClasses(combo, fills),
    discountable: contents.every((item) => mayBeDiscounted(item, store)),
    depositCents: sum(contents.map(({ deposit = 0 }) => toCents(deposit))),
  };
}
