import { latestPlausible } from '../../infra/clock.ts';
import type { Job } from '../../infra/jobs.ts';
import { UNATTENDED_AFTER_MS } from './tickets.ts';

/** An order and its ticket read the clock at most this far apart. */
const PLACING_MS = 5000;

/** After the clock is stepped back, an order that was to be started as soon as it was placed is to be started now. */
export const restartTicketWaits: Job = {
  name: 'restart-ticket-waits',
  everyMs: 5000,
  async run({ db }) {
    const now = Date.now();
    const ahead = db
      .selectFrom('orders')
      .innerJoin('tickets', 'tickets.order_id', 'orders.id')
      .select('orders.id')
      .where('orders.placed_at', '>', latestPlausible(now))
      .where('tickets.start_at', '>', latestPlausible(now))
      .where((row) => row('tickets.start_at', '<=', row('orders.placed_at', '+', PLACING_MS)));
    if (!(await ahead.executeTakeFirst())) return;
    await db
      .updateTable('tickets')
      .set((row) => ({
        start_at: now,
        escalate_at: row
          .case()
          .when('escalate_at', '>', now)
          .then(now + UNATTENDED_AFTER_MS)
          .else(row.ref('escalate_at'))
          .end(),
      }))
      .where('order_id', 'in', ahead)
      .execute();
  },
};
