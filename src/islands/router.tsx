import {
  createRootRoute,
  createRoute,
  createRouter,
  Outlet,
  RouterProvider,
  useParams,
  useSearch,
  type RouterHistory,
} from '@tanstack/react-router';
import type { ComponentType } from 'react';
import type { PageRouter } from '../runtime/navigation.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { areaBase } from './area-base.ts';
import { ErrorPage } from './error-page.tsx';
import type { Container, IslandRoute, RoutedIsland, ViewProps } from './island.ts';
import { NotFound } from './not-found.tsx';

// The router's own parser would turn a token such as `123e4` into a number.
const parseSearch = (text: string) => Object.fromEntries(new URLSearchParams(text));

function stringifySearch(search: Record<string, string>): string {
  const text = new URLSearchParams(search).toString();
  return text && `?${text}`;
}

function viewProps(container: Container, params: object, search: object): ViewProps {
  return { params: { ...container, ...params }, search: search as ViewProps['search'], storeId: container.store ?? '' };
}

function useViewProps(container: Container): ViewProps {
  return viewProps(container, useParams({ strict: false }), useSearch({ strict: false }));
}

function lazyView(route: IslandRoute, container: Container) {
  const loaded: { View?: ComponentType<ViewProps> } = {};
  return {
    async loader() {
      loaded.View ??= await route.load();
    },
    component: function RouteView() {
      const props = useViewProps(container);
      return loaded.View && <loaded.View {...props} />;
    },
  };
}

/** Routes an island, and loads the view of the current address. The server passes a history of its own. */
export async function routeIsland(
  island: RoutedIsland,
  container: Container,
  runtime: Runtime,
  history?: RouterHistory,
) {
  const { Layout } = island;
  const root = createRootRoute({
    component: function Frame() {
      const props = useViewProps(container);
      return Layout ? (
        <Layout {...props}>
          <Outlet />
        </Layout>
      ) : (
        <Outlet />
      );
    },
  });
  const routes = island.routes.map((route) =>
    createRoute({ getParentRoute: () => root, path: route.path, ...lazyView(route, container) }),
  );
  const base = areaBase(container, runtime.config.pages);
  const router = createRouter({
    routeTree: root.addChildren(routes),
    basepath: base || '/',
    history,
    parseSearch,
    stringifySearch,
    trailingSlash: 'preserve',
    scrollRestoration: !history,
    defaultStaleTime: Infinity,
    defaultErrorComponent: ErrorPage,
    defaultNotFoundComponent: NotFound,
  });
  // Without this the browser wraps the routes in a Suspense boundary that the server's markup lacks.
  // `RouterClient` would do it, but needs an inline script.
  if (!history) router.ssr = { manifest: undefined };
  await router.load();

  function match({ pathname }: URL) {
    if (pathname !== base && !pathname.startsWith(`${base}/`)) return undefined;
    const last = router.matchRoutes(pathname.slice(base.length) || '/', {}).at(-1);
    const route = island.routes[routes.findIndex(({ id }) => id === last?.routeId)];
    return route && last && !('**' in last.params) ? { route, params: last.params as object } : undefined;
  }

  const pageRouter: PageRouter = {
    owns: (url) => match(url) !== undefined,
    preload: (url) =>
      void match(url)
        ?.route.load()
        .catch(() => undefined),
    go(url, replace) {
      const resetScroll = url.pathname !== location.pathname;
      void router.navigate({ href: url.pathname + url.search + url.hash, replace, resetScroll });
    },
  };

  return {
    element: <RouterProvider router={router} />,
    pageRouter,
    onPathChange: (listener: () => void) =>
      router.subscribe('onRendered', ({ fromLocation, pathChanged }) => fromLocation && pathChanged && listener()),
    /** For the server: nothing if no route has the address. */
    prefetch(url: URL) {
      const found = match(url);
      return (
        found &&
        (async () => found.route.prefetch?.(runtime, viewProps(container, found.params, parseSearch(url.search))))()
      );
    },
  };
}
