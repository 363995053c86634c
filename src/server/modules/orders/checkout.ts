// What paying does to an order's row: frozen while the payment is in flight, and then placed or open again.
import { phoneDigits } from '../../../domain/contact.ts';
import type { Placement, StatusCode } from '../../../domain/generated/order-api.ts';
import type { Cart } from '../../../domain/ordering/cart.ts';
import { placedChoices } from '../../../domain/ordering/choice-ids.ts';
import type { Hold } from '../../../domain/ordering/hold.ts';
import type { OrderPayment } from '../../../domain/paying/attempts.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { preparedWrite } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import { cartExpiry } from './expiry.ts';
import { newShortId, newToken } from './ids.ts';
import type { Quote } from './quote.ts';
import { cartChanged, orderPlaced, paymentPending } from './refusals.ts';
import { loadOrder, receiptOf, writeOrder, type Receipt, type StoredOrder } from './stored-order.ts';
import type { OrderRow } from './tables.ts';

export function receiptFor({ order }: Quote): Receipt {
  const {
    restaurant,
    version,
    status,
    status_code,
    lapsed_offers,
    offer_hint,
    member_savings,
    free_delivery_gap,
    ...receipt
  } = order;
  return { ...receipt, is_possible_submit: false };
}

/** Why a write that paying needs found the order changed. */
async function chargeConflict({ db }: Work, id: string): Promise<Refusal> {
  const current = await loadOrder(db, id);
  if (current && current.status !== 'open') return orderPlaced();
  return current?.frozenBy ? paymentPending() : cartChanged();
}

/** Closes the cart to edits. It throws a refusal where another request was quicker. */
export async function freezeCart(work: Work, stored: StoredOrder, attemptId: string): Promise<StoredOrder> {
  const written = await writeOrder(work.db, stored, { frozen_by: attemptId, expires_at: null });
  if (!written) throw await chargeConflict(work, stored.id);
  return { frozenIn: work, ...stored, version: stored.version + 1, frozenBy: attemptId };
}

/** A frozen cart with what is being paid for. The work that froze it stores that, by `saveQuote` or `markPlaced`. */
export function withQuote(frozen: StoredOrder, quote: Quote): StoredOrder {
  return { ...frozen, hold: quote.hold, receipt: receiptFor(quote), bill: quote.bill };
}

const heldColumns = ({ hold, bill }: StoredOrder) => ({ hold: JSON.stringify(hold), bill: JSON.stringify(bill) });

/** For a row that the work holds, which therefore cannot have changed. */
const writeHeld = preparedWrite((db, { id, ...columns }: Partial<OrderRow> & { id: string }) =>
  db.updateTable('orders').set(columns).where('id', '=', id),
);

/** For a cart that stays frozen after this work. Nobody has seen it without its quote, so the version stays. */
export async function saveQuote({ db }: Work, frozen: StoredOrder): Promise<void> {
  await writeHeld(db, { id: frozen.id, receipt: JSON.stringify(receiptOf(frozen)), ...heldColumns(frozen) });
}

/** Opens a cart that the attempt has frozen, and answers with what it held. A second time there is nothing. */
export async function unfreezeCart(work: Work, orderId: string, attemptId: string): Promise<Hold | undefined> {
  const stored = await loadOrder(work.db, orderId);
  if (stored?.frozenBy !== attemptId) return undefined;
  const expires_at = cartExpiry(stored.cart, Date.now());
  const columns = { frozen_by: null, hold: null, receipt: null, bill: null, expires_at };
  return (await writeOrder(work.db, stored, columns)) ? stored.hold : unfreezeCart(work, orderId, attemptId);
}

/** What a frozen cart becomes once it is paid for, with its token and its number for the counter. */
export function asPlaced(frozen: StoredOrder, payment: OrderPayment, now: number) {
  const token = newToken();
  const receipt = { payment, short_id: newShortId(), submit_time: new Date(now).toISOString(), ...receiptOf(frozen) };
  // The receipt says it all from here on, and the cart would be a second copy of the diner's address.
  const cart: Cart = Object.assign({}, frozen.cart, {
    entries: [],
    placedChoices: placedChoices(frozen.cart),
    address: undefined,
    addressProblem: undefined,
    customerKeys: undefined,
  });
  const columns = {
    frozen_by: null,
    cart: JSON.stringify(cart),
    applied: '',
    receipt: JSON.stringify(receipt),
    token,
    short_id: receipt.short_id,
    phone: receipt.customer ? phoneDigits(receipt.customer.phone) : null,
    due_at: (receipt.due_timestamp ?? 0) * 1000,
    placed_at: now,
  };
  return { cart, receipt, token, columns };
}

export async function markPlaced(
  work: Work,
  frozen: StoredOrder,
  status: StatusCode,
  payment: OrderPayment,
): Promise<StoredOrder> {
  const { columns, ...placed } = asPlaced(frozen, payment, Date.now());
  const version = frozen.version + 1;
  const row = { status, ...heldColumns(frozen), ...columns };
  if (frozen.frozenIn === work) await writeHeld(work.db, { id: frozen.id, version, ...row });
  else if (!(await writeOrder(work.db, frozen, row))) throw await chargeConflict(work, frozen.id);
  return { ...frozen, ...placed, status, version, frozenBy: undefined };
}

export function placementOf(order: StoredOrder | undefined): Placement {
  if (!order?.token) throw new Error('The order has not been placed.');
  return { id: order.id, token: order.token };
}
