import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { countItems, hasQueuedAgreement, previewOrder } from '../domain/ordering/cart-edits.ts';
import type { Store } from '../domain/generated/order-api.ts';
import { withCarriedCart } from '../platform/carried-cart.ts';
import { findCurrentCart, recentOrders, type RecentOrder } from '../platform/order-records.ts';
import { useHydrated, useRuntime } from './context.ts';
import { enterStore } from './order.ts';

/** For a store's pages: loads its cart, or opens one. */
export function useStoreVisit(store: Store | undefined): void {
  const runtime = useRuntime();
  const id = store?.id;
  const accepting = Boolean(store?.accepting_orders);
  useEffect(() => {
    if (id) enterStore(runtime, { id, accepting_orders: accepting });
  }, [runtime, id, accepting]);
}

/** This page's cart with the waiting edits shown. While `pending`, its amounts are those before them. */
export function useCart() {
  const context = useSelector(useRuntime().order, (snapshot) => snapshot.context);
  // An island may hydrate after the cart has loaded, and its first render has to match the server's.
  const hydrated = useHydrated();
  const { queue, basicsConfirmed } = context;
  const order = hydrated ? context.order : undefined;
  return useMemo(
    () => ({
      order: order && previewOrder(order, queue),
      count: hydrated ? countItems(order, queue) : 0,
      pending: Boolean(order) && queue.length > 0,
      basicsConfirmed: order ? basicsConfirmed || hasQueuedAgreement(order, queue) : false,
    }),
    [hydrated, order, queue, basicsConfirmed],
  );
}

/** For links from checkout to a store's pages. The server cannot know whether storage is blocked. */
export function useCartCarrier(): typeof withCarriedCart {
  return useHydrated() ? withCarriedCart : (href) => href;
}

const watchRecentOrders = (listener: () => void) => recentOrders.watch(listener);

/** For the header, on any page: this page's cart, or else the one used last. */
export function useCurrentCart(): Pick<RecentOrder, 'id' | 'restaurant' | 'items'> | undefined {
  const { order, count } = useCart();
  const isPlaced = useSelector(useRuntime().order, (snapshot) => snapshot.matches('placed'));
  const own = isPlaced ? undefined : order;
  const stored = useSyncExternalStore(
    watchRecentOrders,
    () => (own ? undefined : JSON.stringify(findCurrentCart())),
    () => undefined,
  );
  if (own) return { id: own.id, restaurant: own.restaurant, items: count };
  return stored ? (JSON.parse(stored) as RecentOrder) : undefined;
}
