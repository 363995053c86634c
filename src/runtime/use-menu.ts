import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { shallowEqual, useSelector } from '@xstate/react';
import { useEffect } from 'react';
import { menuQuery, storeQuery, type MenuTime } from '../api/catalog-queries.ts';
import type { MenuItem, Order, Store } from '../domain/generated/order-api.ts';
import { asRefusal } from '../domain/refusal.ts';
import { useHydrated, useRuntime } from './context.ts';
import { editCart } from './order.ts';
import type { Runtime } from './runtime.ts';

export function dueTimeOf(order: Order | undefined): MenuTime {
  return order?.ordering_for === 'later' ? { order_date: order.order_date, eta: order.eta } : {};
}

/** The time that this page's cart is due, which decides what is on the menu. */
export function useDueTime(): MenuTime | undefined {
  const time = useSelector(useRuntime().order, ({ context }) => dueTimeOf(context.order), shallowEqual);
  return useHydrated() ? time : undefined;
}

export function useStore(storeId: string) {
  return useQuery(storeQuery(useRuntime().api, storeId));
}

/** The menu for the cart's due time. The one before it stays until it has arrived. */
export function useMenu(storeId: string) {
  const query = menuQuery(useRuntime().api, storeId, useDueTime());
  return useQuery({ ...query, placeholderData: keepPreviousData, enabled: storeId !== '' });
}

export function chooseStore({ restaurant }: Pick<Runtime, 'restaurant'>, { id, name, url, types }: Store): void {
  restaurant.send({ type: 'store.chosen', store: { id, name, url, types } });
}

/** Makes the page's store the diner's current one. */
export function useGivenStore(store: Store | undefined): void {
  const { restaurant } = useRuntime();
  useEffect(() => {
    if (!store) return;
    chooseStore({ restaurant }, store);
    return () => restaurant.send({ type: 'store.left' });
  }, [restaurant, store]);
}

/** Adds an item that has nothing to choose, and answers with the reason if it is refused. The cart counts it at once. */
export async function addOne(runtime: Runtime, { id, name }: MenuItem): Promise<string | undefined> {
  try {
    await editCart(runtime, { kind: 'addItem', item: { id, quantity: 1 } });
    runtime.notify({ kind: 'success', text: `${name} added to your cart` });
    return undefined;
  } catch (error) {
    const { message } = asRefusal(error);
    runtime.notify({ kind: 'error', text: message });
    return message;
  }
}
