import type { FastifyInstance } from 'fastify';

/** One line a request. It names the route and never the address, which can hold a token. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', ({ log, method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
    const isRoutineRead = status < 400 && ['GET', 'HEAD', 'OPTIONS'].includes(method);
    log[isRoutineRead ? 'debug' : 'info'](
      { method, route: routeOptions.url, status, ms: Math.round(elapsedTime) },
      'request',
    );
    done();
  });
}
