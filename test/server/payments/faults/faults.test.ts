import { expect, test } from 'vitest';
import { dinerTotalCents } from '../../../../src/domain/pricing/order-total.ts';
import { fillCart } from '../../../support/carts.ts';
import { testItem, testStore } from '../../../support/catalog.ts';
import { GATEWAYS, idOf, purchasesBy } from '../../../support/gateways.ts';
import { checkBooks } from './books.ts';
import { lastStatusOf, workOrder } from './counter.ts';
import { checkOut } from './diner.ts';
import { CODE, countedUses, offersFor, usesOn } from './offers.ts';
import { workOffReviews } from './operator.ts';
import { planCheckouts } from './plans.ts';
import { openProgramme, REWARD, REWARD_HAPPENINGS } from './rewards.ts';
import { openWorld } from './world.ts';

const count = Number(process.env.FAULT_CHECKOUTS ?? (process.env.DEEP ? 1000 : 36));
const seed = Number(process.env.FAULT_SEED ?? 5);
const onPostgres = Boolean(process.env.TEST_DATABASE_URL);
const gateways = onPostgres && !process.env.DEEP ? GATEWAYS.filter((name) => name === 'spreedly') : GATEWAYS;
const DINERS_AT_ONCE = 12;
const STOCK = 5000;
const ALSO_MET = ['total changed', 'code used up', ...REWARD_HAPPENINGS];

const offers = offersFor(count);
const catalog = {
  offers,
  stores: [testStore({ cards: ['visa'], taxes: [{ name: 'Meals tax', type: 'tax', percent: 6.25 }] })],
  menu: [testItem({ id: 'sub', price: 7.49, stock: STOCK }), testItem({ id: 'cola', price: 2.25 })],
};
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const keptCents = (order) =>
  dinerTotalCents(order) - sum((order.refunds ?? []).map(({ amount }) => Math.round(amount * 100)));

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
async function unsettled({ db, ledger, standIn }) {
  const attempts = await db.selectFrom('payment_attempts').select(['state', 'purchase_id']).execute();
  const found = new Set(attempts.map(({ purchase_id }) => purchase_id));
  return [
    ...attempts.filter(({ state }) => state === 'pending'),
    ...ledger.charges().filter((charge) => !found.has(idOf(charge))),
    ...standIn.openPurchases(),
    ...(await db.selectFrom('refunds').selectAll().where('state', '!=', 'succeeded').execute()),
  ];
}

/** Every webhook comes once more, newest first. On a busy machine a look-up may time out, and Stripe then sends again. */
async function repeatWebhooks({ standIn: { sandbox }, anyServer }) {
  async function deliver(event, tries = 3) {
    const status = await sandbox.webhooks.deliver(event, `${anyServer().url}/webhooks/${sandbox.gateway.name}`);
    return status === 503 && tries > 1 ? deliver(event, tries - 1) : status;
  }
  const statuses = await inParallel(sandbox.webhooks?.events.toReversed() ?? [], deliver);
  expect(statuses.filter((status) => status !== 200)).toEqual([]);
}

