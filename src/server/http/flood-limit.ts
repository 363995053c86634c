import type { FastifyInstance } from 'fastify';
import { tooManyRequests, type Limit } from './limits.ts';
import { networkOf } from './network.ts';

/** The address of the calls that the server makes to itself while it renders a page. */
export const INTERNAL_CALLER = 'internal';

const REQUESTS: Limit = {
  name: 'requests',
  max: 3000,
  seconds: 60,
  message: 'Too many requests. Please wait a minute and try again.',
};
const STATIC_FILE = /^\/(assets|demo)\//;

/** A ceiling on all of one caller's requests. Each process counts in memory, so a flood never reaches the database. */
export function limitFloods(app: FastifyInstance): void {
  const counts = new Map<string, number>();
  let resetsAt = 0;

  app.addHook('onRequest', (request, _reply, done) => {
    if (STATIC_FILE.test(request.url) || request.socket.remoteAddress === INTERNAL_CALLER) return done();
    if (Date.now() >= resetsAt) {
      counts.clear();
      resetsAt = Date.now() + REQUESTS.seconds * 1000;
    }
    const caller = networkOf(request.ip ?? '');
    const count = (counts.get(caller) ?? 0) + 1;
    counts.set(caller, count);
    done(count > REQUESTS.max ? tooManyRequests(REQUESTS, resetsAt) : undefined);
  });
}
