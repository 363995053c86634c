import type { Insertable } from 'kysely';
import { MINUTE_MS } from '../../domain/time/calendar.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import type { HistoryEntry } from '../../domain/generated/staff-api.ts';
import { leadMinutes } from '../../domain/time/slots.ts';
import type { Db } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { queueReceipt } from '../mail/receipt.ts';
import type { Services } from '../services.ts';
import { announceOrder } from './news.ts';
import { phoneKey } from './pay-in-person.ts';
import type { FulfilmentTables } from './tables.ts';
import { queueWebhook } from './webhook.ts';

export const UNATTENDED_AFTER_MS = 5 * MINUTE_MS;

const insertTicket = prepared((db, row: Insertable<FulfilmentTables['tickets']>) =>
  db.insertInto('tickets').values(row),
);

/** An order for later is started one lead time before it is due. */
export function startTime(order: Order, now: number): number {
  if (order.ordering_for === 'now' || order.due_timestamp === undefined) return now;
  const lead = leadMinutes({ store: order.restaurant }, order.type);
  return Math.max(now, order.due_timestamp * 1000 - lead * MINUTE_MS);
}

/**
 * For the transaction that places an order: makes its ticket, and queues its webhook and its receipt.
 * Call the function returned after the commit.
 */
export async function recordPlacement(
  services: Services,
  trx: Db,
  { order, token }: { order: Order; token: string },
): Promise<() => void> {
  const now = Date.now();
  const timestamp = Math.floor(now / 1000);
  const storeId = order.restaurant.id;
  const startAt = startTime(order, now);
  const history: HistoryEntry[] = [{ event: 'order.placed', timestamp, by: 'diner' }];
  await insertTicket(trx, {
    order_id: order.id,
    store_id: storeId,
    owing_phone: order.payment?.type === 'pip' && order.customer ? phoneKey(order.customer.phone) : null,
    start_at: startAt,
    acknowledged: 0,
    escalate_at: startAt + UNATTENDED_AFTER_MS,
    refund_outstanding: 0,
    history: JSON.stringify(history),
  });
  await queueWebhook(services, trx, { type: 'order.placed', sequence: 1, timestamp, restaurant_id: storeId, order });
  await queueReceipt(services, trx, order, token);
  return () => announceOrder(services, order.id, storeId);
}
