import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Bus } from '../../infra/bus.ts';
import { tooManyRequests, type Limit } from '../../infra/limits.ts';
import { networkOf } from '../../infra/network.ts';

/** The address of the calls that the server makes to itself while it renders a page. */
export const INTERNAL_CALLER = 'internal';

const REQUESTS: Limit = {
  name: 'requests',
  max: 3000,
  seconds: 60,
  message: 'Too many requests. Please wait a minute and try again.',
};
const STATIC_FILE = /^\/(assets|demo)\//;
/** Carries `process count caller`. The count keeps two notices apart, which PostgreSQL would otherwise merge. */
const REQUESTS_COUNTED = 'requests.counted';
const TOLD_EVERY = 100;

/**
 * A ceiling on all of one caller's requests. Each process counts in memory, so a flood never reaches the database,
 * and tells the others of each hundred that it has let through.
 */
export function limitFloods(app: FastifyInstance, bus: Bus): void {
  const self = randomUUID();
  const counts = new Map<string, { here: number; elsewhere: number }>();
  let resetsAt = 0;

  function countOf(caller: string) {
    if (Date.now() >= resetsAt) {
      counts.clear();
      resetsAt = Date.now() + REQUESTS.seconds * 1000;
    }
    let count = counts.get(caller);
    if (!count) counts.set(caller, (count = { here: 0, elsewhere: 0 }));
    return count;
  }

  bus.subscribe(REQUESTS_COUNTED, (notice) => {
    const [sender, , ...caller] = notice.split(' ');
    if (sender !== self) countOf(caller.join(' ')).elsewhere += TOLD_EVERY;
  });

  app.addHook('onRequest', (request, _reply, done) => {
    if (STATIC_FILE.test(request.url) || request.socket.remoteAddress === INTERNAL_CALLER) return done();
    // A proxy may forward any text as the address, and a notice has to be short.
    const caller = networkOf(request.ip ?? '').slice(0, 100);
    const count = countOf(caller);
    if (count.here + count.elsewhere >= REQUESTS.max) return done(tooManyRequests(REQUESTS, resetsAt));
    if (++count.here % TOLD_EVERY === 0) bus.publish(REQUESTS_COUNTED, `${self} ${count.here} ${caller}`);
    done();
  });
}
