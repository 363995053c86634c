import type { SiteConfig } from '../domain/site/site-config.ts';
import { isReplayed } from '../platform/replay-draw.ts';
import { isStorageBlocked } from '../platform/storage.ts';

/**
 * Whether a menu's page may go on to show the checkout. Nothing private enters a page that a tag or a replay can read.
 * And without storage, a menu notes its cart for the Back button only as its page is left.
 */
export function mayShowCheckout({ tagScriptUrl }: SiteConfig): boolean {
  return !tagScriptUrl && !isReplayed.read() && !isStorageBlocked();
}
