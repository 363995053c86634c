import * as v from 'valibot';
import type { Placement } from '../domain/generated/order-api.ts';
import { findRecentOrder, recentOrders } from '../platform/order-records.ts';
import { storedRecord } from '../platform/storage.ts';

/** The order whose status a one-page host shows in this tab. Its token stays among the recent orders, which a logout clears. */
const shownOrderId = storedRecord('shown-status', 1, v.string(), 'sessionStorage');

export const forgetShownStatus = (): void => shownOrderId.remove();

export function rememberShownStatus(address: URL | undefined): void {
  const order = recentOrders.read()?.find(({ token }) => token && token === address?.searchParams.get('token'));
  if (order) shownOrderId.write(order.id);
  else forgetShownStatus();
}

/** Nothing on a new visit, which starts at the menu. */
export function statusBeforeReload(): Placement | undefined {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const order = findRecentOrder(shownOrderId.read());
  return order?.token && visit?.type !== 'navigate' ? { id: order.id, token: order.token } : undefined;
}
