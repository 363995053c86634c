import { DAY_MS } from '../../domain/time/calendar.ts';
import type { Job } from '../jobs.ts';
import type { Services } from '../services.ts';
import { advanceRefunds } from './send-refunds.ts';
import { checkAttempt } from './settle.ts';
import { nextCheck } from './shop-gateway.ts';
import type { AttemptRow } from './tables.ts';

const BATCH = 50;
const KEEP_UNPLACED_MS = 30 * DAY_MS;

/** One that fails must not hold up the others. It stays due, or comes due again. */
async function runEach<Task>({ log }: Services, tasks: Task[], run: (task: Task) => Promise<void>) {
  await Promise.all(tasks.map((task) => run(task).catch((err: unknown) => log.error({ err }, 'settling failed'))));
}

async function claimAndCheck(services: Services, attempt: AttemptRow): Promise<void> {
  const { numUpdatedRows } = await services.db
    .updateTable('payment_attempts')
    .set({ check_at: nextCheck(services, attempt.started_at) })
    .where('id', '=', attempt.id)
    .where('check_at', '=', attempt.check_at)
    .executeTakeFirst();
  if (numUpdatedRows > 0) await checkAttempt(services, attempt);
}

async function settlePayments(services: Services): Promise<void> {
  const due = services.db.selectFrom('payment_attempts').selectAll().where('check_at', '<=', Date.now());
  // Those with a diner waiting come before those that are only being watched.
  const attempts = await due.orderBy('started_at', 'desc').limit(BATCH).execute();
  await runEach(services, attempts, (attempt) => claimAndCheck(services, attempt));
}

async function settleRefunds(services: Services): Promise<void> {
  const due = services.db.selectFrom('refunds').select('attempt_id').where('check_at', '<=', Date.now());
  const refunds = await due.orderBy('check_at').limit(BATCH).execute();
  const charges = new Set(refunds.map(({ attempt_id }) => attempt_id));
  await runEach(services, [...charges], (attemptId) => advanceRefunds(services, attemptId));
}

/** Attempts that moved money are kept for the books. */
function sweepAttempts({ db }: Services) {
  return db
    .deleteFrom('payment_attempts')
    .where('error', 'is not', null)
    .where('started_at', '<', Date.now() - KEEP_UNPLACED_MS)
    .where('purchase_id', 'is', null)
    .where('check_at', 'is', null)
    .execute();
}

export const paymentJobs: Job[] = [
  { name: 'settle-payments', everyMs: 500, run: settlePayments },
  { name: 'settle-refunds', everyMs: 1000, run: settleRefunds },
  { name: 'sweep-attempts', everyMs: 3_600_000, run: sweepAttempts },
];
