import { hash } from 'node:crypto';
import { nextCheck } from '../../../domain/paying/attempts.ts';
import { idRangeOf } from '../../../domain/reference.ts';
import { DAY_MS } from '../../../domain/time/calendar.ts';
import { inBatches } from '../../infra/db/batches.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared } from '../../infra/db/prepared.ts';
import type { Job } from '../../infra/jobs.ts';
import type { Services } from '../../infra/services.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { AttemptRow } from './tables.ts';

const KEEP_UNPLACED_MS = 30 * DAY_MS;

/** The key opens the order, so only its digest is kept. Hex, since some gateways take letters and digits only. */
export function attemptIdOf(orderId: string, key: string): string {
  return hash('sha256', JSON.stringify([orderId, key]), 'hex').slice(0, 32);
}

const selectAttempt = prepared((db, { id }: { id: string }) =>
  db.selectFrom('payment_attempts').selectAll().where('id', '=', id),
);

export async function loadAttempt(db: Db, id: string): Promise<AttemptRow | undefined> {
  return (await selectAttempt(db, { id })).rows[0];
}

export async function loadAttempts(db: Db, ids: string[]): Promise<AttemptRow[]> {
  const rows: AttemptRow[] = [];
  for (const batch of inBatches(ids))
    rows.push(...(await db.selectFrom('payment_attempts').selectAll().where('id', 'in', batch).execute()));
  return rows;
}

/** The oldest first. */
export function cardAttemptsOf(db: Db, orderId: string): Promise<AttemptRow[]> {
  const attempts = db.selectFrom('payment_attempts').selectAll().where('card_token', 'is not', null);
  return attempts.where('order_id', '=', orderId).orderBy('started_at').execute();
}

/** By their order's reference. They outlast a cart. */
export async function attemptIdsWithReference(db: Db, reference: string): Promise<string[]> {
  const attempts = db.selectFrom('payment_attempts').select('id').where('card_token', 'is not', null);
  const rows = await attempts.where((row) => row.between('order_id', ...idRangeOf(reference))).execute();
  return rows.map(({ id }) => id);
}

export function pendingAttempts(db: Db, limit: number): Promise<AttemptRow[]> {
  const unsettled = db.selectFrom('payment_attempts').selectAll().where('check_at', 'is not', null);
  return unsettled.where('state', '=', 'pending').orderBy('check_at').limit(limit).execute();
}

/** The attempts that paid for orders by card. */
export function chargesOf(db: Db, orderIds: string[]): Promise<AttemptRow[]> {
  return db
    .selectFrom('payment_attempts')
    .selectAll()
    .where('order_id', 'in', orderIds)
    .where('card_token', 'is not', null)
    .where('state', '=', 'placed')
    .execute();
}

export const chargeOf = async (db: Db, orderId: string): Promise<AttemptRow | undefined> =>
  (await chargesOf(db, [orderId]))[0];

const insertAttempt = prepared((db, attempt: AttemptRow) =>
  db
    .insertInto('payment_attempts')
    .values(attempt)
    .onConflict((conflict) => conflict.column('id').doNothing()),
);

/** Says whether the key was still unused. */
export async function addAttempt({ db }: Work, attempt: AttemptRow): Promise<boolean> {
  return Boolean((await insertAttempt(db, attempt)).numAffectedRows);
}

/** Says whether the attempt was still as it was read. Of all who learn an outcome, only one gets to act on it. */
export async function updateAttempt({ db }: Work, before: AttemptRow, after: AttemptRow): Promise<boolean> {
  const { state, stage, intent_id, purchase_id, doubt, caller, error, message, check_at, card_type, last_four } = after;
  const { numUpdatedRows } = await db
    .updateTable('payment_attempts')
    .set({ state, stage, intent_id, purchase_id, doubt, caller, error, message, check_at, card_type, last_four })
    .where((row) =>
      row.and({
        id: before.id,
        state: before.state,
        stage: before.stage,
        intent_id: before.intent_id,
        purchase_id: before.purchase_id,
        doubt: before.doubt,
      }),
    )
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Those with a diner waiting come before those that are only being watched. */
export function dueAttempts(db: Db, limit: number): Promise<AttemptRow[]> {
  const due = db.selectFrom('payment_attempts').selectAll().where('check_at', '<=', Date.now());
  return due.orderBy('started_at', 'desc').limit(limit).execute();
}

export async function countUnsettledAttempts(db: Db): Promise<number> {
  const attempts = db.selectFrom('payment_attempts').select(db.fn.countAll<number>().as('count'));
  return (await attempts.where('check_at', 'is not', null).executeTakeFirstOrThrow()).count;
}

/** Says whether this process is the one to make the check that is due. */
export async function claimCheck({ db, settings }: Services, attempt: AttemptRow): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('payment_attempts')
    .set({ check_at: nextCheck(attempt.started_at, Date.now(), settings.payments.outcomeTimeoutMs) })
    .where('id', '=', attempt.id)
    .where('check_at', '=', attempt.check_at)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Attempts that moved money, or may have, are kept for the books. */
export const sweepAttempts: Job = {
  name: 'sweep-attempts',
  everyMs: 3_600_000,
  run: ({ db }) =>
    db
      .deleteFrom('payment_attempts')
      .where('error', 'is not', null)
      .where('started_at', '<', Date.now() - KEEP_UNPLACED_MS)
      .where('purchase_id', 'is', null)
      .where('doubt', 'is', null)
      .where('check_at', 'is', null)
      .execute(),
};
