// A ticket is read together with its order's row, in one statement, so that the two always agree.
import type { InferResult } from 'kysely';
import { FINISHED_SHOWN } from '../../domain/fulfilment/tickets.ts';
import { isReference } from '../../domain/reference.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Db } from '../infra/db/database.ts';
import { prepared } from '../infra/db/prepared.ts';

/** Every read starts here, so none can reach another store's orders. */
function ticketsAt(db: Db, storeId: string) {
  return db
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'tickets.order_id')
    .leftJoin('deliveries', 'deliveries.order_id', 'tickets.order_id')
    .selectAll('orders')
    .select(['deliveries.state as delivery_state', 'deliveries.context as delivery_context'])
    .select(['tickets.acknowledged', 'tickets.start_at', 'tickets.history'])
    .where('tickets.store_id', '=', storeId);
}

type TicketQuery = ReturnType<typeof ticketsAt>;

export type StoredTicket = InferResult<TicketQuery>[number];

const unfinished = (query: TicketQuery): TicketQuery => query.where('tickets.finished_at', 'is', null);

/** The demo's invented past is found only by searching. */
const lastFinished = (query: TicketQuery, count: number): TicketQuery =>
  query
    .where('tickets.finished_at', 'is not', null)
    .where('orders.is_demo', 'is', null)
    .orderBy('tickets.finished_at', 'desc')
    .limit(count);

const startingAfter = (query: TicketQuery, time: number): TicketQuery =>
  unfinished(query).where('orders.status', '=', 'received').where('tickets.start_at', '>', time);

/** An order that moves between two of the queries is kept once, as the later query found it. */
async function readAll(...queries: TicketQuery[]): Promise<StoredTicket[]> {
  const found = new Map<string, StoredTicket>();
  for (const query of queries) for (const row of await query.execute()) found.set(row.id, row);
  return [...found.values()];
}

const selectTicket = prepared((db, { storeId, orderId }: { storeId: string; orderId: string }) =>
  ticketsAt(db, storeId).where('tickets.order_id', '=', orderId),
);

export async function loadTicket(db: Db, storeId: string, orderId: string): Promise<StoredTicket> {
  const [found] = (await selectTicket(db, { storeId, orderId })).rows;
  if (!found) throw new Refusal(404, 'order_not_found', "We couldn't find that order.");
  return found;
}

/** Without the orders that wait to be started after `until`. */
export function boardTickets(db: Db, storeId: string, until = Number.MAX_SAFE_INTEGER): Promise<StoredTicket[]> {
  const all = ticketsAt(db, storeId);
  const near = all.where((row) => row('orders.status', '!=', 'received').or('tickets.start_at', '<=', until));
  const refunding = all.where((row) => row('tickets.refund_outstanding', '=', row.lit(1)));
  return readAll(unfinished(near), lastFinished(all, FINISHED_SHOWN), refunding);
}

export async function idsStartingAfter(db: Db, storeId: string, time: number): Promise<string[]> {
  const rows = await startingAfter(ticketsAt(db, storeId), time).clearSelect().select('orders.id').execute();
  return rows.map(({ id }) => id);
}

export function scheduledTickets(db: Db, storeId: string, limit: number): Promise<StoredTicket[]> {
  const scheduled = startingAfter(ticketsAt(db, storeId), Date.now());
  return scheduled.orderBy('orders.due_at').orderBy('orders.placed_at').orderBy('orders.id').limit(limit).execute();
}

/** The newest with this order number or reference, and then those whose phone holds the digits. */
export function ticketsNumbered(db: Db, storeId: string, number: string, digits?: string): Promise<StoredTicket[]> {
  const newest = ticketsAt(db, storeId).orderBy('orders.placed_at', 'desc').limit(FINISHED_SHOWN);
  const byPhone = digits ? [newest.where('orders.phone', 'like', `%${digits}%`)] : [];
  const byNumber = isReference(number)
    ? newest.where('orders.id', 'like', `${number.toLowerCase()}%`)
    : newest.where('orders.short_id', '=', number);
  return readAll(byNumber, ...byPhone);
}

/** Every unfinished order, and so many of those finished last. */
export function recentTickets(db: Db, storeId: string, finished: number): Promise<StoredTicket[]> {
  const all = ticketsAt(db, storeId);
  return readAll(unfinished(all), lastFinished(all, finished));
}
