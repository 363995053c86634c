import { useSelector } from '@xstate/react';
import type { KnownStore } from '../domain/stores/known-store.ts';
import { useHydrated, useRuntime } from './context.ts';
import { useCurrentCart } from './use-cart.ts';

/** The page's store, else the cart's, else the one that the diner used last or is nearest to. Never on the server. */
export function useKnownStore(): KnownStore | undefined {
  const cart = useCurrentCart();
  const store = useSelector(useRuntime().restaurant, (state) =>
    cart && !state.matches('given') ? cart.restaurant : state.context.store,
  );
  return useHydrated() ? store : undefined;
}
