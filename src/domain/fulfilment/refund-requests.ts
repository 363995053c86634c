import type { OrderRefund, UnitRange } from '../generated/order-api.ts';
import type { Ticket } from '../generated/staff-api.ts';
import { toCents } from '../pricing/money.ts';
import { Refusal } from '../refusal.ts';
import { sum } from '../sum.ts';
import type { OrderEventName } from './fulfilment-facts.ts';
import { takeUnits, type Wanted } from './open-lines.ts';
import { failedRefunds } from './refund-status.ts';

/** What staff can ask of an order's charge: give back units, or deal with a refund that failed. */
export type RefundRequest = { kind: 'units'; wanted: Wanted } | { kind: 'retry' | 'paidAnotherWay'; refundId: string };

interface RefundDecision {
  entry: { event: OrderEventName; refund_id?: string };
  /** What goes back to the card. */
  refund?: { cents: number; lineIds: string[]; units?: UnitRange[] };
}

const REQUESTED = { event: 'order.refund_requested' } as const;

/** What was paid for these units. Fees and the tip stay. */
function refundOfUnits({ refundable }: Ticket, wanted: Wanted): RefundDecision['refund'] {
  const gone = new Refusal(409, 'line_not_refundable', 'One of those lines is already refunded, or was not paid for.');
  const taken = takeUnits(refundable, wanted, gone);
  const units = taken.map(({ cents, ...range }) => range);
  return { cents: sum(taken.map(({ cents }) => cents)), lineIds: units.map(({ line_id }) => line_id), units };
}

function findFailed({ order, history }: Ticket, refundId: string): OrderRefund {
  const failed = failedRefunds(order, history).find(({ id }) => id === refundId);
  if (!failed) throw new Refusal(409, 'refund_not_failed', 'That refund has already been dealt with.');
  return failed;
}

/** Judges a ticket as it stands, and throws a `Refusal` where the request no longer fits it. */
export function decideRefund(ticket: Ticket, request: RefundRequest): RefundDecision {
  switch (request.kind) {
    case 'units':
      return { entry: REQUESTED, refund: refundOfUnits(ticket, request.wanted) };
    case 'retry': {
      const { amount, line_ids: lineIds, units } = findFailed(ticket, request.refundId);
      return { entry: REQUESTED, refund: { cents: toCents(amount), lineIds, units } };
    }
    case 'paidAnotherWay':
      return { entry: { event: 'order.refund_settled', refund_id: findFailed(ticket, request.refundId).id } };
  }
}
