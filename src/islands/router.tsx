import {
  createMemoryHistory,
  createRouter,
  Outlet,
  RouterProvider,
  useParams,
  useRouterState,
  useSearch,
} from '@tanstack/react-router';
// `createRoute` adds only hooks and a `Link` to these, which no view uses and every diner would download.
import { BaseRootRoute, BaseRoute, type AnyRoute } from '@tanstack/router-core';
import type { ComponentType } from 'react';
import type { PageRouter } from '../runtime/navigation.ts';
import { nextTask } from '../runtime/next-task.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { ErrorPage } from './error-page.tsx';
import type { Container, IslandRoute, RoutedIsland, ViewProps } from './island.ts';
import { NotFound } from './not-found.tsx';
import { areaBase, isBelow, pageBase } from './placement.ts';
import { reloadIfReachable } from './stale-code.ts';

// The router's own parser would turn a token such as `123e4` into a number.
const parseSearch = (text: string) => Object.fromEntries(new URLSearchParams(text));

function stringifySearch(search: Record<string, string>): string {
  const text = new URLSearchParams(search).toString();
  return text && `?${text}`;
}

// The router's own `basepath` would turn `/store/x` into `/store/x/`.
function belowBase(basePath: string) {
  const withPath = (url: URL, pathname: string) => Object.assign(url, { pathname });
  return {
    input: ({ url }: { url: URL }) =>
      `${url.pathname}/`.startsWith(`${basePath}/`) ? withPath(url, url.pathname.slice(basePath.length)) : url,
    output: ({ url }: { url: URL }) => withPath(url, url.pathname === '/' ? basePath : basePath + url.pathname),
  };
}

let hasRendered = false;

/** The page's first render leaves a diner who has scrolled ahead of the code where they are. */
function maySetScroll(): boolean {
  const may = hasRendered || scrollY === 0;
  hasRendered = true;
  return may;
}

function viewProps(container: Container, params: object, search: object): ViewProps {
  return { params: { ...container, ...params }, search, storeId: container.store ?? '' };
}

function useViewProps(container: Container): ViewProps {
  return viewProps(container, useParams({ strict: false }), useSearch({ strict: false }));
}

function routeTree(
  { Layout, routes }: RoutedIsland,
  container: Container,
  load: (route: IslandRoute) => ReturnType<IslandRoute['load']>,
) {
  const root = new BaseRootRoute({
    component: function Frame() {
      const props = useViewProps(container);
      const path = useRouterState({ select: ({ matches }) => matches.at(-1)?.routeId as string | undefined });
      return Layout ? (
        <Layout {...props} path={path}>
          <Outlet />
        </Layout>
      ) : (
        <Outlet />
      );
    },
  }) as unknown as AnyRoute;
  const children = Object.entries(routes).map(([path, route]) => {
    const loaded: { View?: ComponentType<ViewProps> } = {};
    return new BaseRoute({
      getParentRoute: () => root,
      path,
      async loader() {
        loaded.View ??= await load(route);
      },
      component: function RouteView() {
        const props = useViewProps(container);
        return loaded.View && <loaded.View {...props} />;
      },
    }) as unknown as AnyRoute;
  });
  return {
    tree: root.addChildren(children),
    routeOf: (id?: string) => Object.values(routes)[children.findIndex((child) => child.id === id)],
  };
}

/** Routes an island, and loads the view of the current address. The server passes the address that it renders. */
export async function routeIsland(island: RoutedIsland, container: Container, runtime: Runtime, serverUrl?: URL) {
  const { config, navigation } = runtime;
  const here = serverUrl ?? new URL(location.href);
  const base = areaBase(container, config, here);
  const basePath = base.pathname.replace(/\/$/, '');
  const hasAddressBar = !serverUrl && isBelow(here, base) && !navigation.isAddressBarTaken();
  const firstEntry = container.start ?? (serverUrl ?? base).pathname + here.search;

  let isShown = false;
  const { tree, routeOf } = routeTree(island, container, (route) =>
    isShown && hasAddressBar ? route.load().catch(reloadIfReachable) : route.load(),
  );
  const router = createRouter({
    routeTree: tree,
    rewrite: belowBase(basePath),
    history: hasAddressBar ? undefined : createMemoryHistory({ initialEntries: [firstEntry] }),
    parseSearch,
    stringifySearch,
    trailingSlash: 'preserve',
    scrollRestoration: hasAddressBar && maySetScroll,
    defaultStaleTime: Infinity,
    defaultErrorComponent: ErrorPage,
    // An island off the address bar waits, empty, for a link that leads to it.
    defaultNotFoundComponent: hasAddressBar || serverUrl ? NotFound : () => null,
  });
  // Without this the browser wraps the routes in a Suspense boundary that the server's markup lacks.
  // `RouterClient` would do it, but needs an inline script.
  if (!serverUrl) router.ssr = { manifest: undefined };
  // On the server, any other spelling of the address would end in a redirect and an empty page.
  else if (import.meta.env.SSR)
    router.history.replace(router.buildLocation({ to: router.latestLocation.pathname, search: true }).publicHref);

  // An island at a site's root must not take another area's page for one of its own routes.
  const isAnotherAreas = (url: URL) =>
    Object.entries(config.pages).some(([area, page]) => {
      const other = pageBase(page, here);
      return basePath === '' && other.pathname !== '/' && area !== 'location' && isBelow(url, other);
    });

  function match(url: URL) {
    if (!isBelow(url, base) || isAnotherAreas(url)) return undefined;
    const last = router.matchRoutes(url.pathname.slice(basePath.length) || '/', {}).at(-1);
    const route = routeOf(last?.routeId);
    return route && last && !('**' in last.params) ? { route, params: last.params as object } : undefined;
  }

  const pageRouter: PageRouter = {
    hasAddressBar,
    address: () => new URL(router.history.location.href, base),
    owns: (url) => match(url) !== undefined,
    preload: (url) =>
      void match(url)
        ?.route.load()
        .catch(() => undefined),
    go(url, replace) {
      const resetScroll = hasAddressBar && url.pathname !== location.pathname;
      void router.navigate({ href: url.pathname + url.search + url.hash, replace, resetScroll });
    },
  };
  navigation.addRouter(pageRouter);
  if (!serverUrl) await nextTask();
  await router.load();
  isShown = true;

  return {
    element: <RouterProvider router={router} />,
    pageRouter,
    onPathChange: (listener: () => void) =>
      router.subscribe('onRendered', ({ fromLocation, pathChanged }) => fromLocation && pathChanged && listener()),
    stopFollowing: () => router.history.subscribers.clear(),
    /** For the server: nothing if no route has the address. */
    prefetch(url: URL) {
      const found = import.meta.env.SSR ? match(url) : undefined;
      return (
        found &&
        (async () => found.route.prefetch?.(runtime, viewProps(container, found.params, parseSearch(url.search))))()
      );
    },
  };
}
