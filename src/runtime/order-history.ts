import { useInfiniteQuery, useQueries } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Api } from '../api/clients.ts';
import { unwrap } from '../api/unwrap.ts';
import { newestFirst, type HistoryEntry } from '../domain/accounts/order-history.ts';
import type { Placement } from '../domain/generated/order-api.ts';
import { asRefusal } from '../domain/refusal.ts';
import { forgetCart, recentOrders, type RecentOrder } from '../platform/order-records.ts';
import { useRuntime } from './context.ts';
import { ACCOUNT_KEY } from './profile-query.ts';
import { useMember } from './use-session.ts';

/** Nothing until storage has been read, which the server's render never does. */
function useRecentOrders(): RecentOrder[] | undefined {
  const [recent, setRecent] = useState<RecentOrder[]>();
  useEffect(() => {
    const read = () => setRecent(recentOrders.read() ?? []);
    read();
    return recentOrders.watch(read);
  }, []);
  return recent;
}

/** An order that has gone, as those of a deleted account have, is forgotten here too. */
async function readRecentOrder(api: Api, { id, token }: Placement): Promise<HistoryEntry> {
  try {
    return {
      token,
      order: await unwrap(api.order.GET('/orders/{id}', { params: { path: { id }, query: { token } } })),
    };
  } catch (error) {
    if (asRefusal(error).code === 'order_not_found') forgetCart(id);
    throw error;
  }
}

/** A member's orders from every device, together with those placed in this browser as a guest. */
export function useOrderHistory() {
  const { api } = useRuntime();
  const { status, cardNumber } = useMember();
  const recent = useRecentOrders();

  const account = useInfiniteQuery({
    queryKey: [ACCOUNT_KEY, cardNumber, 'orders'],
    queryFn: ({ pageParam }) => unwrap(api.order.GET('/account/orders', { params: { query: { page: pageParam } } })),
    initialPageParam: 1,
    getNextPageParam: ({ more }, pages) => (more ? pages.length + 1 : undefined),
    enabled: status === 'member',
  });
  const ofAccount = account.data?.pages.flatMap(({ orders }) => orders) ?? [];
  const isWaiting = status === 'restoring' || !recent || account.isLoading;

  const unlisted = (isWaiting ? [] : recent).filter(({ id }) => !ofAccount.some(({ order }) => order.id === id));
  const local = useQueries({
    queries: unlisted
      .flatMap(({ id, token }) => (token ? { id, token } : []))
      .map(({ id, token }) => ({
        queryKey: [ACCOUNT_KEY, 'recent-order', id],
        queryFn: () => readRecentOrder(api, { id, token }),
      })),
  });

  // An order that the server no longer knows is simply left out.
  const failed = [account, ...local].filter(({ error }) => error && ![403, 404].includes(asRefusal(error).status));
  return {
    orders: newestFirst([...ofAccount, ...local.flatMap(({ data }) => data ?? [])]),
    isLoading: isWaiting || local.some(({ isLoading }) => isLoading),
    refusal: failed[0] && asRefusal(failed[0].error),
    retry: () => failed.forEach(({ refetch }) => void refetch()),
    hasMore: account.hasNextPage,
    isLoadingMore: account.isFetchingNextPage,
    loadMore: () => void account.fetchNextPage(),
  };
}
