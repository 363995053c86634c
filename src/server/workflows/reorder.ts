import type { OrderLine, Reorder } from '../../domain/generated/order-api.ts';
import { notesProblem } from '../../domain/menu/pick-checks.ts';
import { draftOfLine } from '../../domain/menu/pick-wire.ts';
import { itemCounts, type Cart, type CartEntry, type CartItem } from '../../domain/ordering/cart.ts';
import { renamedEntries } from '../../domain/ordering/choice-ids.ts';
import { priceEntry } from '../../domain/ordering/priced-lines.ts';
import { formatCents, toCents } from '../../domain/pricing/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Services } from '../infra/services.ts';
import type { StoreRecord } from '../modules/catalog/records.ts';
import { openStore } from '../modules/catalog/store-catalog.ts';
import { openCart } from '../modules/orders/access.ts';
import { menuWithIds } from '../modules/orders/due-catalog.ts';
import { newLineId } from '../modules/orders/ids.ts';
import { supplyFor } from '../modules/orders/price-cart.ts';
import type { PricingContext } from '../modules/orders/pricing-context.ts';
import { receiptOf, type StoredOrder } from '../modules/orders/stored-order.ts';
import { createCart, type Sender } from './create-cart.ts';
import { editCart } from './edit-cart.ts';
import { loadPricingContext } from './price-order.ts';
import { setBasics } from './set-basics.ts';

type Changes = Reorder['changes'];

interface Copy {
  entry: CartEntry;
  /** For one unit, or for the whole combo. */
  paidCents: number;
  lostNotes: boolean;
}

function copiesOf(placed: StoredOrder, store: StoreRecord): Copy[] {
  const { items, combos } = receiptOf(placed);
  const losesNotes = (line: OrderLine) => notesProblem(store, line.notes) !== undefined;
  const copyLine = (line: OrderLine): CartItem => {
    const notes = losesNotes(line) ? '' : line.notes;
    const { ids, ...choices } = placed.cart.placedChoices?.[line.id] ?? {};
    return {
      id: newLineId(),
      itemId: line.menuitem,
      name: line.name,
      draft: { ...draftOfLine(line), ...choices, notes },
      ids,
    };
  };
  return items.flatMap((line): Copy | [] => {
    const combo = combos.find(({ id }) => id === line.combo_id);
    if (!combo) return { entry: copyLine(line), paidCents: toCents(line.price), lostNotes: losesNotes(line) };
    const lines = items.filter(({ combo_id }) => combo_id === combo.id);
    if (line !== lines[0]) return [];
    const entry = { id: newLineId(), itemId: combo.combo_item_id, name: combo.name, slots: lines.map(copyLine) };
    return { entry, paidCents: toCents(combo.total_price), lostNotes: lines.some(losesNotes) };
  });
}

const unitsOf = (entry: CartEntry) => ('slots' in entry ? 1 : entry.draft.quantity);

/** The line, cut down to the units that the cart has not claimed already. */
function withinStock(entry: CartEntry, cart: Cart, { stock }: PricingContext): CartEntry {
  const left = (stock.get(entry.itemId) ?? Infinity) - (itemCounts(cart.entries).get(entry.itemId) ?? 0);
  if ('slots' in entry || left < 1 || left >= entry.draft.quantity) return entry;
  return { ...entry, draft: { ...entry.draft, quantity: left } };
}

function changesTo({ entry: wanted, paidCents, lostNotes }: Copy, added: CartEntry, cents: number): Changes {
  const { name } = wanted;
  const units = unitsOf(added);
  const changes: Changes = [];
  const tell = (change: Changes[number]['change'], display_message: string) =>
    changes.push({ name, change, display_message });
  const [now, was] = [cents, paidCents].map((each) => formatCents(each));
  if (now !== was) tell('price', `${name} is now ${now} (it was ${was})`);
  if (units < unitsOf(wanted)) tell('fewer', `Only ${units} of your ${unitsOf(wanted)} ${name} could be added`);
  if (lostNotes) tell('notes', `Your special instructions for ${name} could not be kept`);
  return changes;
}

/** Adds the copies one by one, so that those that come first get what is left of an item. */
function withCopies(target: Cart, copies: Copy[], context: PricingContext): { cart: Cart; changes: Changes } {
  const supply = supplyFor(target, context);
  let cart = target;
  const changes = copies.flatMap((copy): Changes => {
    const [renamed = copy.entry] = renamedEntries([copy.entry], menuWithIds(context.catalog));
    const entry = withinStock(renamed, cart, context);
    const trial = { ...cart, entries: [...cart.entries, entry] };
    const priced = priceEntry(entry, supply, itemCounts(trial.entries));
    if (priced.problem) return [{ name: entry.name, change: 'gone', display_message: priced.problem.display_message }];
    cart = trial;
    return changesTo(copy, entry, priced.charge.cents);
  });
  return { cart, changes };
}

/** Gives a cart the type and the address of a placed order, for as soon as possible. Answers whether it could. */
async function takeBasics(
  services: Services,
  id: string,
  memberId: string | undefined,
  placed: StoredOrder,
): Promise<boolean> {
  const { type, curbside, address, address2, zip } = receiptOf(placed);
  const customer_address = type === 'delivery' ? { address, address2, zip } : undefined;
  const basics = { type, curbside, ordering_for: 'now', customer_address } as const;
  try {
    await editCart(services, { id, memberId, key: undefined, content: basics }, setBasics(basics));
    return true;
  } catch (error) {
    // The store no longer offers that, so the diner is asked as usual.
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Adds what can still be had of a placed order to a cart. Coupons and the tip do not carry over. */
export async function reorder(
  services: Services,
  placed: StoredOrder,
  sender: Sender,
  { cartId, asBefore }: { cartId?: string; asBefore?: boolean } = {},
): Promise<Reorder> {
  if (placed.status === 'open') throw new Refusal(409, 'order_not_placed', 'Only a placed order can be ordered again.');
  const { memberId, key } = sender;
  let target = cartId ? await openCart(services, cartId, memberId) : await createCart(services, placed.storeId, sender);
  if (target.storeId !== placed.storeId) throw new Refusal(422, 'other_store', 'That cart belongs to another store.');
  const isAsBefore =
    asBefore && target.cart.entries.length === 0 && (await takeBasics(services, target.id, memberId, placed));
  if (asBefore) target = await openCart(services, target.id, memberId);

  const catalog = await openStore(services, placed.storeId);
  const copies = copiesOf(placed, catalog.store);
  const context = await loadPricingContext(services, catalog, {
    ...target,
    cart: { ...target.cart, entries: copies.map(({ entry }) => entry) },
  });

  let changes: Changes | undefined;
  const request = { id: target.id, memberId, key, content: ['reorder', placed.id] };
  const order = await editCart(services, request, (cart) => {
    const added = withCopies(cart, copies, context);
    changes = added.changes;
    return { cart: added.cart };
  });
  // A repeat adds nothing, and still has to say what is different about the order.
  changes ??= withCopies({ ...target.cart, entries: [] }, copies, context).changes;
  return { order, changes, is_as_before: asBefore && Boolean(isAsBefore) && order.is_possible_submit };
}
