import { expect, test } from 'vitest';
import { searchCounts } from '../../../src/server/modules/offers/deal-search.ts';
import { fillCart } from '../../support/carts.ts';
import { everyDay } from '../../support/catalog.ts';
import { joinMember } from '../../support/members.ts';
import { lines, openOfferShop } from './offer-shop.ts';

const shop = await openOfferShop();
const total = async (quantities, more?) => (await shop.cart(quantities, more)).total_amount;
const discounts = ({ items }) => items.map(({ discount }) => discount);
const TWO_DRINKS = {
  id: 'two-drinks',
  name: 'Any 2 drinks for $4',
  parts: [{ qty: 2, categories: ['Drinks'] }],
  price: 4,
};
const DELIVERY = { basics: { type: 'delivery', ordering_for: 'now' } };

test('two deals are combined where either alone would cost more', async () => {
  const parts = [{ qty: 2, categories: ['Plates'] }];
  await shop.offer({ id: 'half', parts, cheapest: { qty: 1, percent: 50 } }, { id: 'fifth', parts, percent: 20 });
  expect(await shop.cart({ platter: 1, roast: 1, stew: 1, side: 1 })).toMatchObject({
    subtotal: 60,
    total_amount: 46,
    active_offers: [
      { id: 'fifth', discount: 4 },
      { id: 'half', discount: 10 },
    ],
  });
});

test('the cheapest of five is free, in whatever order they are added', async () => {
  await shop.offer({ id: 'five', parts: [{ qty: 5, categories: ['Bakery'] }], cheapest: { qty: 1, percent: 100 } });
  expect([await total({ muffin: 4, cookie: 1 }), await total({ cookie: 1, muffin: 4 })]).toEqual([12, 12]);
});

test('a deal repeats, on one line or on six', async () => {
  await shop.offer({ id: 'three', parts: [{ qty: 3, items: ['doughnut'] }], cheapest: { qty: 1, percent: 100 } });
  const items = Array.from({ length: 6 }, (_, index) => ({ id: 'doughnut', notes: `For seat ${index}` }));
  const apart = await fillCart(shop, { items });
  expect([await total({ doughnut: 6 }), apart.items.length, apart.total_amount]).toEqual([8, 6, 8]);
});

test('a benefit on a part stays on that part, and so does not lower the tax on the other', async () => {
  await shop.offer({
    id: 'drink',
    parts: [
      { qty: 1, items: ['hoagie'] },
      { qty: 1, items: ['water'], percent: 100 },
    ],
  });
  const order = await shop.cart({ hoagie: 1, water: 1 }, { store: 'taxed' });
  expect([order.tax, order.total_amount - order.fee, discounts(order)]).toEqual([0.56, 8.56, [0, 2]]);
  expect(order.items[0].deals).toEqual([{ id: 'drink', name: 'drink', discount: 0 }]);
});

test("a deal is on the size's price, never raises it, and leaves combos and alcohol alone", async () => {
  await shop.offer(
    { id: 'twelve', parts: [{ qty: 1, price: 12 }] },
    { id: 'beer', parts: [{ qty: 1, items: ['beer', 'game-night'], amount: 1 }] },
  );
  const items = [
    { id: 'pizza', size: 'Large', options: { Toppings: [{ name: 'Pepperoni' }] } },
    { id: 'pizza', size: 'Small' },
    { id: 'beer' },
  ];
  const order = await fillCart(shop, {
    items,
    combos: [{ id: 'game-night', slots: [{ id: 'platter' }, { id: 'beer' }] }],
  });
  expect([discounts(order), order.combos[0].discount]).toEqual([[2, 0, 0, 0, 0], 0]);
});

test('a combo is taxed as its contents are', async () => {
  await shop.offer();
  const combos = [{ id: 'game-night', slots: [{ id: 'platter' }, { id: 'beer' }] }];
  const { active_taxes } = await fillCart(shop, { store: 'taxed', items: [], combos });
  // $30 shared as 20 to 12 is $18.75 of meal and $11.25 of alcohol.
  expect(active_taxes.map(({ amount }) => amount)).toEqual([1.31, 1.13, 0.3]);
});

