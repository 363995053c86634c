import type { Order, OrderRefund } from './generated/order-api.ts';
import type { HistoryEntry } from './generated/staff-api.ts';
import { toCents } from './money.ts';

type Paid = Pick<Order, 'refunds' | 'payment'>;

const linesOf = ({ line_ids }: OrderRefund) => line_ids.toSorted().join();

/** An order's refunds, without the failed ones that were tried again or that a full refund has made good. */
export function currentRefunds({ refunds = [], payment }: Paid): OrderRefund[] {
  const standing = refunds.filter(({ state }) => state !== 'failed');
  const returned = standing.reduce((cents, { amount }) => cents + toCents(amount), 0);
  if (returned >= toCents(payment?.amount ?? 0)) return standing;
  const isRetried = (refund: OrderRefund, index: number) =>
    refunds.slice(index + 1).some((later) => linesOf(later) === linesOf(refund));
  return refunds.filter((refund, index) => refund.state !== 'failed' || !isRetried(refund, index));
}

/** The failed refunds that staff still have to deal with. */
export function failedRefunds(order: Paid, history: HistoryEntry[]): OrderRefund[] {
  const isSettled = (id: string) => history.some(({ refund_id }) => refund_id === id);
  return currentRefunds(order).filter(({ id, state }) => state === 'failed' && !isSettled(id));
}
