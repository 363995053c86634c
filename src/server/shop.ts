import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { accountJobs } from './accounts/jobs.ts';
import { createApp } from './app.ts';
import { catalogJobs } from './catalog/jobs.ts';
import { fulfilmentJobs } from './fulfilment/jobs.ts';
import { sweepLimits } from './http/limits.ts';
import { startJobs, type Job } from './jobs.ts';
import { orderJobs } from './orders/jobs.ts';
import { outboxJobs } from './outbox/jobs.ts';
import { paymentJobs } from './payments/jobs.ts';
import { closeServices, openServices, type Services } from './services.ts';
import type { Settings } from './settings.ts';

export const SHOP_JOBS: Job[] = [
  ...paymentJobs,
  ...orderJobs,
  ...catalogJobs,
  ...fulfilmentJobs,
  ...accountJobs,
  ...outboxJobs,
  sweepLimits,
];

export interface ShopOptions {
  port: number;
  host: string;
  jobs?: Job[];
  log?: Logger;
  /** Runs before the first request: fills the database, adds the pages. */
  prepare?(app: FastifyInstance, services: Services): Promise<void>;
}

/** Starts a whole shop: the database, the sandbox gateway if asked for, the HTTP server and the jobs. */
export async function startShop(given: Settings, options: ShopOptions) {
  const undo: (() => Promise<unknown>)[] = [];
  async function close() {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    const sandbox = given.sandbox ? await (await import('./sandbox/start-sandbox.ts')).startSandbox(given) : undefined;
    if (sandbox) undo.push(() => sandbox.close());
    const settings = { ...given, payments: sandbox?.payments ?? given.payments };

    const services = await openServices(settings, options.log);
    undo.push(() => closeServices(services));
    const app = await createApp(services);
    undo.push(() => app.close());
    await options.prepare?.(app, services);

    const url = await app.listen({ port: options.port, host: options.host });
    settings.publicUrl ||= url;
    undo.push(startJobs(services, options.jobs ?? SHOP_JOBS));
    return { url, app, services, sandbox, close };
  } catch (error) {
    await close();
    throw error;
  }
}
