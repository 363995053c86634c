import type { QueryClient } from '@tanstack/react-query';
import type { Api } from '../api/clients.ts';
import type { ShopFact } from '../domain/telemetry/facts.ts';
import type { Links } from '../domain/site/links.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';
import type { Notice } from '../domain/site/toasts.ts';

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
