import type { Board, Pause } from '../../domain/generated/staff-api.ts';
import { MINUTE_MS, unixSeconds } from '../../domain/time/calendar.ts';
import type { Services } from '../infra/services.ts';
import { openStore } from '../modules/catalog/store-catalog.ts';
import { readPrinterStatuses } from '../modules/printing/printers.ts';
import { boardTickets, idsStartingAfter } from './ticket-queries.ts';
import { presentTickets } from './read-tickets.ts';

export async function readPause(services: Services, storeId: string): Promise<Pause> {
  const { pausedUntil = 0 } = await openStore(services, storeId);
  return pausedUntil > Date.now() ? { until_timestamp: unixSeconds(pausedUntil) } : {};
}

/** With a `horizon` in minutes, an order that is to be started later than that is only named. */
export async function readBoard(services: Services, storeId: string, horizon?: number): Promise<Board> {
  const until = horizon === undefined ? undefined : Date.now() + horizon * MINUTE_MS;
  return {
    tickets: await presentTickets(services, storeId, await boardTickets(services.db, storeId, until)),
    far_off_ids: until === undefined ? undefined : await idsStartingAfter(services.db, storeId, until),
    pause: await readPause(services, storeId),
    printers: await readPrinterStatuses(services.db, storeId),
    now_timestamp: unixSeconds(Date.now()),
  };
}
