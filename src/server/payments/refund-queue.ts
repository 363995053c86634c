import { randomUUID } from 'node:crypto';
import type { OrderRefund } from '../../domain/generated/order-api.ts';
import { toDollars } from '../../domain/pricing/money.ts';
import type { Db } from '../db/database.ts';
import { isPostgres } from '../db/dialect.ts';
import { updatePlaced } from '../orders/placed.ts';
import { loadOrder, type StoredOrder } from '../orders/stored-order.ts';
import type { AttemptRow, RefundRow } from './tables.ts';

export function refundsOf(db: Db, attemptId: string): Promise<RefundRow[]> {
  return db.selectFrom('refunds').selectAll().where('attempt_id', '=', attemptId).orderBy('sequence').execute();
}

export const lineIdsOf = (refund: RefundRow) => JSON.parse(refund.line_ids) as string[];

export async function queueRefund(
  trx: Db,
  attempt: AttemptRow,
  earlier: RefundRow[],
  { key, cents, lineIds = [] }: { key: string; cents: number; lineIds?: string[] },
): Promise<void> {
  await trx
    .insertInto('refunds')
    .values({
      id: randomUUID(),
      attempt_id: attempt.id,
      sequence: earlier.length + 1,
      key,
      cents,
      line_ids: JSON.stringify(lineIds),
      // A void costs no fee and leaves no trace on a statement, but only undoes a whole purchase.
      method: cents === attempt.cents ? 'void' : 'credit',
      state: 'queued',
      sends: 0,
      check_at: Date.now(),
    })
    .execute();
}

/** Changes to one order's refunds take turns. SQLite runs one writer at a time anyway. */
export async function lockOrder(trx: Db, orderId: string): Promise<void> {
  if (isPostgres(trx)) await trx.selectFrom('orders').select('id').where('id', '=', orderId).forUpdate().execute();
}

function presentRefund(refund: RefundRow): OrderRefund {
  const state = refund.state === 'queued' || refund.state === 'sent' ? 'pending' : refund.state;
  return { id: refund.id, amount: toDollars(refund.cents), state, line_ids: lineIdsOf(refund) };
}

/** Copies the refunds onto the placed order, which `trx` has locked. */
export async function showRefunds(trx: Db, attempt: AttemptRow): Promise<StoredOrder> {
  const refunds = (await refundsOf(trx, attempt.id)).map(presentRefund);
  const stored = await loadOrder(trx, attempt.order_id);
  const updated = stored && (await updatePlaced(trx, stored, { refunds }));
  if (!updated) throw new Error('The order changed while it was locked.');
  return updated;
}
