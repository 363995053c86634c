import {
  addIntegration,
  breadcrumbsIntegration,
  browserTracingIntegration,
  dedupeIntegration,
  httpContextIntegration,
  init,
  linkedErrorsIntegration,
  makeFetchTransport,
  withScope,
  type Breadcrumb,
} from '@sentry/browser';
import type { IncidentReport, RecordedStep } from '../domain/generated/order-api.ts';
import { incidentTitle, stepLine } from '../domain/telemetry/incidents.ts';
import { scrub } from '../domain/telemetry/scrub.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';
import { isReplayed } from './replay-draw.ts';
import { hasRefused } from './tag-manager.ts';

type Transport = ReturnType<typeof makeFetchTransport>;
type Envelope = Parameters<Transport['send']>[0];

const FILE_SPANS = ['resource.img', 'resource.link', 'resource.script', 'resource.other'];

// These areas show or address something private, and are never recorded.
const PRIVATE_AREAS = ['auth', 'checkout', 'confirmation', 'orders', 'staff'];
const isPrivate = (): boolean => PRIVATE_AREAS.some((area) => document.querySelector(`[data-forecourt="${area}"]`));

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
  if (!isReplayed.read() || isPrivate()) return;
  const { replays } = await import('./replays.ts');
  // The page may have moved on meanwhile.
  if (!isPrivate()) addIntegration(replays());
}

function breadcrumbOf(step: RecordedStep): Breadcrumb {
  const { at, chart, request } = step;
  return {
    category: chart ? 'chart' : 'call',
    message: stepLine(step),
    timestamp: at / 1000,
    data: request ? { request } : undefined,
  };
}

/** The record goes on a scope of its own, so that the next report does not repeat it. */
function tell(incident: IncidentReport, error: unknown): void {
  withScope((scope) => {
    scope.setTag('reference', incident.reference);
    for (const step of incident.steps) scope.addBreadcrumb(breadcrumbOf(step));
    if (incident.kind === 'crash') scope.captureException(error);
    else scope.captureMessage(incidentTitle(incident), 'error');
  });
}

export function startErrorReports(config: SiteConfig, hasConsent: () => boolean): typeof tell {
  const { environment, telemetry } = config;
  const mayTrack = (): boolean => hasConsent() && !hasRefused(config);
  init({
    dsn: telemetry.sentryDsn,
    environment,
    release: telemetry.release,
    transport: (options) => scrubbing(makeFetchTransport(options), mayTrack),
    dataCollection: { userInfo: false, cookies: false, httpHeaders: false, urlQueryParams: false, httpBodies: [] },
    defaultIntegrations: false,
    integrations: [
      dedupeIntegration(),
      linkedErrorsIntegration(),
      httpContextIntegration(),
      // A click's breadcrumb quotes labels, which can name the diner. Calls are in the record, folded.
      breadcrumbsIntegration({ dom: false, fetch: false, xhr: false }),
      // A span for each picture and chunk takes a slow phone 200 ms, in the tap that ends the page's trace.
      browserTracingIntegration({ enableInp: false, ignoreResourceSpans: FILE_SPANS }),
    ],
    tracesSampleRate: environment === 'production' ? 0.1 : 1,
    tracePropagationTargets: [],
    replaysSessionSampleRate: 1,
  });
  recordIfSampled(telemetry.replayRate).catch(() => undefined);
  return tell;
}
