import { fulfilmentOf } from '../../../machines/fulfilment.ts';
import { fulfilmentFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { OrderRefund, Store } from '../../domain/generated/order-api.ts';
import type { Ticket } from '../../domain/generated/staff-api.ts';
import { toCents } from '../../domain/pricing/money.ts';
import { failedRefunds } from '../../domain/fulfilment/refund-status.ts';
import { Refusal } from '../../domain/refusal.ts';
import { updatePlaced } from '../orders/placed.ts';
import { recordRefund, sendRefunds } from '../payments/refunds.ts';
import type { Services } from '../services.ts';
import { recordHistory, type Happening } from './history.ts';
import { announceOrder } from './news.ts';
import { refusalOfStep } from './refusals.ts';
import { loadTicket, presentTicket } from './tickets.ts';

interface RefundPlan {
  happening: Omit<Happening, 'by'>;
  refund?: { cents: number; lineIds: string[] };
}

/** Judges a ticket as it stands, and throws a `Refusal` where the request no longer fits it. */
export type RefundDecision = (ticket: Ticket) => RefundPlan;

const REQUESTED = { event: 'order.refund_requested' } as const;

/** Returns to the card what was paid for these lines or combos. Fees and the tip stay. */
export function linesRefund(lineIds: string[]): RefundDecision {
  return ({ refundable }) => {
    const lines = refundable.filter(({ id }) => lineIds.includes(id));
    if (lines.length < lineIds.length) {
      throw new Refusal(409, 'line_not_refundable', 'One of those lines is already refunded, or was not paid for.');
    }
    const cents = lines.reduce((sum, { amount }) => sum + toCents(amount), 0);
    return { happening: REQUESTED, refund: { cents, lineIds } };
  };
}

function findFailed({ order, history }: Ticket, refundId: string): OrderRefund {
  const failed = failedRefunds(order, history).find(({ id }) => id === refundId);
  if (!failed) throw new Refusal(409, 'refund_not_failed', 'That refund has already been dealt with.');
  return failed;
}

export function retriedRefund(refundId: string): RefundDecision {
  return (ticket) => {
    const { amount, line_ids: lineIds } = findFailed(ticket, refundId);
    return { happening: REQUESTED, refund: { cents: toCents(amount), lineIds } };
  };
}

/** Only on a finished order: cancelling it later would send the same money to the card as well. */
export function settledRefund(refundId: string): RefundDecision {
  return (ticket) => {
    const { order } = ticket;
    if (fulfilmentOf(order.status_code, fulfilmentFacts(order)).hasTag('active')) {
      throw new Refusal(409, 'order_unfinished', 'Finish or cancel the order first.');
    }
    return { happening: { event: 'order.refund_settled', refund_id: findFailed(ticket, refundId).id } };
  };
}

/** Of two requests that race, the loser is judged afresh, so nothing is refunded twice. */
export async function decideRefund(
  services: Services,
  store: Store,
  orderId: string,
  decide: RefundDecision,
  by: string,
): Promise<void> {
  const held = await loadTicket(services.db, store.id, orderId);
  const ticket = presentTicket(held, store);
  const { order } = ticket;
  const event = { type: 'staff.refund' } as const;
  if (!fulfilmentOf(order.status_code, fulfilmentFacts(order)).can(event)) throw refusalOfStep(order, event);
  const { happening, refund } = decide(ticket);

  const written = await services.db.transaction().execute(async (trx) => {
    const claimed = await updatePlaced(trx, held.stored, {});
    if (!claimed) return false;
    const refunded = refund && (await recordRefund(trx, { orderId, key: `staff:${claimed.version}`, ...refund }));
    await recordHistory(services, trx, refunded ?? claimed, [{ ...happening, by }]);
    return true;
  });
  if (!written) return decideRefund(services, store, orderId, decide, by);
  announceOrder(services, orderId, store.id);
  if (refund) await sendRefunds(services, orderId);
}
