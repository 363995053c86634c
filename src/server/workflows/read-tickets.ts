import { fulfilmentOf } from '../../../machines/fulfilment.ts';
import { fulfilmentFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import { droppableLines, refundableLines } from '../../domain/fulfilment/open-lines.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import type { HistoryEntry, Ticket } from '../../domain/generated/staff-api.ts';
import { unixSeconds } from '../../domain/time/calendar.ts';
import type { Services } from '../infra/services.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { deliveryOf } from '../modules/delivery/deliveries.ts';
import { presentForStaff } from '../modules/delivery/present.ts';
import { loadTicket, recentTickets, scheduledTickets, type StoredTicket } from './ticket-queries.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { billOf, storedOrderOf } from '../modules/orders/stored-order.ts';

export function presentTicket(row: StoredTicket, store: Store): Ticket {
  const { delivery_state: state, delivery_context: context } = row;
  const stored = storedOrderOf(row);
  const order = presentPlaced(stored, store);
  const bill = billOf(stored);
  const mayDrop = fulfilmentOf(order.status_code, fulfilmentFacts(order)).can({ type: 'staff.drop', wanted: [] });
  return {
    order,
    acknowledged: row.acknowledged === 1,
    start_timestamp: unixSeconds(row.start_at),
    history: JSON.parse(row.history) as HistoryEntry[],
    courier: state && context ? presentForStaff(deliveryOf({ state, context })) : undefined,
    refundable: refundableLines(order, bill),
    droppable: mayDrop ? droppableLines(order, bill) : [],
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

export async function readUnfinished(services: Services, storeId: string): Promise<Ticket[]> {
  return presentTickets(services, storeId, await recentTickets(services.db, storeId, 0));
}
