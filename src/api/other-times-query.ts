import { queryOptions } from '@tanstack/react-query';
import type { OrderType } from '../domain/generated/order-api.ts';
import type { MenuTime } from './catalog-queries.ts';
import type { Api } from './clients.ts';
import { unwrap } from './unwrap.ts';

/** Apart from the other catalog queries, which every menu page loads. */
export function otherTimesQuery(api: Api, id: string, query: MenuTime & { type?: OrderType } = {}) {
  return queryOptions({
    queryKey: ['other-times', id, query],
    queryFn: () => unwrap(api.order.GET('/restaurants/{id}/other_times', { params: { path: { id }, query } })),
  });
}
