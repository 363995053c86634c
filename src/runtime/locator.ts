import { fromPromise, type Actor } from 'xstate';
import { locatorMachine } from '../../machines/locator.ts';
import { scriptLoaderMachine } from '../../machines/script-loader.ts';
import { suggestionsQuery } from '../api/location-queries.ts';
import { withSearch } from '../domain/site/links.ts';
import { queryOnPath, suggestionLabel, urlQueryOf } from '../domain/stores/store-search.ts';
import { askPosition } from '../platform/geolocation.ts';
import { checkTileKey, tileTemplate } from '../platform/tile-key.ts';
import type { Io } from './io.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

export type LocatorFlow = Actor<typeof locatorMachine>;

export function provideLocator({ api, queryClient, restaurant }: Runtime) {
  return provideAll(locatorMachine, {
    actors: {
      suggest: fromPromise(async ({ input }) =>
        (await queryClient.fetchQuery(suggestionsQuery(api, input.text))).map(suggestionLabel),
      ),
      locate: fromPromise(() => askPosition().finally(() => restaurant.send({ type: 'memory.changed' }))),
    },
    actions: { logFailure: (_, { error }) => console.warn('Geolocation failed.', error) },
  });
}

/** A search goes into the URL, from which the view reads it back. `params` are those of the present path. */
export function connectLocator(locator: LocatorFlow, io: Io, params: Record<string, string | undefined>) {
  const { basename, locationState, storeType } = params;
  const base = basename === undefined ? io.links.locator() : new URL(basename, location.href).href;
  const path = storeType ? `${base.replace(/\/$/, '')}/${encodeURIComponent(storeType)}` : base;
  const subscription = locator.on('search.requested', ({ search }) => {
    const query = queryOnPath(io.config.chain, params, search);
    if (query) io.navigate(withSearch(path, query));
    else io.navigate(withSearch(locationState ? io.links.locator() : base, urlQueryOf(search)));
  });
  return () => subscription.unsubscribe();
}

export function provideScriptLoader({ config }: Io, loadScript: () => Promise<void>) {
  return provideAll(scriptLoaderMachine, {
    actors: {
      loadScript: fromPromise(loadScript),
      checkKey: fromPromise(({ signal }) => checkTileKey(config.map, signal)),
    },
  });
}

export function tileUrlOf({ config }: Io): string {
  return tileTemplate(config.map);
}
