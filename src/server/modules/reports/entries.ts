// The journal. An order's work only adds rows of its own here, so it never waits for another's.
import { funnelLines } from '../../../domain/reports/funnel-lines.ts';
import type { Line } from '../../../domain/reports/lines.ts';
import { paymentLine, type Payment } from '../../../domain/reports/payment-lines.ts';
import type { Booking, Posting } from '../../../domain/reports/postings.ts';
import { inBatches } from '../../infra/db/batches.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared, preparedWrite } from '../../infra/db/prepared.ts';
import { isAmong, listOf, type List } from '../../infra/db/shared-read.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { BookEntryRow } from './tables.ts';

export type EntryPlace = Pick<BookEntryRow, 'source_id' | 'store_id' | 'day' | 'at'>;

export function entryOf(place: EntryPlace, name: string, lines: Line[]): BookEntryRow {
  return { name, is_summed: 0, booking: null, payment: null, lines: JSON.stringify(lines), ...place };
}

/** `earlier` is how many postings the order has already. */
export function postingEntries(order: Omit<EntryPlace, 'day'>, postings: Posting[], earlier = 0): BookEntryRow[] {
  return postings.map(({ day, lines, booking }, index) => ({
    ...entryOf({ day, ...order }, `order ${earlier + index}`, lines),
    booking: JSON.stringify(booking),
  }));
}

export function paymentEntry(payment: Payment, store_id: string, day: number): BookEntryRow {
  const place = { source_id: payment.orderId, store_id, day, at: payment.at };
  return { ...entryOf(place, payment.id, [paymentLine(payment)]), payment: JSON.stringify(payment) };
}

/** For a cart that had taken `before` steps of the funnel, and has now taken `after`. */
export const funnelEntry = (cart: EntryPlace, before: number, after: number): BookEntryRow =>
  entryOf(cart, `funnel ${after}`, funnelLines(before, after));

const insertion = (db: Db, entries: BookEntryRow | BookEntryRow[]) =>
  db
    .insertInto('book_entries')
    .values(entries)
    .onConflict((conflict) => conflict.doNothing());

const insertEntry = preparedWrite((db, entry: BookEntryRow) => insertion(db, entry));

/** One that is there already stays as it is. */
export async function addEntries({ db }: Work, entries: BookEntryRow[]): Promise<void> {
  if (entries[0] && entries.length === 1) await insertEntry(db, entries[0]);
  else for (const batch of inBatches(entries)) await insertion(db, batch).execute();
}

const numberOf = ({ name }: { name: string }): number => Number(name.split(' ')[1]);

const selectPostings = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('book_entries')
    .select(['name', 'day', 'lines', 'booking'])
    .where('source_id', '=', id)
    .where('booking', 'is not', null),
);

/** Oldest first. */
export async function readPostings(db: Db, orderId: string): Promise<Posting[]> {
  const { rows } = await selectPostings(db, { id: orderId });
  return rows
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map(({ day, lines, booking }) => ({
      day,
      lines: JSON.parse(lines) as Line[],
      booking: JSON.parse(booking ?? '') as Booking,
    }));
}

const selectFunnelEntries = prepared((db, { ids }: { ids: List }) =>
  db
    .selectFrom('book_entries')
    .select(['source_id', 'name'])
    .where(isAmong(db, 'source_id', ids))
    .where('name', 'like', 'funnel %'),
);

/** How many steps of the funnel each cart has taken, where it has taken any. */
export async function readFunnelSteps(db: Db, cartIds: string[]): Promise<Map<string, number>> {
  const { rows } = await selectFunnelEntries(db, { ids: listOf(db, cartIds) });
  return new Map(rows.sort((a, b) => numberOf(a) - numberOf(b)).map((row) => [row.source_id, numberOf(row)]));
}

/** The store under which a source was entered, which outlasts a cart. */
export async function storeOfSource(db: Db, sourceId: string): Promise<string | undefined> {
  const entries = db.selectFrom('book_entries').select('store_id').where('source_id', '=', sourceId);
  return (await entries.limit(1).executeTakeFirst())?.store_id;
}

export async function readEntriesOfDay(
  db: Db,
  day: number,
  storeId: string,
): Promise<{ sourceId: string; lines: Line[] }[]> {
  const entries = db.selectFrom('book_entries').select(['source_id', 'lines']);
  const rows = await entries.where('day', '=', day).where('store_id', '=', storeId).execute();
  return rows.map(({ source_id, lines }) => ({ sourceId: source_id, lines: JSON.parse(lines) as Line[] }));
}
