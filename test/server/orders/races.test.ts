import { describe, expect, test } from 'vitest';
import { saveCoupons } from '../../../src/server/workflows/save-catalog.ts';
import { fillCart, submitCart } from '../../support/carts.ts';
import { seedCatalog, TEST_MENU, testItem } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';
import { addStore, byCard, DECLINED_CARD, expectRefusal, NOON, readOrder } from './order-desk.ts';

const RACERS = 16;

const shop = await openShop({ now: NOON, sandbox: true });
await seedCatalog(shop.services, { menu: [...TEST_MENU, testItem({ id: 'pie', name: 'Pie', stock: 3 })] });

// On PostgreSQL every other diner goes to a second server, with its own caches and connections.
const servers = shop.data.env.DATABASE_URL ? [shop, await openShop({ data: shop.data, sandbox: true })] : [shop];
const serverOf = (diner) => servers[diner % servers.length];
const charged = () => servers.reduce((sum, { sandbox }) => sum + sandbox!.ledger.charges().length, 0);

/** Half of the diners at each server pay by card. */
const paymentOf = (diner) => (diner % 4 < 2 ? byCard(serverOf(diner)) : {});

async function race(wanted) {
  const carts = await Promise.all(
    Array.from({ length: RACERS }, (_, diner) => fillCart(serverOf(diner), wanted(diner))),
  );
  const replies = await Promise.all(carts.map((cart, diner) => submitCart(serverOf(diner), cart, paymentOf(diner))));
  const results = replies.map((reply, diner) => ({ ...reply, cart: carts[diner] }));
  const winners = await Promise.all(
    results.filter(({ status }) => status === 200).map(({ body }) => readOrder(shop, body)),
  );
  return { winners, losers: results.filter(({ status }) => status !== 200) };
}

const cancel = (server, { id, token }) => server.post(`/orders/${id}/cancel?token=${token}`);
const AT_SIX = { order_date: '2027-01-15', eta: '6:00 PM' };

let couponsMade = 0;
async function limitedCoupon(max_uses) {
  const code = `LAST${++couponsMade}`;
  await saveCoupons(shop.services, [{ code, name: 'While it lasts', amount: 1, max_uses }]);
  return code;
}

/** For each limited thing, a cart that takes a third of all there is, and what a diner is told who comes too late. */
const SCARCE = {
  units: async () => ({ wanted: { store: await addStore(shop), items: [{ id: 'cider' }] }, told: /Cider is sold out/ }),
  'places in a slot': async () => ({
    wanted: { store: await addStore(shop, { slot_capacity: 3 }), basics: AT_SIX },
    told: /6:00 PM is fully booked/,
  }),
  'coupon uses': async () => ({
    wanted: { store: await addStore(shop), coupons: [await limitedCoupon(3)] },
    told: /LAST\d+ has been used up/,
  }),
};

describe.each(Object.entries(SCARCE))('the last three %s', (_, prepare) => {
  test('go to three diners; the others are told which, pay nothing and keep their carts', async () => {
    const { wanted, told } = await prepare();
    const before = charged();
    const { winners, losers } = await race(() => wanted);
    expect(winners).toHaveLength(3);
    expect(charged() - before).toBe(winners.filter(({ payment }) => payment.type === 'cc').length);
    for (const { status, body, cart } of losers) {
      expect([status, body.display_message]).toEqual([409, expect.stringMatching(told)]);
      expect(body.line_id).toBe(body.error === 'sold_out' ? cart.items[0].id : undefined);
      const kept = await shop.post(`/orders/${cart.id}/tip`, { amount: 1 });
      expect(kept.body).toMatchObject({ status_code: 'open', items: [{ id: cart.items[0].id }] });
    }
  });

  test('come back after a declined card, and once only after a cancellation', async () => {
    const { wanted } = await prepare();
    const carts = await Promise.all(Array.from({ length: 5 }, () => fillCart(shop, wanted)));
    const other = serverOf(1);
    const { body: first } = await submitCart(shop, carts[0]);
    await submitCart(other, carts[1]);
    expectRefusal(await submitCart(shop, carts[2], byCard(shop, DECLINED_CARD)), 402, 'card_declined');
    expect((await submitCart(other, carts[2])).status).toBe(200);
    expect((await submitCart(other, carts[3])).status).toBe(409);

    await Promise.all([cancel(shop, first), cancel(shop, first), cancel(other, first)]);
    expect((await submitCart(other, carts[3])).status).toBe(200);
    expect((await submitCart(shop, carts[4])).status).toBe(409);
  });
});

