// Not from the React router: the exported charts' types lead here, and must not need React's.
import type { ResolveParams } from '@tanstack/router-core';

const STORE_SEARCH = ['address', 'state', 'latitude', 'longitude', 'radius', 'filters', 'ordernow'] as const;

/**
 * Each area's routes, as the router's paths below the area's page, with the query parameters that their views read.
 * Views and links are checked against this table, and the page cache ignores every other parameter.
 */
export const ROUTES = {
  locator: { '/': STORE_SEARCH, '/$storeType': STORE_SEARCH, '/info/$id': [] },
  store: { '/': ['q', 'diet'], '/$itemId': ['edit', 'step'], '/deals/$dealId': ['step'] },
  checkout: { '/': ['step'], '/$orderId': ['step'] },
  confirmation: { '/': ['orderId', 'token'], '/$orderId': ['token'] },
  auth: {
    '/': ['auth_redirect'],
    '/login': ['auth_redirect'],
    '/forgot': ['auth_redirect'],
    '/confirm': ['auth_redirect', 'resetCode'],
    '/join': ['auth_redirect'],
    '/profile': [],
    '/contact': [],
    '/rewards': [],
    '/logout': [],
    '/$': ['auth_redirect'],
  },
  staff: { '/': ['store', 'view'] },
} as const;

type Routes = typeof ROUTES;

export type RoutedArea = keyof Routes;
export type RoutePath<Area extends RoutedArea> = keyof Routes[Area] & string;
export type RouteParams<Path extends string> = ResolveParams<Path>;
export type RouteSearch<Area extends RoutedArea, Path extends RoutePath<Area>> = Searching<Routes[Area][Path]>;

type Searching<Names> = Names extends readonly (infer Name extends string)[] ? { [Key in Name]?: string } : never;
