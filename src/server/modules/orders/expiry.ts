import type { Cart } from '../../../domain/ordering/cart.ts';
import { DAY_MS } from '../../../domain/time/calendar.ts';
import type { Job } from '../../infra/jobs.ts';

const EMPTY_CART_DAYS = 1;
const FILLED_CART_DAYS = 30;
const SWEEP_MS = 600_000;

/** Every visit to a store's page opens a cart, so empty ones go soon. */
export function cartExpiry(cart: Cart, now: number): number {
  // Rounded up, it stays the same from one edit to the next, so that PostgreSQL can leave the row's indexes alone.
  const touched = Math.ceil(now / SWEEP_MS) * SWEEP_MS;
  return touched + (cart.entries.length === 0 ? EMPTY_CART_DAYS : FILLED_CART_DAYS) * DAY_MS;
}

const BATCH = 1000;

/** Carts that are being paid for, and placed orders, have no expiry. */
export const sweepCarts: Job = {
  name: 'sweep-carts',
  everyMs: SWEEP_MS,
  async run({ db }) {
    const now = Date.now();
    const batch = db.selectFrom('orders').select('id').where('expires_at', '<', now).limit(BATCH);
    // The expiry is checked again on the row itself, in case its diner has just come back.
    const sweep = db.deleteFrom('orders').where('id', 'in', batch).where('expires_at', '<', now);
    while ((await sweep.executeTakeFirst()).numDeletedRows > 0) await new Promise(setImmediate);
  },
};
