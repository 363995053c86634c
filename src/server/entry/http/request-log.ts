import type { FastifyInstance, FastifyRequest } from 'fastify';
import { referenceOf } from '../../../domain/reference.ts';
import { isOrderId } from '../../modules/orders/ids.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** It is called every few seconds, and logged as a read is. */
    isRoutine?: boolean;
  }
}

/** The reference of the order that the request's address names, if it names one. */
export function orderOf({ params, routeOptions }: Pick<FastifyRequest, 'params' | 'routeOptions'>): string | undefined {
  const name = /\/orders\/:(\w+)/.exec(routeOptions.url ?? '')?.[1];
  const id = name && (params as Record<string, string | undefined>)[name];
  return id && isOrderId(id) ? referenceOf(id) : undefined;
}

/** One line a request. It names the route and never the address, which can hold a token. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const { log, method, params, routeOptions } = request;
    const isRoutine = routeOptions.config.isRoutine ?? ['GET', 'HEAD', 'OPTIONS'].includes(method);
    const level = isRoutine && status < 400 ? 'debug' : 'info';
    const order = orderOf({ params, routeOptions });
    log[level]({ method, route: routeOptions.url, order, status, ms: Math.round(elapsedTime) }, 'request');
    done();
  });
}
