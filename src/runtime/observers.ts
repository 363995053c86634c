import type { AnyMachineSnapshot, InspectionEvent } from 'xstate';
import type { SiteConfig } from '../domain/site/site-config.ts';
import { watchConsent, type Consent } from '../platform/consent.ts';
import type { Transition } from '../platform/error-reports.ts';
import { feedViewer, isInspectionAsked } from './dev-observers.ts';
import type { Observers } from './runtime.ts';

const TRANSITIONS_KEPT = 50;

/** A service that is fetched at the first interaction or the first need. Whatever befalls it stays here. */
function onDemand<Service>(consent: Consent, start: () => Promise<Service>) {
  let started: Promise<Service> | undefined;
  const withService = (task: (service: Service) => void) =>
    consent.whenGiven(() => void (started ??= start()).then(task).catch(() => undefined));
  for (const type of ['pointerup', 'keyup'])
    addEventListener(type, () => withService(() => undefined), { once: true, capture: true });
  return withService;
}

/** Names alone: no context, and nothing that an event carries. */
function describeTransition(seen: InspectionEvent): Transition | undefined {
  if (seen.type !== '@xstate.snapshot' || !('machine' in seen.snapshot)) return undefined;
  const { machine, value } = seen.snapshot as AnyMachineSnapshot;
  return { message: `${machine.id}: ${seen.event.type} → ${JSON.stringify(value)}`, timestamp: Date.now() / 1000 };
}

function errorObservers(config: SiteConfig, consent: Consent): Observers {
  const transitions: Transition[] = [];
  const withReports = onDemand(consent, async () =>
    (await import('../platform/error-reports.ts')).startErrorReports(config, consent.isGiven),
  );

  function reportError(error: unknown) {
    const trail = transitions.splice(0);
    withReports((reports) => {
      trail.forEach(reports.noteTransition);
      reports.reportError(error);
    });
  }
  // A host page's own errors are not ours to report.
  const reportIfOurs = (error: unknown) => {
    if (!config.origin || (error instanceof Error && error.stack?.includes(config.origin))) reportError(error);
  };
  addEventListener('error', ({ error, message }) => reportIfOurs(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => reportIfOurs(reason));

  return {
    reportError,
    inspect(seen) {
      const transition = describeTransition(seen);
      if (transition && transitions.push(transition) > TRANSITIONS_KEPT) transitions.shift();
    },
  };
}

/** The Stately Inspector. Production has no address for it. */
function inspector({ debug, inspectorUrl }: SiteConfig): Observers['inspect'] {
  if (!inspectorUrl || !(debug || (import.meta.env.DEV && isInspectionAsked()))) return undefined;
  const opened = import('../platform/inspector.ts').then(({ openInspector }) => openInspector(inspectorUrl));
  return (seen) => void opened.then((inspect) => inspect(seen));
}

export function createObservers(config: SiteConfig): Observers {
  const consent = watchConsent(config.telemetry.needsConsent);
  const withTracking = onDemand(consent, async () =>
    (await import('./tracking.ts')).startTracking(config, consent.isGiven),
  );
  const errors = config.telemetry.sentryDsn ? errorObservers(config, consent) : {};
  const listeners = [errors.inspect, inspector(config), import.meta.env.DEV ? feedViewer() : undefined];
  return {
    report: (fact) => withTracking((track) => track(fact)),
    reportError: errors.reportError,
    inspect: (seen) => listeners.forEach((listener) => listener?.(seen)),
  };
}
