import type { Board, Pause, Ticket } from '../../domain/generated/staff-api.ts';
import type { Services } from '../infra/services.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { openStore } from '../modules/catalog/store-catalog.ts';
import { boardTickets, loadTicket, presentTicket, searchTickets } from './read-tickets.ts';

export async function readPause(services: Services, storeId: string): Promise<Pause> {
  const { pausedUntil = 0 } = await openStore(services, storeId);
  return pausedUntil > Date.now() ? { until_timestamp: Math.floor(pausedUntil / 1000) } : {};
}

export async function readTicket(services: Services, storeId: string, orderId: string): Promise<Ticket> {
  return presentTicket(await loadTicket(services.db, storeId, orderId), await currentStore(services, storeId));
}

export async function readBoard(services: Services, storeId: string): Promise<Board> {
  const store = await currentStore(services, storeId);
  return {
    tickets: (await boardTickets(services.db, storeId)).map((found) => presentTicket(found, store)),
    pause: await readPause(services, storeId),
    now_timestamp: Math.floor(Date.now() / 1000),
  };
}

export async function findTickets(services: Services, storeId: string, search: string): Promise<Ticket[]> {
  const store = await currentStore(services, storeId);
  return (await searchTickets(services.db, storeId, search)).map((found) => presentTicket(found, store));
}
