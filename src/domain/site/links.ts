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

type Search = Record<string, string | undefined>;

export function withSearch(url: string, search: Search = {}): string {
  const pairs = Object.entries(search).filter((pair): pair is [string, string] => Boolean(pair[1]));
  if (pairs.length === 0) return url;
  return `${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(pairs).toString()}`;
}

const withId = (pattern: string, id: string) => pattern.replace('{id}', encodeURIComponent(id));
const below = (base: string, path: string) => base.replace(/\/$/, '') + path;

export function createLinks(site: { pages: PageUrls; storePages?: Record<string, string> }) {
  const { pages } = site;
  const store = (storeId: string) => site.storePages?.[storeId] ?? withId(pages.store, storeId);
  return {
    home: () => pages.home,
    locator: (search?: Search) => withSearch(pages.locator, search),
    storesWith: (filter: string) => below(pages.locator, `/${encodeURIComponent(filter)}`),
    location: (storeId: string) => withId(pages.location, storeId),
    store,
    item: (storeId: string, itemId: string, edit?: string) =>
      withSearch(below(store(storeId), `/${encodeURIComponent(itemId)}`), { edit }),
    checkout: (orderId: string, search?: Search) => withSearch(withId(pages.checkout, orderId), search),
    confirmation: (orderId: string, token: string) => withSearch(withId(pages.confirmation, orderId), { token }),
    auth: (path = '', search?: Search) => withSearch(path ? below(pages.auth, path) : pages.auth, search),
    orders: () => pages.orders,
    staff: () => pages.staff,
  };
}
