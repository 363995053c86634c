import type { Order, OrderRefund } from '../generated/order-api.ts';
import type { HistoryEntry } from '../generated/staff-api.ts';
import { toCents, toDollars } from '../pricing/money.ts';

type Paid = Pick<Order, 'refunds' | 'payment'>;

const linesOf = ({ line_ids }: OrderRefund) => line_ids.toSorted().join();

/**
 * An order's refunds, with each failed one cut down to what is still owed on it. Nothing is owed on one that was
 * tried again, and a cancel's refund takes in those that had failed before it.
 */
export function currentRefunds({ refunds = [], payment }: Paid): OrderRefund[] {
  const standing = refunds.filter(({ state }) => state !== 'failed');
  let charged = standing.reduce((cents, { amount }) => cents - toCents(amount), toCents(payment?.amount ?? 0));
  const newestFirst = refunds.toReversed();
  const current = newestFirst.flatMap((refund, index) => {
    if (refund.state !== 'failed') return refund;
    const isRetried = newestFirst.slice(0, index).some((later) => linesOf(later) === linesOf(refund));
    const owed = isRetried ? 0 : Math.min(toCents(refund.amount), charged);
    charged -= owed;
    return owed > 0 ? { ...refund, amount: toDollars(owed) } : [];
  });
  return current.reverse();
}

/** The failed refunds that staff still have to deal with. */
export function failedRefunds(order: Paid, history: HistoryEntry[]): OrderRefund[] {
  const isSettled = (id: string) => history.some(({ refund_id }) => refund_id === id);
  return currentRefunds(order).filter(({ id, state }) => state === 'failed' && !isSettled(id));
}

/** The lines and combos whose money has gone back, or is on its way. */
export function refundedIds({ refunds = [] }: Paid): string[] {
  return refunds.flatMap(({ state, line_ids }) => (state === 'failed' ? [] : line_ids));
}
