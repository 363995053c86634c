import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../../../domain/refusal.ts';
import { lockKey } from '../../infra/db/dialect.ts';
import { sha256 } from '../../infra/digest.ts';
import { tooManyRequests } from '../../infra/limits.ts';
import { networkOf } from '../../infra/network.ts';
import type { Work } from '../../infra/unit-of-work.ts';

const SECONDS = 3600;
const message = 'Too many cards have been declined. Please try again in an hour, or pay another way.';

const LIMITS = [
  { name: 'declines-by-cart', column: 'order_id', max: 5, seconds: SECONDS, message },
  { name: 'declines-by-address', column: 'caller', max: 15, seconds: SECONDS, message },
] as const;

/** About ten seconds in all, which leaves time for the charge before the payment page stops waiting. */
const TURN_PAUSES_MS = [100, 200, 400, 800, ...Array<number>(9).fill(1000)];

/** The limit would be reached if every attempt in flight were declined. */
class CardsInFlight extends Refusal {
  constructor() {
    const busy =
      'Other payments from your network are still going through. You have not been charged. Please try again.';
    super(429, 'rate_limited', busy, { retry_after: 5 });
  }
}

export function callerOf(ip: string): string {
  return sha256(networkOf(ip));
}

/** Against card testing. Attempts in flight hold a place, or a burst would pass before the first came back. */
export async function admitCard({ db, settings }: Work, attempt: { order_id: string; caller: string }): Promise<void> {
  if (!settings.rateLimits) return;
  // One caller's attempts are counted in turn.
  await lockKey(db, attempt.caller);
  for (const limit of LIMITS) {
    const recent = await db
      .selectFrom('payment_attempts')
      .select(['state', 'started_at'])
      .where(limit.column, '=', attempt[limit.column])
      .where('card_token', 'is not', null)
      .where('caller', 'is not', null)
      .where('started_at', '>', Date.now() - SECONDS * 1000)
      .orderBy('started_at', 'desc')
      .limit(limit.max)
      .execute();
    const oldest = recent[limit.max - 1];
    if (!oldest) continue;
    if (recent.some(({ state }) => state === 'pending')) throw new CardsInFlight();
    throw tooManyRequests(limit, oldest.started_at + SECONDS * 1000);
  }
}

/** Repeats work that calls `admitCard` until the attempts ahead of it have come back. */
export async function inCardsTurn<Result>(begin: () => Promise<Result>): Promise<Result> {
  for (const ms of TURN_PAUSES_MS) {
    try {
      return await begin();
    } catch (error) {
      if (!(error instanceof CardsInFlight)) throw error;
      await pause(ms);
    }
  }
  return begin();
}
