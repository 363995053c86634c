import type { AnyMachineSnapshot } from 'xstate';
import type { IncidentReport } from '../domain/generated/order-api.ts';
import { referenceNote } from '../domain/reference.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';
import type { Notice } from '../domain/site/toasts.ts';
import { watchConsent, type Consent } from '../platform/consent.ts';
import { randomKey } from '../platform/random-key.ts';
import { unsentReports } from '../platform/unsent-reports.ts';
import { isInspectionAsked } from './dev-observers.ts';
import { afterFirstTap, atEachPause } from './first-tap.ts';
import type { Observers } from './runtime.ts';
import { recordSteps } from './step-recorder.ts';

type Notify = (notice: Notice) => void;

/** So many reports wait to be sent, and so many crashes does one page store. */
const REPORTS_KEPT = 3;

/** A service that is fetched `when` the diner has begun, or at the first need. Whatever befalls it stays here. */
function onDemand<Service>(consent: Consent, start: () => Promise<Service>, when = afterFirstTap) {
  let started: Promise<Service> | undefined;
  const withService = (task: (service: Service) => void) =>
    consent.whenGiven(() => void (started ??= start()).then(task).catch(() => undefined));
  when(() => withService(() => undefined));
  return withService;
}

/** The record is kept and a report stored by code that the page has from the start, since its network may be failing. */
function incidentObservers(config: SiteConfig, consent: Consent, notify: Notify): Observers {
  const withSender = onDemand(consent, async () =>
    (await import('../platform/report-sender.ts')).startReportSender(config, consent.isGiven),
  );
  const withSentry =
    config.telemetry.sentryDsn &&
    onDemand(
      consent,
      async () => (await import('../platform/error-reports.ts')).startErrorReports(config, consent.isGiven),
      atEachPause,
    );
  const sendStored = (): void => withSender((send) => void send());
  const { steps, ...recorder } = recordSteps(reportStuck, reportError);
  let crashes = 0;

  function report(facts: Pick<IncidentReport, 'kind' | 'busy' | 'error' | 'frames'>, error?: unknown): void {
    const { release } = config.telemetry;
    const incident = {
      id: randomKey(),
      reference: recorder.reference(),
      at: Date.now(),
      release,
      ...facts,
      steps: [...steps],
    };
    if (withSentry) withSentry((tell) => tell(incident, error));
    if (facts.kind === 'crash' && ++crashes > REPORTS_KEPT) return;
    consent.whenGiven(() => unsentReports.write([...(unsentReports.read() ?? []), incident].slice(-REPORTS_KEPT)));
    sendStored();
  }

  function reportStuck(busy: AnyMachineSnapshot[]): void {
    report({ kind: 'stuck', busy: busy.map(({ machine }) => machine.id) });
    // A payment in doubt has its own words, with the same reference.
    if (busy.some((snapshot) => snapshot.hasTag('reconciling'))) return;
    notify({ text: `This is taking longer than usual. ${referenceNote(recorder.reference())}`, isLasting: true });
  }

  function reportError(error: unknown): void {
    const { name, stack } = Object(error) as Partial<Error>;
    const frames = stack?.match(/[\w-]+\.js:\d+:\d+/g)?.slice(0, 10);
    report({ kind: 'crash', error: name, frames }, error);
  }
  // A host page's own errors are not ours to report.
  const reportIfOurs = (error: unknown) => {
    if (!config.origin || (error instanceof Error && error.stack?.includes(config.origin))) reportError(error);
  };
  addEventListener('error', ({ error, message }) => reportIfOurs(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => reportIfOurs(reason));

  if (unsentReports.read()) sendStored();
  return { ...recorder, reportError };
}

/** The Stately Inspector. Production has no address for it. */
function inspector({ debug, inspectorUrl }: SiteConfig): Observers['inspect'] {
  if (!inspectorUrl || !(debug || (import.meta.env.DEV && isInspectionAsked()))) return undefined;
  const opened = import('../platform/inspector.ts').then(({ openInspector }) => openInspector(inspectorUrl));
  return (seen) => void opened.then((inspect) => inspect(seen));
}

export function createObservers(config: SiteConfig, notify: Notify): Observers {
  const consent = watchConsent(config.telemetry.needsConsent);
  const withTracking = onDemand(consent, async () =>
    (await import('./tracking.ts')).startTracking(config, consent.isGiven),
  );
  const incidents = incidentObservers(config, consent, notify);
  const listeners = [incidents.inspect, inspector(config), window.forecourtCharts];
  return {
    ...incidents,
    report: (fact) => withTracking((track) => track(fact)),
    inspect: (seen) => listeners.forEach((listener) => listener?.(seen)),
  };
}
