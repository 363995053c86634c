import { latestPlausible } from '../infra/clock.ts';
import type { Job } from '../infra/jobs.ts';
import { startTicketsAt } from '../modules/fulfilment/tickets.ts';

/** An order and its ticket read the clock at most this far apart. */
const PLACING_MS = 5000;
const BATCH = 1000;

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
    const ids = (await ahead.limit(BATCH).execute()).map(({ id }) => id);
    if (ids.length > 0) await startTicketsAt(db, ids, now);
  },
};
