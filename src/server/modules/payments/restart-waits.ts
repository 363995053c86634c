import { latestPlausible } from '../../infra/clock.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Job } from '../../infra/jobs.ts';

async function restartAttempts(db: Db, now: number): Promise<void> {
  const latest = latestPlausible(now);
  const ahead = db
    .selectFrom('payment_attempts')
    .select('id')
    .where('check_at', '>', latest)
    .where('started_at', '>', latest);
  if (!(await ahead.executeTakeFirst())) return;
  await db
    .updateTable('payment_attempts')
    .set({ started_at: now, check_at: now })
    .where('id', 'in', ahead)
    .where('check_at', 'is not', null)
    .execute();
}

/** A decline counts against its cart and its address for an hour from its start. */
async function restartDeclines(db: Db, now: number): Promise<void> {
  const ahead = db
    .selectFrom('payment_attempts')
    .select('id')
    .where('error', 'is not', null)
    .where('started_at', '>', latestPlausible(now));
  if (!(await ahead.executeTakeFirst())) return;
  await db.updateTable('payment_attempts').set({ started_at: now }).where('id', 'in', ahead).execute();
}

async function restartRefunds(db: Db, now: number): Promise<void> {
  const latest = latestPlausible(now);
  const ahead = db
    .selectFrom('refunds')
    .select('id')
    .where('check_at', '>', latest)
    .where((row) => row('sent_at', '>', latest).or('sent_at', 'is', null));
  if (!(await ahead.executeTakeFirst())) return;
  await db
    .updateTable('refunds')
    .set((row) => ({
      check_at: now,
      sent_at: row.case().when('sent_at', '>', now).then(now).else(row.ref('sent_at')).end(),
    }))
    .where('id', 'in', ahead)
    .where('check_at', 'is not', null)
    .execute();
}

/** After the clock is stepped back, a payment's wait that seems to begin in the future begins now. */
export const restartPaymentWaits: Job = {
  name: 'restart-payment-waits',
  everyMs: 5000,
  async run({ db }) {
    await restartAttempts(db, Date.now());
    await restartDeclines(db, Date.now());
    await restartRefunds(db, Date.now());
  },
};
