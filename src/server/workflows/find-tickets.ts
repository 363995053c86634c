import { matchesName, readTicketSearch } from '../../domain/fulfilment/ticket-search.ts';
import { FINISHED_SHOWN } from '../../domain/fulfilment/tickets.ts';
import type { Ticket } from '../../domain/generated/staff-api.ts';
import type { Services } from '../infra/services.ts';
import { recentTickets, ticketsNumbered } from './ticket-queries.ts';
import { storedOrderOf } from '../modules/orders/stored-order.ts';
import { presentTickets } from './read-tickets.ts';

/** How many of a store's latest finished orders a search by name reads. */
const NAMES_SEARCHED = 1000;

/** By order number, by part of a phone number, or else by part of a name. */
export async function findTickets(services: Services, storeId: string, typed: string): Promise<Ticket[]> {
  const search = readTicketSearch(typed);
  if (!search) return [];
  const numbered = await ticketsNumbered(services.db, storeId, search.shortId, search.digits);
  if (search.digits || numbered.length > 0) return presentTickets(services, storeId, numbered);

  const recent = await recentTickets(services.db, storeId, NAMES_SEARCHED);
  const named = recent.filter((row) => matchesName(search, storedOrderOf(row).receipt?.customer?.fullName));
  return presentTickets(services, storeId, named.slice(0, FINISHED_SHOWN));
}
