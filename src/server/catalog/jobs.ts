import { DAY_MS, MINUTE_MS } from '../../domain/time/calendar.ts';
import type { Job } from '../jobs.ts';

export const catalogJobs: Job[] = [
  {
    name: 'sweep-slots',
    everyMs: 60 * MINUTE_MS,
    run: ({ db }) =>
      db
        .deleteFrom('slot_bookings')
        .where('slot_at', '<', Date.now() - DAY_MS)
        .execute(),
  },
];
