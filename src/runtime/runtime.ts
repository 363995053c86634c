import type { Middleware } from 'openapi-fetch';
import { createActor, fromPromise, type InspectionEvent } from 'xstate';
import { appMachine } from '../../machines/app.ts';
import { createApi, type Transport } from '../api/clients.ts';
import { createQueryClient } from '../api/query-client.ts';
import type { ShopFact } from '../domain/telemetry/facts.ts';
import { createLinks } from '../domain/site/links.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';
import { browserFetch } from '../platform/transport.ts';
import { callAuthorized } from './authorized-call.ts';
import type { Io } from './io.ts';
import { forgetPlacesAtAnchor } from './menu-place.ts';
import { createNavigation } from './navigation.ts';
import { connectOrder, provideOrder } from './order.ts';
import { provideAll } from './provide-all.ts';
import { connectRestaurant, provideRestaurant } from './restaurant.ts';
import { connectSession, provideSession } from './session.ts';

/** Whoever listens to a page from outside: trackers, error reports, the inspector. */
export interface Observers {
  report?(fact: ShopFact): void;
  inspect?(event: InspectionEvent): void;
  calls?: Middleware;
  reportError?(error: unknown): void;
  /** What a report of this page would go under. */
  reference?(): string;
}

export type Runtime = ReturnType<typeof createRuntime>;

function running<Actor>(actor: Actor | undefined): Actor {
  if (!actor) throw new Error('The app chart did not invoke one of its flows.');
  return actor;
}

/** The composition root: one for a page. The server makes one too, with its own transport, and never starts it. */
export function createRuntime(config: SiteConfig, observers: Observers = {}, serverTransport?: Transport) {
  const transport = serverTransport ?? {
    origin: config.origin || location.origin,
    fetch: browserFetch((reached) => app.send({ type: reached ? 'connection.found' : 'connection.lost' })),
  };
  const navigation = createNavigation(config.origin);
  const io: Io = {
    config,
    links: createLinks(config),
    api: createApi(config, transport, observers.calls),
    queryClient: createQueryClient(),
    navigate: navigation.navigate,
    notify: (notice) => app.send({ type: 'toast.requested', notice }),
    report: (fact) => observers.report?.(fact),
  };

  const logic = provideAll(appMachine, {
    actors: {
      session: provideSession(io),
      restaurant: provideRestaurant(io),
      order: provideOrder(io),
      probeConnection: fromPromise(async () => {
        await transport.fetch(io.api.absolute('/healthz'), {});
      }),
    },
  });
  const app = createActor(logic, { inspect: observers.inspect });
  const { session, restaurant, order } = app.getSnapshot().children;
  return {
    ...io,
    observers,
    navigation,
    app,
    session: running(session),
    restaurant: running(restaurant),
    order: running(order),
  };
}

export function startRuntime(runtime: Runtime): void {
  runtime.api.authorizeWith((send) => callAuthorized(runtime.session, send));
  connectSession(runtime);
  connectRestaurant(runtime);
  connectOrder(runtime);
  runtime.navigation.onFollow(forgetPlacesAtAnchor);
  addEventListener('offline', () => runtime.app.send({ type: 'connection.lost' }));
  addEventListener('online', () => runtime.app.send({ type: 'connection.found' }));
  runtime.app.start();
}