test('an all-different set takes no item twice', async () => {
  await shop.offer({ id: 'sampler', parts: [{ qty: 3, categories: ['Bakery'], distinct: true }], percent: 10 });
  expect([await total({ muffin: 2, cookie: 1 }), await total({ muffin: 2, cookie: 1, doughnut: 1 })]).toEqual([8, 9.3]);
});

test('limits on uses and on the discount hold for the whole order', async () => {
  await shop.offer({ ...TWO_DRINKS, max_per_order: 2 });
  expect((await shop.cart({ cola: 6 })).active_offers).toMatchObject([{ discount: 1, uses: 2 }]);
  await shop.offer({ ...TWO_DRINKS, max_discount: 0.8 });
  expect((await shop.cart({ cola: 6 })).active_offers).toMatchObject([{ discount: 0.8, uses: 2 }]);
});

test('deals come first, then the best offer on the whole order, then coupons on what is left', async () => {
  await shop.offer(TWO_DRINKS, { id: 'two-off', amount: 2, min_subtotal: 14.5 }, { id: 'one-off', amount: 1 });
  await shop.coupon({ code: 'HALF', percent: 50 });
  const order = await shop.cart({ cola: 2, sub: 1 }, { coupons: ['HALF'] });
  expect(order).toMatchObject({
    subtotal: 14.5,
    active_offers: [
      { id: 'two-drinks', discount: 0.5 },
      { id: 'two-off', discount: 2 },
    ],
    active_coupons: [{ discount: 6 }],
    total_amount: 6,
  });
  expect(discounts(order)).toEqual([2.78, 5.72]);
});

test('a coupon has a cap, and says so when nothing in the cart may be discounted', async () => {
  await shop.offer();
  await shop.coupon({ code: 'CAPPED', percent: 50, max_discount: 3 });
  expect(await total({ feast: 1 }, { coupons: ['CAPPED'] })).toBe(27);
  await expect(shop.cart({ beer: 1 }, { coupons: ['CAPPED'] })).rejects.toThrow('does not apply to alcohol or tobacco');
});

test('delivery is free from a subtotal on, and the hint says how far that is', async () => {
  await shop.offer({ id: 'free', name: 'Free delivery over $25', free_delivery: true, min_subtotal: 25 });
  expect(await shop.cart({ platter: 1 }, DELIVERY)).toMatchObject({
    delivery_fee: 4,
    offer_hint: { offer_id: 'free', price: 5 },
  });
  expect(await shop.cart({ feast: 1 }, DELIVERY)).toMatchObject({
    delivery_fee: 0,
    total_amount: 30,
    active_offers: [{ discount: 0, delivery_discount: 4 }],
  });
  const takeout = await shop.cart({ platter: 1 });
  expect([takeout.offer_hint, takeout.active_offers]).toEqual([undefined, []]);
});

test.each([
  [
    { hours: everyDay('15:00-18:00') },
    { basics: { type: 'takeout', ordering_for: 'later', order_date: '2027-01-13', eta: '4:00 PM' } },
  ],
  [
    { starts: '2027-01-14' },
    { basics: { type: 'takeout', ordering_for: 'later', order_date: '2027-01-14', eta: '1:00 AM' } },
  ],
  [{ stores: ['taxed'] }, { store: 'taxed' }],
  [{ order_type: 'delivery' }, DELIVERY],
])('a deal with %j holds only for the order that meets it', async (conditions, meeting) => {
  await shop.offer({ ...TWO_DRINKS, ...conditions });
  const counts = [await shop.cart({ cola: 2 }), await shop.cart({ cola: 2 }, meeting)].map(
    (order) => order.active_offers.length,
  );
  expect(counts).toEqual([0, 1]);
});

test('a guest is told what a member would save, and gets it by signing in', async () => {
  await shop.offer(TWO_DRINKS, { id: 'member', parts: [{ qty: 1, items: ['cola'], price: 1.5 }], members_only: true });
  const cart = await shop.cart({ cola: 2 });
  expect([cart.total_amount, cart.member_savings]).toEqual([4, 1]);
  const asMember = await shop.reread(cart, await joinMember(shop));
  expect([asMember.total_amount, asMember.member_savings]).toEqual([3, undefined]);
});

