// The payments' rows, as the domain tells their story.
import type { AttemptFacts, RefundFacts } from '../../../domain/care/payment-story.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { refundsOf } from '../../modules/payments/refunds.ts';
import { isSettledByHand } from '../../modules/payments/reviews.ts';
import type { AttemptRow, RefundRow } from '../../modules/payments/tables.ts';

export function refundFacts(refund: RefundRow, isPaidAnotherWay: boolean): RefundFacts {
  const { cents, method, state, sent_at, transaction_id } = refund;
  const standing = state === 'queued' || state === 'sent' ? 'pending' : state;
  return {
    cents,
    method,
    state: isPaidAnotherWay ? 'paid_another_way' : standing,
    sentAt: sent_at ? unixSeconds(sent_at) : undefined,
    reference: transaction_id ?? undefined,
  };
}

async function reversalOf(db: Db, { id, state, purchase_id }: AttemptRow): Promise<RefundFacts | undefined> {
  const refund = state !== 'placed' && purchase_id ? (await refundsOf(db, id)).at(-1) : undefined;
  return refund && refundFacts(refund, refund.state === 'failed' && (await isSettledByHand(db, id, 'reversal_failed')));
}

export async function attemptFacts(db: Db, attempt: AttemptRow): Promise<AttemptFacts> {
  return {
    state: attempt.state,
    cents: attempt.cents,
    startedAt: unixSeconds(attempt.started_at),
    brand: attempt.card_type ?? undefined,
    lastFour: attempt.last_four ?? undefined,
    error: attempt.error ?? undefined,
    doubt: attempt.doubt ?? undefined,
    reference: attempt.purchase_id ?? undefined,
    isWatched: attempt.check_at !== null,
    reversal: await reversalOf(db, attempt),
  };
}
