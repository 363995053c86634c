import { withSearch, type Href } from '../domain/site/links.ts';
import { isStorageBlocked } from './storage.ts';

/** Where storage is blocked, the cart's id travels in the links back to the menu and in the page's history entry. */
export function withCarriedCart(href: Href, orderId: string): Href {
  return isStorageBlocked() ? (withSearch(href, { cart: orderId }) as Href) : href;
}

export function carriedCart(): string | undefined {
  if (!isStorageBlocked()) return undefined;
  const entry = history.state as { forecourtCart?: string } | null;
  return entry?.forecourtCart ?? new URLSearchParams(location.search).get('cart') ?? undefined;
}

/** For a reload and the Back button. The router would take its own `replaceState` for a navigation. */
export function carryCartInHistory(currentId: () => string | undefined): void {
  if (!isStorageBlocked()) return;
  addEventListener('beforeunload', () =>
    History.prototype.replaceState.call(history, { ...(history.state as object), forecourtCart: currentId() }, ''),
  );
}
