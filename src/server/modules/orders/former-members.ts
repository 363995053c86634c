// What an order keeps of a member who has deleted their account.
import type { StatusCode } from '../../../domain/generated/order-api.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import { loadOrder, storedOrderOf, writeOrder, type Receipt, type StoredOrder } from './stored-order.ts';
import type { OrderRow } from './tables.ts';

/** Every order is placed with an email, and loses it only with its member. */
export const isForgotten = ({ customer }: Pick<Receipt, 'customer'>): boolean => !customer?.email;

/** What the kitchen and the driver need is kept only until the order is over. */
export function withoutPerson(receipt: Receipt, status: StatusCode): Receipt {
  if (status !== 'completed' && status !== 'cancelled') {
    return { ...receipt, customer: receipt.customer && { ...receipt.customer, email: '' } };
  }
  const { customer, address, address2, zip, location, special_instructions, ...bare } = receipt;
  return { ...bare, fields: [], items: bare.items.map((line) => ({ ...line, notes: '' })) };
}

/** The phone has a column of its own, for the board's search, and must not outlast the receipt's. */
export function receiptColumns(receipt: Receipt): Partial<OrderRow> {
  return { receipt: JSON.stringify(receipt), ...(!receipt.customer && { phone: null }) };
}

async function forgetOwner(db: Db, stored: StoredOrder | undefined): Promise<void> {
  if (!stored) return;
  const columns = stored.receipt && receiptColumns(withoutPerson(stored.receipt, stored.status));
  if (await writeOrder(db, stored, { member_id: null, ...columns })) return;
  await forgetOwner(db, await loadOrder(db, stored.id));
}

/** Deletes a member's carts, and leaves their orders in the books without their details. */
export async function forgetMember({ db }: Work, memberId: string): Promise<void> {
  await db.deleteFrom('orders').where('member_id', '=', memberId).where('receipt', 'is', null).execute();
  const rows = await db.selectFrom('orders').selectAll().where('member_id', '=', memberId).execute();
  for (const row of rows) await forgetOwner(db, storedOrderOf(row));
}
