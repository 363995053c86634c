import type { OrderRefund } from '../../domain/generated/order-api.ts';
import type { Db } from '../db/database.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import type { Services } from '../services.ts';
import { recordHistory, type Happening } from './history.ts';
import { announceOrder } from './news.ts';

const HAPPENINGS: Record<OrderRefund['state'], Happening[]> = {
  pending: [],
  succeeded: [{ event: 'order.refunded', by: 'system' }],
  failed: [{ event: 'order.refund_failed', by: 'system' }],
};

/** For the transaction that has written a refund's new state on its order. Call the function returned after the commit. */
export async function recordRefundChange(
  services: Services,
  trx: Db,
  stored: StoredOrder,
  state: OrderRefund['state'],
): Promise<() => void> {
  await recordHistory(services, trx, stored, HAPPENINGS[state]);
  return () => announceOrder(services, stored.id, stored.storeId);
}
