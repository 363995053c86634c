import { isStorageBlocked } from './storage.ts';

/** Where storage is blocked, the cart's id travels in the links back to the menu and in the page's history entry. */
export function withCarriedCart(href: string, orderId: string): string {
  return isStorageBlocked() ? `${href}${href.includes('?') ? '&' : '?'}cart=${encodeURIComponent(orderId)}` : href;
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
