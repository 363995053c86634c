import type { Amounts } from '../../../domain/fulfilment/drop-units.ts';
import type { Order } from '../../../domain/generated/order-api.ts';
import type { Db } from '../../infra/db/database.ts';
import { isPostgres } from '../../infra/db/dialect.ts';
import { prepared } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import { isForgotten, receiptColumns, withoutPerson } from './former-members.ts';
import { orderNotFound } from './refusals.ts';
import {
  billOf,
  ORDER_COLUMNS,
  receiptOf,
  storedOrderOf,
  writeOrder,
  type Receipt,
  type StoredOrder,
} from './stored-order.ts';

export type PlacedChange = Partial<
  Pick<
    Order,
    | 'status_code'
    | 'due_timestamp'
    | 'order_date'
    | 'eta'
    | 'time'
    | 'delayed'
    | 'arrived_timestamp'
    | 'cancel_reason'
    | 'refunds'
    | 'settled_refund_ids'
    | 'earned_at_till'
    | 'courier'
  > &
    Amounts
>;

/** Changes an order that this work has locked, and raises its version by one. */
export async function amendPlaced({ db }: Work, stored: StoredOrder, change: PlacedChange): Promise<StoredOrder> {
  const { status_code: status = stored.status, ...facts } = change;
  const given = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
  const changed: Receipt = { ...receiptOf(stored), ...given };
  const receipt = isForgotten(changed) ? withoutPerson(changed, status) : changed;
  // A bill by lines is read with the help of the receipt as it was placed.
  const bill = change.dropped ? billOf(stored) : stored.bill;
  const written = await writeOrder(db, stored, {
    status,
    ...receiptColumns(receipt, { hold: stored.hold, status }),
    ...(change.dropped && { bill: JSON.stringify(bill) }),
    due_at: (receipt.due_timestamp ?? 0) * 1000,
  });
  if (!written) throw new Error('The order changed while it was locked.');
  return { ...stored, status, receipt, bill, version: stored.version + 1 };
}

const selectLocked = prepared((db, { id }: { id: string }) => {
  const order = db.selectFrom('orders').select(ORDER_COLUMNS).where('id', '=', id);
  return isPostgres(db) ? order.forUpdate() : order;
});

/** The order as it stands, which no other work can change until this one ends. */
export async function lockOrder({ db }: Work, id: string): Promise<StoredOrder> {
  const [row] = (await selectLocked(db, { id })).rows;
  if (!row) throw orderNotFound();
  return storedOrderOf(row);
}

export async function clearHold({ db }: Work, id: string): Promise<void> {
  await db.updateTable('orders').set({ hold: null }).where('id', '=', id).execute();
}

export async function readShortIds(db: Db, ids: string[]): Promise<string[]> {
  const rows = await db.selectFrom('orders').select('short_id').where('id', 'in', ids).execute();
  return rows.flatMap(({ short_id }) => short_id ?? []);
}

export async function hasDemoOrders(db: Db): Promise<boolean> {
  const demo = db.selectFrom('orders').select('placed_at').where('is_demo', 'is not', null);
  return (await demo.orderBy('placed_at').limit(1).executeTakeFirst()) !== undefined;
}

/** A member's placed orders, newest first. */
export async function memberOrders(
  db: Db,
  memberId: string,
  { limit, offset }: { limit: number; offset: number },
): Promise<StoredOrder[]> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where('member_id', '=', memberId)
    .where('placed_at', 'is not', null)
    .orderBy('placed_at', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(storedOrderOf);
}
