import type { FastifyInstance } from 'fastify';
import type { Settings } from '../../infra/settings/settings.ts';

/** What every reply starts with. A page replaces the content policy, and a route that may be cached says so. */
export function sendSecurityHeaders(app: FastifyInstance, { environment }: Settings): void {
  const headers = {
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    // The status page and the reset page have a secret in their address.
    'referrer-policy': 'strict-origin',
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    ...(environment === 'production' && { 'strict-transport-security': 'max-age=31536000' }),
  };
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(headers).header('x-request-id', request.id);
    done();
  });
}
