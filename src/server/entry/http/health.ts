import type { FastifyInstance } from 'fastify';
import type { Services } from '../../infra/services.ts';

/** Healthy means able to write: a server on a full disk can still read, and can take no order. */
export function serveHealth(app: FastifyInstance, { db }: Services): void {
  app.get('/healthz', async () => {
    await db
      .insertInto('rate_limits')
      .values({ key: 'health', count: 0, resets_at: Date.now() })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet((row) => ({ count: row('rate_limits.count', '+', 1) })),
      )
      .execute();
    return { ok: true };
  });
}