test.each([
  [{ cola: 1 }, 'Add 1 more Cola for $1.75'],
  [{ cola: 3 }, 'Add 1 more Cola for $1.75'],
  [{ hoagie: 1 }, 'Add 1 Coffee at no extra cost'],
  [{ hoagie: 1, cola: 1 }, 'Add 1 Coffee at no extra cost'],
  [{ muffin: 2 }, 'Add 1 more Muffin and pay $1.00 less'],
  [{ cola: 2 }, undefined],
  [{ sub: 1 }, undefined],
])('the hint for %j is "%s", and its figure is the true change', async (quantities, text) => {
  await shop.offer(
    TWO_DRINKS,
    {
      id: 'brew',
      parts: [
        { qty: 1, items: ['hoagie'] },
        { qty: 1, items: ['coffee'], percent: 100 },
      ],
    },
    { id: 'muffins', parts: [{ qty: 3, items: ['muffin'] }], price: 5 },
  );
  const { id, offer_hint, total_amount } = await shop.cart(quantities);
  expect(offer_hint?.text).toBe(text);
  const after = offer_hint ? (await shop.post(`/orders/${id}/items`, offer_hint.add)).body.total_amount : total_amount;
  expect(after - total_amount).toBeCloseTo(offer_hint?.price ?? 0, 6);
});

test('no hint names what cannot be had', async () => {
  await shop.offer(
    {
      id: 'morning',
      parts: [
        { qty: 1, items: ['sub'] },
        { qty: 1, items: ['omelet'], percent: 100 },
      ],
    },
    { id: 'ciders', parts: [{ qty: 4, items: ['cider'] }], price: 10 },
  );
  expect((await shop.cart({ sub: 1, cider: 3 })).offer_hint).toBeUndefined();
});

test('a cart that has not changed is not searched again', async () => {
  await shop.offer(TWO_DRINKS);
  const cart = await fillCart(shop, { items: lines({ cola: 3, coffee: 2 }) });
  const { exact, remembered } = searchCounts(shop.services);
  await shop.reread(cart);
  expect(searchCounts(shop.services).exact).toBe(exact);
  expect(searchCounts(shop.services).remembered).toBeGreaterThan(remembered);
  expect(await (await fetch(`${shop.url}/metrics`)).text()).toContain(
    `forecourt_deal_searches_total{outcome="exact"} ${exact}`,
  );
});

test('the menu lists the deals that run at its time and can be filled, under an ETag that follows them', async () => {
  const menu = (query = '') => shop.get(`/restaurants/main/menu${query}`);
  await shop.offer();
  const bare = await menu();
  await shop.offer(
    { ...TWO_DRINKS, max_per_order: 2 },
    { ...TWO_DRINKS, id: 'happy', hours: everyDay('15:00-18:00') },
    { ...TWO_DRINKS, id: 'secret', code: 'SECRET' },
    { ...TWO_DRINKS, id: 'elsewhere', stores: ['taxed'] },
    { id: 'breakfast', parts: [{ qty: 1, items: ['omelet'] }], percent: 10 },
  );
  const [now, later] = [await menu(), await menu('?order_date=2027-01-13&eta=4:00 PM')];
  expect(bare.body).not.toHaveProperty('deals');
  expect(now.body.deals).toMatchObject([
    {
      id: 'two-drinks',
      terms: ['Limit 2 per order'],
      parts: [{ qty: 2, item_ids: ['soda', 'cider', 'cola', 'water', 'coffee'] }],
    },
  ]);
  expect(later.body.deals[0].terms).toEqual(['Daily 3:00 PM – 6:00 PM']);
  expect(later.body.deals.map(({ id }) => id)).toEqual(['happy', 'two-drinks']);
  expect(new Set([bare, now, later].map(({ headers }) => headers.get('etag'))).size).toBe(3);
});
