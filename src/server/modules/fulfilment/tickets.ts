import type { Insertable } from 'kysely';
import { phoneKey } from '../../../domain/contact.ts';
import type { Order } from '../../../domain/generated/order-api.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { DAY_MS, MINUTE_MS } from '../../../domain/time/calendar.ts';
import { formatClock } from '../../../domain/time/clock-labels.ts';
import { leadMinutes } from '../../../domain/time/slots.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import type { Db } from '../../infra/db/database.ts';
import { preparedWrite } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { FulfilmentTables, TicketChange } from './tables.ts';

export const UNATTENDED_AFTER_MS = 5 * MINUTE_MS;

const insertTicket = preparedWrite((db, row: Insertable<FulfilmentTables['tickets']>) =>
  db.insertInto('tickets').values(row),
);

/** An order for later is started one lead time before it is due. */
export function startTime(order: Order, now: number): number {
  if (order.ordering_for === 'now' || order.due_timestamp === undefined) return now;
  const lead = leadMinutes({ store: order.restaurant }, order.type);
  return Math.max(now, order.due_timestamp * 1000 - lead * MINUTE_MS);
}

function owingPhone({ payment, customer }: Order): string | null {
  return payment?.type === 'pip' && customer ? phoneKey(customer.phone) : null;
}

/** Puts a new order on its store's board. */
export async function openTicket({ db }: Work, order: Order, change: TicketChange): Promise<void> {
  const startAt = startTime(order, Date.now());
  await insertTicket(db, {
    order_id: order.id,
    store_id: order.restaurant.id,
    owing_phone: owingPhone(order),
    start_at: startAt,
    acknowledged: 0,
    escalate_at: startAt + UNATTENDED_AFTER_MS,
    refund_outstanding: 0,
    history: '[]',
    ...change,
  });
}

const writeTicket = preparedWrite((db, { orderId, ...change }: TicketChange & { orderId: string }) =>
  db.updateTable('tickets').set(change).where('order_id', '=', orderId),
);

/** It belongs in the work that has raised the order's version, which keeps other writers out. */
export async function updateTicket({ db }: Work, orderId: string, change: TicketChange): Promise<void> {
  await writeTicket(db, { orderId, ...change });
}

export const SEEN: TicketChange = { acknowledged: 1, escalate_at: null };

export const unseenFrom = (time: number): TicketChange => ({
  acknowledged: 0,
  escalate_at: time + UNATTENDED_AFTER_MS,
});

export const finishedAt = (now: number): TicketChange => ({ finished_at: now, escalate_at: null, owing_phone: null });

export const reopened = (order: Order): TicketChange => ({ finished_at: null, owing_phone: owingPhone(order) });

interface Delay {
  order: Pick<Order, 'due_timestamp' | 'delayed' | 'order_date' | 'time' | 'eta'>;
  ticket?: TicketChange;
}

/** What a later due time changes. */
export function delayTo(order: Order, dueAt: number, now: number): Delay {
  const earliest = Math.max(now, (order.due_timestamp ?? 0) * 1000);
  if (dueAt <= earliest || dueAt > earliest + DAY_MS) {
    throw new Refusal(422, 'invalid_time', 'The new time must be later than now and the old time, by a day at most.');
  }
  const delayed = { due_timestamp: dueAt / 1000, delayed: true };
  if (order.ordering_for === 'now') return { order: delayed };

  const { date, minutes } = localTime(order.restaurant.tz, dueAt);
  const rescheduled = { ...delayed, order_date: date, time: minutes, eta: formatClock(minutes) };
  const startAt = startTime({ ...order, ...delayed }, now);
  if (order.status_code !== 'received' || startAt <= now) return { order: rescheduled };
  // It goes back among the scheduled orders, and has to call for staff again when its time comes.
  return { order: rescheduled, ticket: { start_at: startAt, ...unseenFrom(startAt) } };
}

export async function storesWithUnattended(db: Db, now: number): Promise<string[]> {
  // With `distinct`, SQLite reads every ticket there has ever been, in the order of their stores.
  const rows = await db.selectFrom('tickets').select('store_id').where('escalate_at', '<=', now).execute();
  return [...new Set(rows.map(({ store_id }) => store_id))];
}

/** The ids of a store's overlooked orders. Each is given to one caller only. */
export async function claimUnattended({ db }: Work, storeId: string, now: number): Promise<string[]> {
  const claimed = await db
    .updateTable('tickets')
    .set({ escalate_at: null })
    .where('store_id', '=', storeId)
    .where('escalate_at', '<=', now)
    .returning('order_id')
    .execute();
  return claimed.map(({ order_id }) => order_id);
}

/** One that was still to be escalated gets its full time from then. */
export async function startTicketsAt(db: Db, orderIds: string[], time: number): Promise<void> {
  await db
    .updateTable('tickets')
    .set((row) => ({
      start_at: time,
      escalate_at: row
        .case()
        .when('escalate_at', '>', time)
        .then(time + UNATTENDED_AFTER_MS)
        .else(row.ref('escalate_at'))
        .end(),
    }))
    .where('order_id', 'in', orderIds)
    .execute();
}
