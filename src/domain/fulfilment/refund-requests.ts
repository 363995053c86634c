import type { OrderRefund } from '../generated/order-api.ts';
import type { Ticket } from '../generated/staff-api.ts';
import { toCents } from '../pricing/money.ts';
import { Refusal } from '../refusal.ts';
import type { OrderEventName } from './fulfilment-facts.ts';
import { failedRefunds } from './refund-status.ts';

/** What staff can ask of an order's charge: give back lines, or deal with a refund that failed. */
export type RefundRequest =
  { kind: 'lines'; lineIds: string[] } | { kind: 'retry' | 'paidAnotherWay'; refundId: string };

interface RefundDecision {
  entry: { event: OrderEventName; refund_id?: string };
  /** What goes back to the card. */
  refund?: { cents: number; lineIds: string[] };
}

const REQUESTED = { event: 'order.refund_requested' } as const;

/** What was paid for these lines or combos. Fees and the tip stay. */
function paidFor({ refundable }: Ticket, lineIds: string[]): number {
  const lines = refundable.filter(({ id }) => lineIds.includes(id));
  if (lines.length < lineIds.length) {
    throw new Refusal(409, 'line_not_refundable', 'One of those lines is already refunded, or was not paid for.');
  }
  return lines.reduce((sum, { amount }) => sum + toCents(amount), 0);
}

function findFailed({ order, history }: Ticket, refundId: string): OrderRefund {
  const failed = failedRefunds(order, history).find(({ id }) => id === refundId);
  if (!failed) throw new Refusal(409, 'refund_not_failed', 'That refund has already been dealt with.');
  return failed;
}

/** Judges a ticket as it stands, and throws a `Refusal` where the request no longer fits it. */
export function decideRefund(ticket: Ticket, request: RefundRequest, isActive: boolean): RefundDecision {
  switch (request.kind) {
    case 'lines':
      return { entry: REQUESTED, refund: { cents: paidFor(ticket, request.lineIds), lineIds: request.lineIds } };
    case 'retry': {
      const { amount, line_ids: lineIds } = findFailed(ticket, request.refundId);
      return { entry: REQUESTED, refund: { cents: toCents(amount), lineIds } };
    }
    case 'paidAnotherWay':
      // Cancelling the order later would send the same money to the card as well.
      if (isActive) throw new Refusal(409, 'order_unfinished', 'Finish or cancel the order first.');
      return { entry: { event: 'order.refund_settled', refund_id: findFailed(ticket, request.refundId).id } };
  }
}
