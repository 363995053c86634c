import { expect, test } from 'vitest';
import { dinerTotalCents } from '../../../../src/domain/pricing/order-total.ts';
import { fillCart } from '../../../support/carts.ts';
import { testItem, testStore } from '../../../support/catalog.ts';
import { checkOut } from './diner.ts';
import { planCheckouts } from './plans.ts';
import { openWorld } from './world.ts';

const count = process.env.DEEP ? 1000 : 36;
const seed = Number(process.env.FAULT_SEED ?? 5);
const onPostgres = Boolean(process.env.TEST_DATABASE_URL);
const DINERS_AT_ONCE = 12;
const STOCK = 5000;

const catalog = {
  stores: [testStore({ cards: ['visa'] })],
  menu: [testItem({ id: 'sub', price: 7.49, stock: STOCK })],
};
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function inParallel(items, work) {
  const results: any[] = [];
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: DINERS_AT_ONCE }, async () => {
      for (const [index, item] of queue) results[index] = await work(item);
    }),
  );
  return results;
}

/** Work that the settling jobs have yet to do: open attempts and refunds, and charges that they have not found. */
async function unsettled({ db, ledger }) {
  const attempts = await db.selectFrom('payment_attempts').select(['state', 'purchase_id']).execute();
  const found = new Set(attempts.map(({ purchase_id }) => purchase_id));
  return [
    ...attempts.filter(({ state }) => state === 'pending'),
    ...ledger.charges().filter(({ token }) => !found.has(token)),
    ...(await db.selectFrom('refunds').selectAll().where('state', '!=', 'succeeded').execute()),
  ];
}

test(
  `after ${count} checkouts under faults, the ledger and the orders agree to the cent`,
  { timeout: process.env.DEEP ? 3_000_000 : 240_000 },
  async () => {
    const world = await openWorld({ onPostgres, catalog });
    const { ledger, db } = world;
    const { plans, happenings } = planCheckouts({ count, seed, crashesDatabase: onPostgres });
    const carts = await inParallel(plans, async (plan) => {
      const wanted = { items: [{ id: 'sub', quantity: plan.quantity }], tip: { amount: plan.tipCents / 100 } };
      return { plan, cart: await fillCart(world.anyServer(), wanted) };
    });

    const checkouts = await inParallel(carts, async ({ plan, cart }) => ({
      plan,
      cart,
      ...(await checkOut(world, cart, plan)),
    }));
    await world.calm();
    await expect.poll(() => unsettled(world), { timeout: 120_000, interval: 200 }).toEqual([]);
    await world.calm();

    const placed = checkouts.filter(({ toldPlaced }) => toldPlaced);
    for (const { plan, cart, cardTokens, orderTokens, toldPlaced } of checkouts) {
      const story = JSON.stringify(plan);
      const purchases = cardTokens.map((token) =>
        ledger.ofCard(token).filter(({ transaction_type }) => transaction_type === 'Purchase'),
      );
      expect(
        purchases.filter(({ length }) => length > 1),
        `A card was sent twice: ${story}`,
      ).toEqual([]);
      const standing = purchases.flat().map(ledger.balanceOf).filter(Boolean);
      expect(standing, story).toEqual(toldPlaced ? [dinerTotalCents(cart)] : []);
      expect(orderTokens, story).toHaveLength(toldPlaced ? 1 : 0);

      const { body: order } = await world
        .anyServer()
        .get(`/orders/${cart.id}${toldPlaced ? `?token=${orderTokens[0]}` : ''}`);
      expect([order.status_code, Boolean(order.payment_pending)], story).toEqual([
        toldPlaced ? 'received' : 'open',
        false,
      ]);
      if (toldPlaced) expect(order.payment.amount, story).toBe(standing[0] / 100);
    }

    const ordered = sum(placed.map(({ cart }) => dinerTotalCents(cart)));
    expect(ledger.balance()).toBe(ordered);
    expect(await db.selectFrom('tickets').selectAll().execute()).toHaveLength(placed.length);
    const { remaining } = await db.selectFrom('stock_levels').selectAll().executeTakeFirstOrThrow();
    expect(remaining).toBe(STOCK - sum(placed.map(({ plan }) => plan.quantity)));
    expect(
      happenings.filter((happening) => !world.tally[happening]),
      'faults that never struck',
    ).toEqual([]);

    const charges = ledger.charges().length;
    const figures = {
      seed,
      checkouts: count,
      orders: placed.length,
      charges,
      reversed: charges - placed.length,
      ordered,
      charged: ledger.balance(),
    };
    if (process.env.DEEP) console.log(onPostgres ? 'PostgreSQL, two processes' : 'SQLite', figures, world.tally);
  },
);
