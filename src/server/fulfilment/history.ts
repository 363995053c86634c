import type { Updateable } from 'kysely';
import type { OrderEventName } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { HistoryEntry } from '../../domain/generated/staff-api.ts';
import { failedRefunds } from '../../domain/fulfilment/refund-status.ts';
import type { Db } from '../db/database.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import type { Services } from '../services.ts';
import type { FulfilmentTables } from './tables.ts';
import { queueWebhook } from './webhook.ts';

export type Happening = Omit<HistoryEntry, 'timestamp'> & { event: OrderEventName };
export type TicketChange = Updateable<FulfilmentTables['tickets']>;

/** Call it in the transaction that has just raised the order's version, which keeps other writers out. */
export async function recordHistory(
  services: Services,
  trx: Db,
  stored: StoredOrder,
  happenings: Happening[],
  change: TicketChange = {},
): Promise<void> {
  const { id, storeId, receipt, version, status } = stored;
  if (!receipt) throw new Error(`Order ${id} is still a cart and has no history.`);
  const ticket = await trx.selectFrom('tickets').select('history').where('order_id', '=', id).executeTakeFirstOrThrow();
  const history = JSON.parse(ticket.history) as HistoryEntry[];
  const timestamp = Math.floor(Date.now() / 1000);
  const order = { ...receipt, version, status_code: status };
  for (const happening of happenings) {
    const sequence = history.push({ ...happening, timestamp });
    await queueWebhook(services, trx, { type: happening.event, sequence, timestamp, restaurant_id: storeId, order });
  }
  const refund_outstanding = Number(failedRefunds(receipt, history).length > 0);
  await trx
    .updateTable('tickets')
    .set({ ...change, refund_outstanding, history: JSON.stringify(history) })
    .where('order_id', '=', id)
    .execute();
}
