import type { CartEntry, CartItem } from '../../domain/cart.ts';
import type { OrderLine, Reorder } from '../../domain/generated/order-api.ts';
import { formatDollars, toCents, toDollars } from '../../domain/money.ts';
import { notesProblem } from '../../domain/pick-checks.ts';
import { draftOfLine } from '../../domain/pick-wire.ts';
import type { PricedEntry } from '../../domain/priced-lines.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { StoreRecord } from '../catalog/records.ts';
import { openStore } from '../catalog/store-catalog.ts';
import type { Services } from '../services.ts';
import { openCart } from './access.ts';
import { createCart, type Sender } from './create-cart.ts';
import { editCart } from './edit-cart.ts';
import { newLineId } from './ids.ts';
import { marketFor } from './market.ts';
import { priceCart } from './price-cart.ts';
import { receiptOf, type Receipt, type StoredOrder } from './stored-order.ts';

interface Copy {
  entry: CartEntry;
  paidCents: number;
}

function copiesOf({ items, combos }: Receipt, store: StoreRecord): Copy[] {
  const copyLine = (line: OrderLine): CartItem => {
    const notes = notesProblem(store, line.notes) ? '' : line.notes;
    return { id: newLineId(), itemId: line.menuitem, name: line.name, draft: { ...draftOfLine(line), notes } };
  };
  return items.flatMap((line): Copy | [] => {
    const combo = combos.find(({ id }) => id === line.combo_id);
    if (!combo) return { entry: copyLine(line), paidCents: toCents(line.total_price) };
    const lines = items.filter(({ combo_id }) => combo_id === combo.id);
    if (line !== lines[0]) return [];
    const entry = { id: newLineId(), itemId: combo.combo_item_id, name: combo.name, slots: lines.map(copyLine) };
    return { entry, paidCents: toCents(combo.total_price) };
  });
}

function changesTo({ entry, paidCents }: Copy, { problem, charge }: PricedEntry): Reorder['changes'] {
  const { name } = entry;
  if (problem) return [{ name, change: 'gone', display_message: problem.display_message }];
  if (charge.cents === paidCents) return [];
  const each = (cents: number) => formatDollars(toDollars(cents / ('slots' in entry ? 1 : entry.draft.quantity)));
  return [
    { name, change: 'price', display_message: `${name} is now ${each(charge.cents)} (it was ${each(paidCents)})` },
  ];
}

/** Adds what can still be had of a placed order to a cart. Coupons and the tip do not carry over. */
export async function reorder(
  services: Services,
  placed: StoredOrder,
  sender: Sender,
  cartId?: string,
): Promise<Reorder> {
  if (placed.status === 'open') throw new Refusal(409, 'order_not_placed', 'Only a placed order can be ordered again.');
  const { memberId, key } = sender;
  const target = cartId
    ? await openCart(services, cartId, memberId)
    : await createCart(services, placed.storeId, sender);
  if (target.storeId !== placed.storeId) throw new Refusal(422, 'other_store', 'That cart belongs to another store.');

  const catalog = await openStore(services, placed.storeId);
  const copies = copiesOf(receiptOf(placed), catalog.store);
  const trial = { ...target.cart, entries: copies.map(({ entry }) => entry) };
  const { entries: priced } = priceCart({ ...target, cart: trial }, await marketFor(services, catalog, trial));
  const kept = trial.entries.filter((_, index) => !priced[index]?.problem);

  const order = await editCart(services, { id: target.id, memberId, key, content: ['reorder', placed.id] }, (cart) => ({
    cart: { ...cart, entries: [...cart.entries, ...kept] },
  }));
  return { order, changes: copies.flatMap((copy, index) => (priced[index] ? changesTo(copy, priced[index]) : [])) };
}
