import type { Job } from '../jobs.ts';

const BATCH = 1000;

/** Carts that are being paid for, and placed orders, have no expiry. */
const sweepCarts: Job = {
  name: 'sweep-carts',
  everyMs: 600_000,
  async run({ db }) {
    const now = Date.now();
    const batch = db.selectFrom('orders').select('id').where('expires_at', '<', now).limit(BATCH);
    // The expiry is checked again on the row itself, in case its diner has just come back.
    const sweep = db.deleteFrom('orders').where('id', 'in', batch).where('expires_at', '<', now);
    while ((await sweep.executeTakeFirst()).numDeletedRows > 0) await new Promise(setImmediate);
  },
};

export const orderJobs: Job[] = [sweepCarts];
