import { lockKey } from '../../infra/db/dialect.ts';
import { sha256 } from '../../infra/digest.ts';
import { tooManyRequests } from '../../infra/limits.ts';
import { networkOf } from '../../infra/network.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { AttemptRow } from './tables.ts';

const SECONDS = 3600;
const message = 'Too many cards have been declined. Please try again in an hour, or pay another way.';

const LIMITS = [
  { name: 'declines-by-cart', column: 'order_id', max: 5, seconds: SECONDS, message },
  { name: 'declines-by-address', column: 'caller', max: 15, seconds: SECONDS, message },
] as const;

export function callerOf(ip: string): string {
  return sha256(networkOf(ip));
}

/** Against card testing. Attempts in flight count as declines, or a burst would pass before the first came back. */
export async function admitCard({ db, settings }: Work, attempt: AttemptRow): Promise<void> {
  if (!settings.rateLimits) return;
  // One caller's attempts are counted in turn.
  await lockKey(db, attempt.caller ?? '');
  for (const limit of LIMITS) {
    const recent = await db
      .selectFrom('payment_attempts')
      .select('started_at')
      .where(limit.column, '=', attempt[limit.column])
      .where('id', '!=', attempt.id)
      .where('card_token', 'is not', null)
      .where('caller', 'is not', null)
      .where('started_at', '>', attempt.started_at - SECONDS * 1000)
      .orderBy('started_at', 'desc')
      .limit(limit.max)
      .execute();
    const oldest = recent[limit.max - 1];
    if (oldest) throw tooManyRequests(limit, oldest.started_at + SECONDS * 1000);
  }
}
