import { sql } from 'kysely';
import { Refusal } from '../../domain/refusal.ts';
import { latestPlausible } from './clock.ts';
import type { Db } from './db/database.ts';
import { sha256 } from './digest.ts';
import type { Job } from './jobs.ts';
import type { Settings } from './settings/settings.ts';

/** At most `max` uses by one caller in a window of `seconds`. */
export interface Limit {
  name: string;
  max: number;
  seconds: number;
  message?: string;
}

/** Counted in the database, so that they hold across processes and restarts. Not for use inside a transaction. */
export interface Limits {
  /** Counts a use, and refuses one past the limit. */
  take(limit: Limit, caller: string): Promise<void>;
  /** Refuses if nothing is left, without counting. */
  check(limit: Limit, caller: string): Promise<void>;
  /** Counts a use, such as a failure, without refusing. */
  count(limit: Limit, caller: string): Promise<void>;
  reset(limit: Limit, caller: string): Promise<void>;
}

export function tooManyRequests(limit: Limit, resetsAt: number): Refusal {
  const message = limit.message ?? 'Too many tries. Please wait a little and try again.';
  const seconds = Math.max(1, Math.ceil((resetsAt - Date.now()) / 1000));
  return new Refusal(429, 'rate_limited', message, { retry_after: seconds });
}

// Callers are emails and addresses, which have no business in this table.
const keyOf = (limit: Limit, caller: string) => `${limit.name}:${sha256(caller)}`;

const latestReset = (limit: Limit, now: number): number => latestPlausible(now, limit.seconds * 1000);

export function createLimits(db: Db, settings: Settings): Limits {
  if (!settings.rateLimits) {
    const allow = async () => undefined;
    return { take: allow, check: allow, count: allow, reset: allow };
  }

  function add(limit: Limit, caller: string) {
    const now = Date.now();
    const expired = sql`rate_limits.resets_at <= ${now} or rate_limits.resets_at > ${latestReset(limit, now)}`;
    return db
      .insertInto('rate_limits')
      .values({ key: keyOf(limit, caller), count: 1, resets_at: now + limit.seconds * 1000 })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          count: sql`case when ${expired} then 1 else rate_limits.count + 1 end`,
          resets_at: sql`case when ${expired} then excluded.resets_at else rate_limits.resets_at end`,
        }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  return {
    async take(limit, caller) {
      const used = await add(limit, caller);
      if (used.count > limit.max) throw tooManyRequests(limit, used.resets_at);
    },
    async check(limit, caller) {
      const now = Date.now();
      const used = await db
        .selectFrom('rate_limits')
        .selectAll()
        .where('key', '=', keyOf(limit, caller))
        .where('resets_at', '>', now)
        .where('resets_at', '<=', latestReset(limit, now))
        .executeTakeFirst();
      if (used && used.count >= limit.max) throw tooManyRequests(limit, used.resets_at);
    },
    async count(limit, caller) {
      await add(limit, caller);
    },
    async reset(limit, caller) {
      await db.deleteFrom('rate_limits').where('key', '=', keyOf(limit, caller)).execute();
    },
  };
}

export const sweepLimits: Job = {
  name: 'sweep-limits',
  everyMs: 600_000,
  run: ({ db }) => db.deleteFrom('rate_limits').where('resets_at', '<', Date.now()).execute(),
};
