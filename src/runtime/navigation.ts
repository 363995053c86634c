import type { NavigateOptions } from './io.ts';

/** The page's one router, as the rest of the page sees it. */
export interface PageRouter {
  owns(url: URL): boolean;
  go(url: URL, replace: boolean): void;
  preload(url: URL): void;
}

export function createNavigation() {
  let router: PageRouter | undefined;

  function routed(href: string): URL | undefined {
    const url = new URL(href, location.href);
    return url.origin === location.origin && router?.owns(url) ? url : undefined;
  }

  /** Moves within the page if its router owns the address, and says whether it did. */
  function follow(href: string, replace = false): boolean {
    const url = routed(href);
    if (url) router?.go(url, replace);
    return url !== undefined;
  }

  return {
    follow,
    navigate(href: string, { replace = false, reload = false }: NavigateOptions = {}) {
      if (reload || !follow(href, replace)) location[replace ? 'replace' : 'assign'](href);
    },
    preload(href: string) {
      const url = routed(href);
      if (url) router?.preload(url);
    },
    hasRouter: () => router !== undefined,
    setRouter(pageRouter: PageRouter | undefined) {
      router = pageRouter;
    },
  };
}
