import type { QueryKey } from '@tanstack/react-query';
import type { SiteConfig } from '../domain/site/site-config.ts';

export const PAGE_STATE_ID = 'forecourt-state';

/** What the server hands to the browser, as inert JSON in the element of that id. */
export interface PageState {
  config: SiteConfig;
  /** The replies that the page was rendered from. */
  queries?: [QueryKey, unknown][];
  /** On a menu, a checkout and a status, which can follow each other within the page: the styles of all three. */
  ordering?: { styleUrl?: string };
}
