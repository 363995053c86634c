import { randomUUID } from 'node:crypto';
import cors from '@fastify/cors';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { Refusal } from '../domain/refusal.ts';
import { serveApis } from './apis.ts';
import { closeStreams } from './fulfilment/streams.ts';
import { sendRefusal } from './http/errors.ts';
import { serveMailPage } from './mail/mail-page.ts';
import { servePhotos } from './photos/routes.ts';
import type { Services } from './services.ts';

const BODY_LIMIT_BYTES = 256 * 1024;

function acceptEmptyJson(app: FastifyInstance) {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else void parseJson(request, text, done);
  });
}

/** Everything that the server answers, apart from the site's pages. */
export async function createApp(services: Services): Promise<FastifyInstance> {
  const { settings } = services;
  const app = Fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    // Fastify's own request lines hold the URL, and so tokens.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    bodyLimit: BODY_LIMIT_BYTES,
    routerOptions: { maxParamLength: 1000, ignoreTrailingSlash: true },
    frameworkErrors: sendRefusal,
  });
  acceptEmptyJson(app);
  app.setErrorHandler(sendRefusal);
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'not_found', 'There is nothing at this address.');
  });
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });
  app.addHook('preClose', async () => closeStreams(services));
  if (settings.site.allowedOrigins.length > 0) {
    await app.register(cors, { origin: settings.site.allowedOrigins, methods: 'GET,POST,DELETE', maxAge: 7200 });
  }

  app.get('/healthz', async () => {
    await services.db.selectFrom('rate_limits').select('key').limit(1).execute();
    return { ok: true };
  });
  await serveApis(app, services);
  servePhotos(app, services);
  if (settings.sandbox) serveMailPage(app, services);
  return app;
}
