import type { QueryClient } from '@tanstack/react-query';
import type { Api } from '../api/clients.ts';
import type { ShopFact } from '../domain/facts.ts';
import type { Links } from '../domain/links.ts';
import type { SiteConfig } from '../domain/site-config.ts';
import type { Notice } from '../domain/toasts.ts';

export interface NavigateOptions {
  replace?: boolean;
  /** Loads a whole page even where the router owns the address. */
  reload?: boolean;
}

/** What a chart's ports are built from. */
export interface Io {
  config: SiteConfig;
  links: Links;
  api: Api;
  queryClient: QueryClient;
  notify(notice: Notice): void;
  report(fact: ShopFact): void;
  navigate(url: string, options?: NavigateOptions): void;
}
