import type { Order, OrderRefund, UnitRange } from '../generated/order-api.ts';
import type { Ticket } from '../generated/staff-api.ts';
import { formatCents, toCents } from '../pricing/money.ts';
import type { PaidBill } from '../pricing/paid-bill.ts';
import { tipTaxes } from '../pricing/tip-taxes.ts';
import { Refusal } from '../refusal.ts';
import { sum } from '../sum.ts';
import type { OrderEventName } from './fulfilment-facts.ts';
import { takeUnits, type Wanted } from './open-lines.ts';
import { currentRefunds, failedRefunds } from './refund-status.ts';

/** What staff can ask of an order's charge: give back units, an amount or the tip, or deal with a refund that failed. */
export type RefundRequest = { reason?: string } & (
  | { kind: 'units'; wanted: Wanted }
  | { kind: 'amount'; cents: number }
  | { kind: 'tip' }
  | { kind: 'retry' | 'paidAnotherWay'; refundId: string }
);

interface RefundDecision {
  entry: { event: OrderEventName; refund_id?: string };
  /** What goes back to the card. */
  refund?: { cents: number; lineIds?: string[]; units?: UnitRange[]; part?: OrderRefund['part']; retryOf?: string };
}

const REQUESTED = { event: 'order.refund_requested' } as const;

/** What was paid for these units. Fees and the tip stay. */
function refundOfUnits({ refundable }: Ticket, wanted: Wanted): RefundDecision['refund'] {
  const gone = new Refusal(409, 'line_not_refundable', 'One of those lines is already refunded, or was not paid for.');
  const taken = takeUnits(refundable, wanted, gone);
  const units = taken.map(({ cents, ...range }) => range);
  return { cents: sum(taken.map(({ cents }) => cents)), lineIds: units.map(({ line_id }) => line_id), units };
}

/** What can still go back to the card. A refund that failed is still owed. */
export function centsLeft(order: Pick<Order, 'payment' | 'refunds'>): number {
  if (order.payment?.type !== 'cc') return 0;
  return toCents(order.payment.amount) - sum(currentRefunds(order).map(({ amount }) => toCents(amount)));
}

/** How much of that is the tip, with its tax. */
export function tipCentsLeft(order: Order, bill: PaidBill): number {
  if (order.refunds?.some(({ part }) => part === 'tip')) return 0;
  return Math.min(centsLeft(order), toCents(order.tip) + sum(tipTaxes(order, bill).map(({ cents }) => cents)));
}

function refundOfAmount({ order }: Ticket, cents: number): RefundDecision['refund'] {
  const all = centsLeft(order);
  if (cents <= all) return { cents, part: 'amount' };
  const message = all > 0 ? `Only ${formatCents(all)} is left to refund.` : 'Nothing is left to refund.';
  throw new Refusal(409, 'refund_too_large', message);
}

function refundOfTip({ order }: Ticket, bill: PaidBill): RefundDecision['refund'] {
  const tip = tipCentsLeft(order, bill);
  if (tip === 0) throw new Refusal(409, 'tip_not_refundable', 'No tip is left to refund.');
  return { cents: tip, part: 'tip' };
}

function findFailed({ order, history }: Ticket, refundId: string): OrderRefund {
  const failed = failedRefunds(order, history).find(({ id }) => id === refundId);
  if (!failed) throw new Refusal(409, 'refund_not_failed', 'That refund has already been dealt with.');
  return failed;
}

/** Judges a ticket as it stands, and throws a `Refusal` where the request no longer fits it. */
export function decideRefund(ticket: Ticket, bill: PaidBill, request: RefundRequest): RefundDecision {
  switch (request.kind) {
    case 'units':
      return { entry: REQUESTED, refund: refundOfUnits(ticket, request.wanted) };
    case 'amount':
      return { entry: REQUESTED, refund: refundOfAmount(ticket, request.cents) };
    case 'tip':
      return { entry: REQUESTED, refund: refundOfTip(ticket, bill) };
    case 'retry': {
      const { id, amount, line_ids: lineIds, units, part, retry_of = id } = findFailed(ticket, request.refundId);
      return { entry: REQUESTED, refund: { cents: toCents(amount), lineIds, units, part, retryOf: part && retry_of } };
    }
    case 'paidAnotherWay':
      return { entry: { event: 'order.refund_settled', refund_id: findFailed(ticket, request.refundId).id } };
  }
}
