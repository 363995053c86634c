// A ticket is read together with its order, in one statement, so that the two always agree.
import { paidCentsByLine } from '../../domain/fulfilment/line-refunds.ts';
import { FINISHED_SHOWN } from '../../domain/fulfilment/tickets.ts';
import type { Order, Store } from '../../domain/generated/order-api.ts';
import type { HistoryEntry, Ticket } from '../../domain/generated/staff-api.ts';
import { toCents, toDollars } from '../../domain/pricing/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Db } from '../infra/db/database.ts';
import type { TicketRow } from '../modules/fulfilment/tables.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { storedOrderOf, type StoredOrder } from '../modules/orders/stored-order.ts';

export interface StoredTicket {
  stored: StoredOrder;
  row: Pick<TicketRow, 'acknowledged' | 'start_at' | 'history'>;
}

/** How many of a store's latest finished orders a search by name reads. */
const NAMES_SEARCHED = 1000;

/** Every read starts here, so none can reach another store's orders. */
function ticketsAt(db: Db, storeId: string) {
  return db
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'tickets.order_id')
    .selectAll('orders')
    .select(['tickets.acknowledged', 'tickets.start_at', 'tickets.history'])
    .where('tickets.store_id', '=', storeId);
}

type TicketQuery = ReturnType<typeof ticketsAt>;

const unfinished = (query: TicketQuery) => query.where('tickets.finished_at', 'is', null);
const lastFinished = (query: TicketQuery, count: number) =>
  query.where('tickets.finished_at', 'is not', null).orderBy('tickets.finished_at', 'desc').limit(count);

/** An order that moves between two of the queries is kept once, as the later query found it. */
async function readAll(...queries: TicketQuery[]): Promise<StoredTicket[]> {
  const found = new Map<string, StoredTicket>();
  for (const query of queries) {
    for (const row of await query.execute()) found.set(row.id, { stored: storedOrderOf(row), row });
  }
  return [...found.values()];
}

export async function loadTicket(db: Db, storeId: string, orderId: string): Promise<StoredTicket> {
  const [found] = await readAll(ticketsAt(db, storeId).where('tickets.order_id', '=', orderId));
  if (!found) throw new Refusal(404, 'order_not_found', "We couldn't find that order.");
  return found;
}

export function boardTickets(db: Db, storeId: string): Promise<StoredTicket[]> {
  const all = ticketsAt(db, storeId);
  const refunding = all.where((row) => row('tickets.refund_outstanding', '=', row.lit(1)));
  return readAll(unfinished(all), lastFinished(all, FINISHED_SHOWN), refunding);
}

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** By order number, by part of a phone number, or by part of a name. The newest come first. */
export async function searchTickets(db: Db, storeId: string, search: string): Promise<StoredTicket[]> {
  const term = search.trim().replace(/^#/, '');
  if (!term) return [];
  const all = ticketsAt(db, storeId);
  const newest = all.orderBy('orders.placed_at', 'desc').limit(FINISHED_SHOWN);
  const digits = /^[\d\s().+-]{4,}$/.test(term) ? term.replace(/\D/g, '').slice(-10) : '';
  const numbered = newest.where('orders.short_id', '=', term.toUpperCase());
  if (digits) return readAll(numbered, newest.where('orders.phone', 'like', `%${digits}%`));

  const exact = await readAll(numbered);
  if (exact.length > 0) return exact;
  return (await readAll(unfinished(all), lastFinished(all, NAMES_SEARCHED)))
    .filter(({ stored }) => folded(stored.receipt?.customer?.fullName ?? '').includes(folded(term)))
    .slice(0, FINISHED_SHOWN);
}

function refundableLines({ bill }: StoredOrder, order: Order): Ticket['refundable'] {
  const refunds = order.refunds ?? [];
  // A refund that names no lines was for everything.
  if (!bill || order.payment?.type !== 'cc' || refunds.some(({ line_ids }) => line_ids.length === 0)) return [];
  const refunded = new Set(refunds.flatMap(({ line_ids }) => line_ids));
  const paid = paidCentsByLine(
    bill,
    order.active_coupons.reduce((sum, { discount }) => sum + toCents(discount), 0),
  );
  const singles = order.items
    .filter((line) => !line.combo_id)
    .map(({ id, name, quantity }) => ({ id, name: `${quantity} × ${name}` }));
  return [...singles, ...order.combos]
    .map(({ id, name }) => ({ id, name, amount: toDollars(paid.get(id) ?? 0) }))
    .filter(({ id, amount }) => amount > 0 && !refunded.has(id));
}

export function presentTicket({ stored, row }: StoredTicket, store: Store): Ticket {
  const order = presentPlaced(stored, store);
  return {
    order,
    acknowledged: row.acknowledged === 1,
    start_timestamp: Math.floor(row.start_at / 1000),
    history: JSON.parse(row.history) as HistoryEntry[],
    refundable: refundableLines(stored, order),
  };
}
