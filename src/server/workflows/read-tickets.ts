import { refundableLines } from '../../domain/fulfilment/line-refunds.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import type { HistoryEntry, Ticket } from '../../domain/generated/staff-api.ts';
import type { Services } from '../infra/services.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { loadTicket, scheduledTickets, type StoredTicket } from '../modules/fulfilment/ticket-queries.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { storedOrderOf } from '../modules/orders/stored-order.ts';

export function presentTicket(row: StoredTicket, store: Store): Ticket {
  const stored = storedOrderOf(row);
  const order = presentPlaced(stored, store);
  return {
    order,
    acknowledged: row.acknowledged === 1,
    start_timestamp: Math.floor(row.start_at / 1000),
    history: JSON.parse(row.history) as HistoryEntry[],
    refundable: stored.bill ? refundableLines(order, stored.bill) : [],
  };
}

export async function presentTickets(services: Services, storeId: string, rows: StoredTicket[]): Promise<Ticket[]> {
  const store = await currentStore(services, storeId);
  return rows.map((row) => presentTicket(row, store));
}

export async function readTicket(services: Services, storeId: string, orderId: string): Promise<Ticket> {
  return presentTicket(await loadTicket(services.db, storeId, orderId), await currentStore(services, storeId));
}

export async function readScheduled(services: Services, storeId: string, limit: number): Promise<Ticket[]> {
  return presentTickets(services, storeId, await scheduledTickets(services.db, storeId, limit));
}
