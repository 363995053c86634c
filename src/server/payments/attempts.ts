import { hash } from 'node:crypto';
import type { Db } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { AttemptRow } from './tables.ts';

/** The key opens the order, so only its digest is kept. Hex, since some gateways take letters and digits only. */
export function attemptIdOf(orderId: string, key: string): string {
  return hash('sha256', JSON.stringify([orderId, key]), 'hex').slice(0, 32);
}

export function loadAttempt(db: Db, id: string): Promise<AttemptRow | undefined> {
  return db.selectFrom('payment_attempts').selectAll().where('id', '=', id).executeTakeFirst();
}

type NewAttempt = Pick<AttemptRow, 'id' | 'order_id' | 'state' | 'cents' | 'started_at'> & Partial<AttemptRow>;

const insertAttempt = prepared((db, attempt: NewAttempt) =>
  db
    .insertInto('payment_attempts')
    .values(attempt)
    .onConflict((conflict) => conflict.column('id').doNothing()),
);

/** Says whether the key was still unused. */
export async function recordAttempt(db: Db, attempt: NewAttempt): Promise<boolean> {
  return Boolean((await insertAttempt(db, attempt)).numAffectedRows);
}

/** Says whether the attempt was still as it was read. Of all who learn an outcome, only one gets to act on it. */
export async function moveAttempt(db: Db, attempt: AttemptRow, change: Partial<AttemptRow>): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('payment_attempts')
    .set(change)
    .where('id', '=', attempt.id)
    .where('state', '=', attempt.state)
    .where('purchase_id', 'is', null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
