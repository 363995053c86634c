import type { Refusal } from '../../domain/refusal.ts';
import { MINUTE_MS } from '../../domain/time/calendar.ts';
import type { Bus } from './bus.ts';
import { tooManyRequests } from './limits.ts';

/** So many uses a minute for each caller. */
export interface MinuteLimit {
  /** Counts a use, if one is left. */
  admits(caller: string): boolean;
  refusal(): Refusal;
}

const TOLD_EVERY = 100;
const message = 'Too many requests. Please wait a minute and try again.';

/** Each process counts in memory, so a flood never reaches the database, and tells the others of each hundred. */
export function createMinuteLimit(bus: Bus, name: string, max: number): MinuteLimit {
  // Carries `count caller`. The count keeps two notices apart, which PostgreSQL would otherwise merge.
  const topic = `${name}.counted`;
  const counts = new Map<string, { here: number; elsewhere: number }>();
  let startedAt = -Infinity;

  function countOf(caller: string): { here: number; elsewhere: number } {
    // The clock can also be set back.
    if (Math.abs(Date.now() - startedAt) >= MINUTE_MS) {
      counts.clear();
      startedAt = Date.now();
    }
    let count = counts.get(caller);
    if (!count) counts.set(caller, (count = { here: 0, elsewhere: 0 }));
    return count;
  }

  bus.subscribe(topic, (notice) => (countOf(notice.slice(notice.indexOf(' ') + 1)).elsewhere += TOLD_EVERY));

  return {
    admits(caller) {
      const count = countOf(caller);
      if (count.here + count.elsewhere >= max) return false;
      if (++count.here % TOLD_EVERY === 0) bus.tellOthers(topic, `${count.here} ${caller}`);
      return true;
    },
    refusal: () => tooManyRequests({ name, max, seconds: 60, message }, startedAt + MINUTE_MS),
  };
}
