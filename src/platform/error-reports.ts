import {
  addBreadcrumb,
  addIntegration,
  breadcrumbsIntegration,
  browserTracingIntegration,
  captureException,
  dedupeIntegration,
  httpContextIntegration,
  init,
  linkedErrorsIntegration,
  makeFetchTransport,
} from '@sentry/browser';
import * as v from 'valibot';
import { scrub } from '../domain/telemetry/scrub.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';
import { storedRecord } from './storage.ts';

type Transport = ReturnType<typeof makeFetchTransport>;
type Envelope = Parameters<Transport['send']>[0];

export interface Transition {
  message: string;
  timestamp: number;
}

// These areas show or address something private, and are never recorded.
const PRIVATE_AREAS = ['auth', 'checkout', 'confirmation', 'orders', 'staff'];
const isReplayed = storedRecord('replay-sampled', 1, v.boolean(), 'sessionStorage');

function scrubItem([header, payload]: Envelope[1][number]): unknown[] {
  if (payload instanceof Uint8Array) return [];
  if (typeof payload !== 'string') return [[header, scrub(payload)]];
  // A replay's recording is lines of JSON.
  const text = payload.replace(/.+/g, (line) => JSON.stringify(scrub(JSON.parse(line))));
  return [[{ ...header, length: new Blob([text]).size }, text]];
}

/** The SDK's own hooks each miss some kind of data, replays above all; everything passes through here. */
function scrubbing(transport: Transport, mayTrack: () => boolean): Transport {
  return {
    flush: transport.flush,
    async send([headers, items]) {
      if (!mayTrack()) return {};
      return transport.send([scrub(headers), (items as Envelope[1][number][]).flatMap(scrubItem)] as Envelope);
    },
  };
}

async function recordIfSampled(rate: number) {
  // The draw is made here, so that the recorder is fetched only by those who are recorded.
  isReplayed.write(isReplayed.read() ?? Math.random() < rate);
  const isPrivate = PRIVATE_AREAS.some((area) => document.querySelector(`[data-forecourt="${area}"]`));
  if (isReplayed.read() && !isPrivate) addIntegration((await import('./replays.ts')).replays());
}

export function startErrorReports({ environment, telemetry }: SiteConfig, mayTrack: () => boolean) {
  init({
    dsn: telemetry.sentryDsn,
    environment,
    transport: (options) => scrubbing(makeFetchTransport(options), mayTrack),
    dataCollection: { userInfo: false, cookies: false, httpHeaders: false, urlQueryParams: false, httpBodies: [] },
    defaultIntegrations: false,
    integrations: [
      dedupeIntegration(),
      linkedErrorsIntegration(),
      httpContextIntegration(),
      // A click's breadcrumb quotes labels, which can name the diner.
      breadcrumbsIntegration({ dom: false }),
      browserTracingIntegration({ enableInp: false }),
    ],
    tracesSampleRate: environment === 'production' ? 0.1 : 1,
    tracePropagationTargets: [],
    replaysSessionSampleRate: 1,
  });
  recordIfSampled(telemetry.replayRate).catch(() => undefined);
  return {
    noteTransition: (transition: Transition) => addBreadcrumb({ category: 'chart', ...transition }),
    reportError: (error: unknown) => void captureException(error),
  };
}
