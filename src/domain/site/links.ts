import type { RoutedArea, RouteParams, RoutePath, RouteSearch } from './routes.ts';

/** Where each area lives. A host page can own any of these addresses; `{id}` is filled in. */
export const DEFAULT_PAGE_URLS = {
  home: '/',
  locator: '/find-a-store',
  location: '/find-a-store/info/{id}',
  store: '/store/{id}',
  checkout: '/checkout/{id}',
  confirmation: '/history/{id}',
  auth: '/auth',
  orders: '/orders',
  staff: '/staff',
};

export type PageUrls = typeof DEFAULT_PAGE_URLS;
export type Links = ReturnType<typeof createLinks>;

declare const checked: unique symbol;

/** Where a link may lead. Plain text is not one, so a link to a route has to come from `createLinks`. */
export type Href = string & { [checked]: true };

/** An address that is none of the routes: another site's, a phone number, or one that the chain has set. */
export const outsideHref = (url: string): Href => url as Href;

export function withSearch(url: string, search: Record<string, string | undefined> = {}): string {
  const pairs = Object.entries(search).filter((pair): pair is [string, string] => Boolean(pair[1]));
  if (pairs.length === 0) return url;
  return `${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(pairs).toString()}`;
}

const withId = (page: string, id: string): string => page.replace('{id}', encodeURIComponent(id));

type LinkMaker<Area extends RoutedArea> = <Path extends RoutePath<Area>>(
  path: Path,
  params: RouteParams<Path>,
  search?: RouteSearch<Area, Path>,
) => Href;

/** Makes links to the routes that hang from an area's page. */
function routesBelow<Area extends RoutedArea>(page: string): LinkMaker<Area> {
  return (path, params, search) => {
    const filled = path.replace(/\$(\w+)/g, (_, name: keyof typeof params) => encodeURIComponent(String(params[name])));
    return withSearch(path === '/' ? page : page.replace(/\/$/, '') + filled, search) as Href;
  };
}

type AuthPath = Exclude<RoutePath<'auth'>, '/$'>;

export function createLinks(site: { pages: PageUrls; storePages?: Record<string, string> }) {
  const { pages } = site;
  const locator = () => routesBelow<'locator'>(pages.locator);
  const store = (id: string) => routesBelow<'store'>(site.storePages?.[id] ?? withId(pages.store, id));
  return {
    home: () => pages.home as Href,
    locator: (search?: RouteSearch<'locator', '/'>) => locator()('/', {}, search),
    storesWith: (storeType: string) => locator()('/$storeType', { storeType }),
    location: (storeId: string) => withId(pages.location, storeId) as Href,
    store: (storeId: string, search?: RouteSearch<'store', '/'>) => store(storeId)('/', {}, search),
    category: (storeId: string, anchor = '') => `${store(storeId)('/', {})}#${anchor}` as Href,
    item: (storeId: string, itemId: string, edit?: string) => store(storeId)('/$itemId', { itemId }, { edit }),
    deal: (storeId: string, dealId: string) => store(storeId)('/deals/$dealId', { dealId }),
    checkout: (orderId: string, search?: RouteSearch<'checkout', '/$orderId'>) =>
      withSearch(withId(pages.checkout, orderId), search) as Href,
    confirmation: (orderId: string, token: string) =>
      withSearch(withId(pages.confirmation, orderId), { token }) as Href,
    auth: <Path extends AuthPath = '/'>(path?: Path, search?: RouteSearch<'auth', Path>) =>
      routesBelow<'auth'>(pages.auth)<AuthPath>(path ?? '/', {}, search),
    orders: () => pages.orders as Href,
    staff: (search?: RouteSearch<'staff', '/'>) => routesBelow<'staff'>(pages.staff)('/', {}, search),
  };
}