test('orders for now spill into the following slots, which are then no longer offered', async () => {
  const store = await addStore(shop, { slot_capacity: 4 });
  const { winners } = await race(() => ({ store }));
  const waits = winners.map(({ due_timestamp }) => (due_timestamp - Date.now() / 1000) / 60).sort();
  expect(waits).toEqual([20, 45, 60, 75].flatMap((minutes) => Array(4).fill(minutes)));
  expect(new Set(winners.map(({ version }) => version)).size).toBe(1);
  for (const server of servers) {
    expect((await server.get(`/restaurants/${store}/allowed_order_time`)).body.times[0]).toBe(13 * 60 + 30);
  }
  const late = await fillCart(shop, { store });
  expectRefusal(await shop.post(`/orders/${late.id}`, { order_date: '2027-01-15', eta: '1:00 PM' }), 409, 'slot_full');
});

test('a diner who loses one thing holds on to none of the others', async () => {
  const store = await addStore(shop, { slot_capacity: 2 });
  const coupons = [await limitedCoupon(1)];
  const scarce = { store, basics: AT_SIX, items: [{ id: 'cider' }] };
  expect((await race(() => ({ ...scarce, coupons }))).winners).toHaveLength(1);
  const rest = await fillCart(shop, { ...scarce, items: [{ id: 'cider', quantity: 2 }] });
  expect((await submitCart(shop, rest)).status).toBe(200);
});

test('carts with the same items in opposite orders do not wait for each other', async () => {
  const store = await addStore(shop);
  const items = [{ id: 'cider' }, { id: 'pie' }];
  const { winners, losers } = await race((diner) => ({ store, items: diner % 3 ? items : items.toReversed() }));
  expect(winners).toHaveLength(3);
  expect(new Set(losers.map(({ body }) => body.error))).toEqual(new Set(['sold_out']));
});

test("a coupon's uses are counted across stores, and stock store by store", async () => {
  const stores = [await addStore(shop), await addStore(shop)];
  const coupons = [await limitedCoupon(1)];
  const storeOf = (diner) => stores[diner < RACERS / 2 ? 0 : 1];
  expect((await race((diner) => ({ store: storeOf(diner), coupons }))).winners).toHaveLength(1);
  expect(
    (await race((diner) => ({ store: storeOf(diner), items: [{ id: 'cider', quantity: 2 }] }))).winners,
  ).toHaveLength(2);
});

test('one cart submitted under many keys is placed once and takes its stock once', async () => {
  const store = await addStore(shop);
  const cart = await fillCart(shop, { store, items: [{ id: 'cider' }] });
  const replies = await Promise.all(Array.from({ length: RACERS }, (_, tab) => submitCart(serverOf(tab), cart)));
  expect(replies.map(({ body }) => body.error).sort()).toEqual([...Array(RACERS - 1).fill('order_placed'), undefined]);
  expect((await submitCart(shop, await fillCart(shop, { store, items: [{ id: 'cider', quantity: 2 }] }))).status).toBe(
    200,
  );
});

test('an edit that races a submit is either refused or stops the submit', async () => {
  for (let round = 0; round < 10; round++) {
    const cart = await fillCart(shop);
    const replies = await Promise.all([
      submitCart(shop, cart),
      serverOf(round).post(`/orders/${cart.id}/items`, { id: 'soda' }),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  }
});

test("carts that are read together each see their own store's stock", async () => {
  const sales = [
    { cider: 1, pie: 2 },
    { cider: 2, pie: 1 },
  ];
  const carts = [];
  for (const sold of sales) {
    const store = await addStore(shop);
    const items = Object.entries(sold).map(([id, quantity]) => ({ id, quantity }));
    carts.push(await fillCart(shop, { store, items: items.map(({ id }) => ({ id, quantity: 3 })) }));
    await submitCart(shop, await fillCart(shop, { store, items }));
  }
  const read = await Promise.all(carts.map((cart) => readOrder(shop, cart)));
  expect(read.map(({ items }) => items.map(({ problem }) => problem.display_message))).toEqual([
    ['Sorry, we only have 2 Cider left', 'Sorry, we only have 1 Pie left'],
    ['Sorry, we only have 1 Cider left', 'Sorry, we only have 2 Pie left'],
  ]);
});
