import type { Order, StatusCode } from '../../domain/generated/order-api.ts';
import { releaseHold } from '../catalog/holds.ts';
import type { Db } from '../db/database.ts';
import { loadOrder, receiptOf, storedOrderOf, writeOrder, type Receipt, type StoredOrder } from './stored-order.ts';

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
  >
>;

/** A former member's order keeps what the kitchen and the driver need only until it is over. */
function withoutPerson(receipt: Receipt, status: StatusCode): Receipt {
  const { customer, ...nameless } = receipt;
  if (status !== 'completed' && status !== 'cancelled') return nameless;
  const { address, address2, zip, location, special_instructions, ...bare } = nameless;
  return { ...bare, fields: [], items: bare.items.map((line) => ({ ...line, notes: '' })) };
}

/** Nothing, if the order has changed since it was read. Cancelling gives back its slot, stock and coupon uses. */
export async function updatePlaced(
  trx: Db,
  stored: StoredOrder,
  change: PlacedChange,
): Promise<StoredOrder | undefined> {
  const { status_code: status = stored.status, ...facts } = change;
  const given = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
  const changed: Receipt = { ...receiptOf(stored), ...given };
  const receipt = changed.customer ? changed : withoutPerson(changed, status);
  const released = status === 'cancelled' ? stored.hold : undefined;
  const written = await writeOrder(trx, stored, {
    status,
    receipt: JSON.stringify(receipt),
    due_at: (receipt.due_timestamp ?? 0) * 1000,
    ...(released && { hold: null }),
  });
  if (!written) return undefined;
  if (released) await releaseHold(trx, released);
  return { ...stored, status, receipt, version: stored.version + 1, hold: released ? undefined : stored.hold };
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

async function forgetOwner(trx: Db, stored: StoredOrder | undefined): Promise<void> {
  if (!stored) return;
  const receipt = stored.receipt ? JSON.stringify(withoutPerson(stored.receipt, stored.status)) : null;
  if (await writeOrder(trx, stored, { member_id: null, phone: null, receipt })) return;
  await forgetOwner(trx, await loadOrder(trx, stored.id));
}

/** Deletes a member's carts, and leaves their orders in the books without their details. */
export async function forgetMember(trx: Db, memberId: string): Promise<void> {
  await trx.deleteFrom('orders').where('member_id', '=', memberId).where('receipt', 'is', null).execute();
  const rows = await trx.selectFrom('orders').selectAll().where('member_id', '=', memberId).execute();
  for (const row of rows) await forgetOwner(trx, storedOrderOf(row));
}
