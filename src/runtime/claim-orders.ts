import { unwrap } from '../api/unwrap.ts';
import { recentOrders } from '../platform/order-records.ts';
import type { Io } from './io.ts';
import { ACCOUNT_KEY } from './profile-query.ts';

/** Adds the orders placed in this browser to the member's account. After a failure, the next page asks again. */
export async function claimOrders({ api, queryClient }: Io): Promise<void> {
  const orders = recentOrders.read()?.flatMap(({ id, token, claimed }) => (token && !claimed ? { id, token } : []));
  if (!orders?.length) return;
  await unwrap(api.order.POST('/account/orders/claim', { body: { orders } }));
  const asked = new Set(orders.map(({ id }) => id));
  const kept = recentOrders.read()?.map((order) => (asked.has(order.id) ? { ...order, claimed: true } : order));
  if (kept) recentOrders.write(kept);
  await queryClient.invalidateQueries({ queryKey: [ACCOUNT_KEY] });
}
