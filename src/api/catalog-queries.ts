import { queryOptions } from '@tanstack/react-query';
import type { MenuCategory, OrderType, Store } from '../domain/generated/order-api.ts';
import { isPartlySoldOut } from '../domain/menu/item-kind.ts';
import type { Api } from './clients.ts';
import { recheckWhile } from './query-client.ts';
import { unwrap } from './unwrap.ts';

/** The due time of an order for later. An order for now names none. */
export interface MenuTime {
  order_date?: string;
  eta?: string;
}

/** Only a whole time counts, so that every caller without one shares a cache entry. */
function wholeTime({ order_date, eta }: MenuTime = {}): MenuTime {
  return order_date && eta ? { order_date, eta } : {};
}

export function storeQuery(api: Api, id: string) {
  return queryOptions({
    queryKey: ['store', id],
    queryFn: () => unwrap(api.order.GET('/restaurants/{id}', { params: { path: { id } } })),
    ...recheckWhile((store: Store) => !store.accepting_orders),
  });
}

export function menuQuery(api: Api, id: string, time?: MenuTime) {
  const query = wholeTime(time);
  return queryOptions({
    queryKey: ['menu', id, query],
    queryFn: () => unwrap(api.order.GET('/restaurants/{id}/menu', { params: { path: { id }, query } })),
    ...recheckWhile(({ menu }: { menu: MenuCategory[] }) =>
      menu.some(({ items }) => items.some((item) => item.is_sold_out)),
    ),
  });
}

/** The deals alone, so that an item's page need not carry the whole menu. */
export function dealsQuery(api: Api, id: string, time?: MenuTime) {
  const query = wholeTime(time);
  return queryOptions({
    queryKey: ['menu', id, query, 'deals'],
    queryFn: async () =>
      (await unwrap(api.order.GET('/restaurants/{id}/menu', { params: { path: { id }, query } }))).deals ?? [],
  });
}

export function menuItemQuery(api: Api, storeId: string, id: string, time?: MenuTime) {
  const query = { restaurant_id: storeId, ...wholeTime(time) };
  return queryOptions({
    queryKey: ['menu-item', id, query],
    queryFn: () => unwrap(api.order.GET('/menuitems/{id}', { params: { path: { id }, query } })),
    ...recheckWhile(isPartlySoldOut),
  });
}

export function orderTimesQuery(api: Api, id: string, type: OrderType, date: string) {
  return queryOptions({
    queryKey: ['order-times', id, type, date],
    queryFn: () =>
      unwrap(
        api.order.GET('/restaurants/{id}/allowed_order_time', { params: { path: { id }, query: { type, date } } }),
      ),
  });
}

export function orderDaysQuery(api: Api, id: string, type: OrderType) {
  return queryOptions({
    queryKey: ['order-days', id, type],
    queryFn: () => unwrap(api.order.GET('/restaurants/{id}/order_days', { params: { path: { id }, query: { type } } })),
  });
}
