import type { NavigateOptions } from './io.ts';

/** An island's router, as the rest of the page sees it. */
export interface PageRouter {
  /** It follows the browser's address. Any other island of the page keeps its place in memory. */
  hasAddressBar: boolean;
  /** It gets only the addresses that no island owns. */
  isFallback?: boolean;
  address(): URL;
  owns(url: URL): boolean;
  go(url: URL, replace: boolean): void;
  preload(url: URL): void;
}

type FollowListener = (url: URL, isReplacing: boolean) => void;

/** `origin` is the Forecourt server's on a host page, where a bare path still means one of Forecourt's pages. */
export function createNavigation(origin: string) {
  const routers = new Set<PageRouter>();
  const listeners = new Set<FollowListener>();
  const resolve = (href: string) => (/^\/(?!\/)/.test(href) ? origin + href : href);

  function routed(href: string) {
    const url = new URL(resolve(href), location.href);
    const owners = [...routers].filter((router) => router.owns(url));
    return { url, router: owners.find(({ isFallback }) => !isFallback) ?? owners[0] };
  }

  /** Moves within the page if one of its routers owns the address, and says whether it did. */
  function follow(href: string, replace = false): boolean {
    const { url, router } = routed(href);
    if (!router) return false;
    router.go(url, replace);
    for (const listener of listeners) listener(url, replace);
    return true;
  }

  return {
    resolve,
    follow,
    navigate(href: string, { replace = false, reload = false }: NavigateOptions = {}) {
      if (reload || !follow(href, replace)) location[replace ? 'replace' : 'assign'](resolve(href));
    },
    preload(href: string) {
      const { url, router } = routed(href);
      router?.preload(url);
    },
    /** Where the island that owns such links stands now. */
    addressOfIsland: (href: string) => routed(href).router?.address() ?? new URL(location.href),
    /** The address is shown on this page, by an island that is off the address bar. */
    isKeptInMemory: (href: string) => routed(href).router?.hasAddressBar === false,
    /** Hears of each move within the page. Returns the way to stop. */
    onFollow(listener: FollowListener): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    isAddressBarTaken: () => [...routers].some(({ hasAddressBar }) => hasAddressBar),
    addRouter: (router: PageRouter) => void routers.add(router),
    removeRouter: (router: PageRouter) => void routers.delete(router),
  };
}
