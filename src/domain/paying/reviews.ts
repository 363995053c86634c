// Money that the gateway could not settle, in words for the person who has to.
import { formatCents } from '../pricing/money.ts';

export type ReviewReason = 'charge_unknown' | 'refund_unknown' | 'reversal_failed';

export interface Review {
  id: string;
  reason: ReviewReason;
  cents: number;
  orderId: string;
  /** What the gateway was given to know the purchase by. */
  reference: string;
  chargedAt: number;
  /** The gateway's own name for the purchase, if it has given one. */
  purchaseId: string | null;
  /** What the person who settled it wrote. */
  note: string | null;
}

const MATTERS: Record<ReviewReason, { what: string; task: string }> = {
  charge_unknown: {
    what: 'may have been charged, and no order was placed',
    task: 'Look for the purchase at your processor. Refund it there if it went through, and leave it listed while it is pending.',
  },
  refund_unknown: {
    what: 'was sent back to a card, and the gateway cannot tell whether it arrived',
    task: 'Look for the refund at your processor, and once it has ended, settle it with --outcome refunded or --outcome not-refunded.',
  },
  reversal_failed: {
    what: 'was charged without an order, and could not be given back',
    task: 'Refund the purchase at your processor.',
  },
};

/** A few lines: what happened, how to find it, and what to do or what was done. */
export function describeReview({
  id,
  reason,
  cents,
  orderId,
  reference,
  chargedAt,
  purchaseId,
  note,
}: Review): string[] {
  const time = `${new Date(chargedAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  const transaction = purchaseId ? `, transaction ${purchaseId}` : '';
  return [
    `${id}: ${formatCents(cents)} ${MATTERS[reason].what}.`,
    `The purchase: ${time}, order ${orderId}, gateway reference ${reference}${transaction}.`,
    note === null ? MATTERS[reason].task : `Settled by hand: ${note}`,
  ];
}

export const reviewsHeadline = (count: number): string =>
  count === 1 ? '1 payment needs a person to settle it' : `${count} payments need a person to settle them`;
