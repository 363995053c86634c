import { phoneDigits } from '../../domain/contact.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import { OutOfStock, releaseHold, takeHold } from '../catalog/holds.ts';
import type { Db } from '../db/database.ts';
import { cartExpiry } from './expiry.ts';
import { newShortId, newToken } from './ids.ts';
import type { Quote } from './quote.ts';
import { cartChanged, orderPlaced, paymentPending } from './refusals.ts';
import { loadOrder, receiptOf, writeOrder, type Receipt, type StoredOrder } from './stored-order.ts';

function receiptFor({ order }: Quote): Receipt {
  const { restaurant, version, status, status_code, ...receipt } = order;
  return { ...receipt, is_possible_submit: false };
}

/** An order for now moves on to the next free slot; one for later is refused by its time, and an item by its line. */
async function reserve(trx: Db, quote: Quote): Promise<Quote> {
  try {
    await takeHold(trx, quote.hold);
    return quote;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'slot_full') return reserve(trx, quote.withoutSlot());
    if (error instanceof OutOfStock) quote.recount(error.itemId, error.left);
    throw error;
  }
}

async function whyMoved(trx: Db, id: string): Promise<Refusal> {
  const current = await loadOrder(trx, id);
  if (current && current.status !== 'open') return orderPlaced();
  return current?.frozenBy ? paymentPending() : cartChanged();
}

const frozenColumns = (quote: Quote) => ({
  hold: JSON.stringify(quote.hold),
  receipt: JSON.stringify(receiptFor(quote)),
  bill: JSON.stringify(quote.bill),
});

/**
 * Closes the cart to edits, takes its slot, stock and coupon uses, and saves what is being paid for. It throws a
 * refusal where another request was quicker, and relies on the transaction to undo the rest.
 */
export async function freezeOrder(trx: Db, quote: Quote, attemptId: string): Promise<StoredOrder> {
  const { stored } = quote;
  // The cart comes first, so that a second submit of it is not told that its own last unit has gone.
  if (!(await writeOrder(trx, stored, { ...frozenColumns(quote), frozen_by: attemptId, expires_at: null }))) {
    throw await whyMoved(trx, stored.id);
  }
  const reserved = await reserve(trx, quote);
  if (reserved !== quote)
    await trx.updateTable('orders').set(frozenColumns(reserved)).where('id', '=', stored.id).execute();
  return {
    ...stored,
    version: stored.version + 1,
    frozenBy: attemptId,
    hold: reserved.hold,
    receipt: receiptFor(reserved),
    bill: reserved.bill,
  };
}

/** Gives back what the attempt took and opens the cart again. Doing so twice gives back nothing more. */
export async function thawOrder(trx: Db, orderId: string, attemptId: string): Promise<void> {
  const stored = await loadOrder(trx, orderId);
  if (stored?.frozenBy !== attemptId) return;
  const expires_at = cartExpiry(stored.cart, Date.now());
  const columns = { frozen_by: null, hold: null, receipt: null, bill: null, expires_at };
  if (!(await writeOrder(trx, stored, columns))) return thawOrder(trx, orderId, attemptId);
  if (stored.hold) await releaseHold(trx, stored.hold);
}

/** Turns a frozen cart into a received order, with its token and its number for the counter. */
export async function placeOrder(trx: Db, frozen: StoredOrder, payment: Order['payment']): Promise<StoredOrder> {
  if (!frozen.frozenBy) throw await whyMoved(trx, frozen.id);
  const now = Date.now();
  const token = newToken();
  const receipt = { ...receiptOf(frozen), payment, short_id: newShortId(), submit_time: new Date(now).toISOString() };
  // The receipt says it all from here on, and the cart would be a second copy of the diner's address.
  const cart = { ...frozen.cart, entries: [], address: undefined, addressProblem: undefined };
  const placed = await writeOrder(trx, frozen, {
    status: 'received',
    frozen_by: null,
    cart: JSON.stringify(cart),
    applied: '',
    receipt: JSON.stringify(receipt),
    token,
    short_id: receipt.short_id,
    phone: receipt.customer ? phoneDigits(receipt.customer.phone) : null,
    due_at: (receipt.due_timestamp ?? 0) * 1000,
    placed_at: now,
  });
  if (!placed) throw await whyMoved(trx, frozen.id);
  return { ...frozen, status: 'received', version: frozen.version + 1, frozenBy: undefined, cart, receipt, token };
}