test.for(gateways)(
  `after ${count} checkouts under faults, the ledger of %s, the orders and the reports agree to the cent`,
  { timeout: process.env.DEEP ? 3_000_000 : 240_000 },
  async (gateway) => {
    const world = await openWorld({ gateway, onPostgres, catalog });
    const { ledger, db, standIn } = world;
    const { plans, happenings } = planCheckouts({ gateway, count, seed, crashesDatabase: onPostgres });
    const programme = await openProgramme(world, plans);
    const carts = await inParallel(plans, async (plan) => {
      const items = [
        { id: 'sub', quantity: plan.quantity },
        { id: 'cola', quantity: plan.colas },
      ].filter(({ quantity }) => quantity > 0);
      const wanted = { items, coupons: plan.hasCode ? [CODE] : [], tip: { amount: plan.tipCents / 100 } };
      const member = programme.memberOf(plan);
      const asMember = member && { token: member.token, rewards: [REWARD] };
      return { plan, member, cart: await fillCart(world.anyServer(), { ...wanted, ...asMember }) };
    });

    const checkouts = await inParallel(carts, async ({ plan, cart, member }) => {
      const [paid] = await Promise.all([checkOut(world, cart, plan, member), programme.raceAtTill(plan)]);
      const checkout = { plan, cart, member, ...paid };
      // The database may be down just now.
      expect((await countedUses(db, offers).catch(() => undefined))?.pastLimit ?? []).toEqual([]);
      if (checkout.toldPlaced) await workOrder(world, checkout, plan);
      return checkout;
    });
    await world.calm();
    const settled = () => expect.poll(() => unsettled(world), { timeout: 120_000, interval: 200 }).toEqual([]);
    await settled();
    await workOffReviews(world);
    // A charge that has left the list by itself may still be on its way back.
    await settled();
    await world.calm();
    standIn.sandbox.intercept();
    await repeatWebhooks(world);

    const placed: any[] = [];
    const placedByPlan: any[] = [];
    for (const { plan, cart, member, cardTokens, agreedCents, orderTokens, toldPlaced } of checkouts) {
      const story = JSON.stringify(plan);
      expect(
        cardTokens.filter((token) => standIn.timesSent(token) > 1),
        `A card was sent twice: ${story}`,
      ).toEqual([]);
      expect(orderTokens, story).toHaveLength(toldPlaced ? 1 : 0);

      const { body: order } = await world
        .anyServer()
        .get(`/orders/${cart.id}${toldPlaced ? `?token=${orderTokens[0]}` : ''}`, { token: member?.token });
      const isCancelled = plan.givesBack === 'one unit, then the order';
      expect([order.status_code, Boolean(order.payment_pending)], story).toEqual([
        toldPlaced ? lastStatusOf(plan, member) : 'open',
        false,
      ]);
      const standing = cardTokens
        .flatMap((token) => purchasesBy(ledger, token))
        .map(ledger.balanceOf)
        .filter(Boolean);
      expect(standing, story).toEqual(toldPlaced && !isCancelled ? [keptCents(order)] : []);
      if (!toldPlaced) continue;

      placed.push(order);
      placedByPlan.push({ plan, order });
      expect(agreedCents, story).toContain(dinerTotalCents(order));
      expect(order.payment.amount, story).toBe(dinerTotalCents(order) / 100);
      const [refunds, kept] = {
        nothing: [0, dinerTotalCents(order)],
        'one unit': [1, expect.any(Number)],
        'every unit': [plan.quantity + plan.colas, plan.tipCents],
        'one unit, then the order': [2, 0],
      }[plan.givesBack];
      expect([order.refunds?.length ?? 0, keptCents(order)], story).toEqual([refunds, kept]);
    }

    const ordered = sum(placed.map(dinerTotalCents));
    const kept = sum(placed.map(keptCents));
    expect(ledger.balance()).toBe(kept);
    const standingOrders = placed.filter(({ status_code }) => status_code !== 'cancelled');
    const memberOf = ({ id }) => carts.find(({ cart }) => cart.id === id).member;
    expect(await countedUses(db, offers)).toEqual({ uses: usesOn(standingOrders, offers, memberOf), pastLimit: [] });
    expect(await db.selectFrom('tickets').selectAll().execute()).toHaveLength(placed.length);
    const { remaining } = await db.selectFrom('stock_levels').selectAll().executeTakeFirstOrThrow();
    expect(remaining).toBe(STOCK - sum(standingOrders.map(({ items }) => items[0].quantity)));
    const rewardsSpent = await programme.checkBalances(placedByPlan);
    await checkBooks(world, placed);
    expect(
      [...happenings, ...ALSO_MET, ...standIn.alsoMet].filter((happening) => !world.tally[happening]),
      'faults that never struck',
    ).toEqual([]);

    const charges = ledger.charges().length;
    const figures = {
      gateway,
      seed,
      checkouts: count,
      orders: placed.length,
      charges,
      reversed: charges - placed.length,
      ordered,
      refunded: ordered - kept,
      charged: ledger.balance(),
      rewardsSpent,
    };
    if (process.env.DEEP) console.log(onPostgres ? 'PostgreSQL, two processes' : 'SQLite', figures, world.tally);
  },
);
