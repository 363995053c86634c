import type { OrderEventName } from '../../../domain/fulfilment/fulfilment-facts.ts';
import { failedRefunds } from '../../../domain/fulfilment/refund-status.ts';
import type { Order } from '../../../domain/generated/order-api.ts';
import type { HistoryEntry } from '../../../domain/generated/staff-api.ts';
import { actorName, type OrderEvent } from '../../../domain/events/shop-events.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { TicketChange } from './tables.ts';

export type NewEntry = Omit<HistoryEntry, 'timestamp' | 'by'> & { event: OrderEventName };

const selectHistory = prepared((db, { orderId }: { orderId: string }) =>
  db.selectFrom('tickets').select('history').where('order_id', '=', orderId),
);

export async function readHistory(db: Db, orderId: string): Promise<HistoryEntry[]> {
  const [ticket] = (await selectHistory(db, { orderId })).rows;
  if (!ticket) throw new Error('An order has no ticket until it is placed.');
  return JSON.parse(ticket.history) as HistoryEntry[];
}

/** Appends to `history`, which the caller saves, and emits the entry. `order` is as the change has left it. */
export function addToHistory(
  work: Work,
  { order, bill, token, history }: Pick<OrderEvent, 'order' | 'bill' | 'token'> & { history: HistoryEntry[] },
  entry: NewEntry,
  refundId?: string,
): void {
  const timestamp = unixSeconds(Date.now());
  const sequence = history.push(Object.assign({}, entry, { by: actorName(work.actor), timestamp }));
  work.emit({ type: entry.event, order, bill, token, sequence, timestamp, undoes: entry.undoes, refundId });
}

export function historyColumns(order: Pick<Order, 'refunds' | 'payment'>, history: HistoryEntry[]): TicketChange {
  return { history: JSON.stringify(history), refund_outstanding: Number(failedRefunds(order, history).length > 0) };
}
