import { beforeEach, describe, expect, test } from 'vitest';
import { saveCoupons, saveMenu } from '../../../src/server/workflows/save-catalog.ts';
import { fillCart, placeCart, submitCart } from '../../support/carts.ts';
import { seedCatalog, testItem } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { addStore, byCard, expectRefusal, NOON, readOrder } from './order-desk.ts';

const COUPONS: any[] = [
  { code: 'HALF', name: 'Half off', percent: 50 },
  { code: 'FREE', name: 'On the house', amount: 500 },
  { code: 'FIVE', name: '$5 off $25', amount: 5, min_subtotal: 25 },
  { code: 'TODAY', name: 'Today only', amount: 1, starts: '2027-01-15', ends: '2027-01-15' },
  { code: 'OLD', name: 'Over', amount: 1, ends: '2027-01-14' },
  { code: 'SOON', name: 'Coming', amount: 1, starts: '2027-01-16' },
  { code: 'DOOR', name: 'Delivered', amount: 1, order_type: 'delivery' },
  { code: '10% / A', name: 'Stacks', percent: 10, stackable: true },
  { code: '123e4', name: 'Stacks too', amount: 2, stackable: true },
];

const shop = await openShop({ now: NOON, sandbox: true });
const { ledger } = shop.sandbox!;
beforeEach(async () => {
  setClock(NOON);
  await seedCatalog(shop.services, { coupons: COUPONS });
});

const subs = (quantity) => [{ id: 'sub', quantity }];
const tips = (rules) => ({ tips: { allowed: true, allowed_payment_types: ['cc', 'pip'], percents: [15], ...rules } });

describe('the total', () => {
  test('adds fees, taxes by class and deposits, takes off the discount and leaves out the tip', async () => {
    const taxes = [
      { name: 'Meals tax', type: 'tax', percent: 7, classes: ['meal'] },
      { name: 'State tax', type: 'tax', percent: 1 },
      { name: 'Liquor levy', type: 'levy', percent: 5, classes: ['alcohol'] },
    ];
    const store = await addStore(shop, { taxes, fee: 0.5, delivery_fee: 3.99, deliver_alcohol: true });
    const basics = { type: 'delivery', customer_address: '9 Elm St 02116' };
    const cart = await fillCart(shop, {
      store,
      basics,
      items: [...subs(3), { id: 'beer', quantity: 2 }],
      coupons: ['HALF'],
      tip: { amount: 4 },
    });
    expect(cart).toMatchObject({ subtotal: 54, fee: 0.5, delivery_fee: 3.99, tax: 1.44, tip: 4, total_amount: 46.73 });
    expect(cart.active_coupons).toEqual([{ id: 'HALF', code: 'HALF', name: 'Half off', discount: 15 }]);
    expect(cart.active_taxes.map(({ name, amount }) => [name, amount])).toEqual([
      ['Meals tax', 1.05],
      ['State tax', 0.39],
      ['Liquor levy', 1.2],
      ['Container deposit', 0.6],
    ]);
    expect(cart.view_behaviors).toEqual({ show_alcohol_warning: true, show_tobacco_warning: false });
    const takeout = await shop.post(`/orders/${cart.id}`, { type: 'takeout' });
    expect(takeout.body).toMatchObject({ delivery_fee: 0, total_amount: 42.74 });
  });

  test('rounds a tax half up, once for the order', async () => {
    const store = await addStore(shop, { taxes: [{ name: 'Tax', type: 'tax', percent: 6.35 }] });
    expect((await fillCart(shop, { store, items: subs(1) })).tax).toBe(0.64);
    expect((await fillCart(shop, { store, items: [...subs(1), ...subs(1)] })).tax).toBe(1.27);
  });

  test('is $13.00 on the cart, the charge and the receipt for $20 at half price with a $3 tip', async () => {
    const { order } = await placeCart(shop, {
      items: subs(2),
      coupons: ['HALF'],
      tip: { amount: 3 },
      submit: { ...byCard(shop), expected_total: 13 },
    });
    expect(ledger.charges().at(-1)?.amount).toBe(1300);
    expect(order).toMatchObject({ total_amount: 10, tip: 3, payment: { type: 'cc', amount: 13 } });
  });

  test('needs no card when a coupon brings it to zero, and never goes below', async () => {
    const store = await addStore(shop, { allowed_payment_types: ['cc'] });
    const before = ledger.transactions.length;
    const { order } = await placeCart(shop, { store, coupons: ['FREE'], submit: { paymentType: 'cc', token: null } });
    expect(order).toMatchObject({ status_code: 'received', total_amount: 0, active_coupons: [{ discount: 10 }] });
    expect(ledger.transactions).toHaveLength(before);
  });

  test.each([11, 9])('has to be agreed to again before any charge when the price becomes $%d', async (price) => {
    const cart = await fillCart(shop);
    const before = ledger.balance();
    await saveMenu(shop.services, [testItem({ id: 'sub', name: 'Sub', price })]);
    const refused = await submitCart(shop, cart, byCard(shop));
    expectRefusal(refused, 409, 'total_changed', `Your total has changed to $${price}.00. Nothing has been charged.`);
    expect([refused.body.total, ledger.balance()]).toEqual([price, before]);
    expect((await submitCart(shop, await readOrder(shop, cart), byCard(shop))).status).toBe(200);
    expect(ledger.balance()).toBe(before + price * 100);
  });

  test('of a placed order outlasts changes to the coupon, the menu and the taxes', async () => {
    const store = await addStore(shop);
    const placed = await placeCart(shop, { store, coupons: ['HALF'] });
    await saveCoupons(shop.services, [{ code: 'HALF', name: 'A tenth off', percent: 10 }]);
    await saveMenu(shop.services, [testItem({ id: 'sub', name: 'Hoagie', price: 30 })]);
    await addStore(shop, { id: store, fee: 2, taxes: [{ name: 'Tax', type: 'tax', percent: 9 }] });
    const { restaurant, ...paid } = placed.order;
    expect(paid.total_amount).toBe(5);
    expect(await readOrder(shop, placed)).toMatchObject(paid);
  });
});

describe('a tip', () => {
  test('as a percent follows the subtotal before coupons, to the nearest dime', async () => {
    const cart = await fillCart(shop, {
      items: [{ id: 'pizza', options: { Toppings: [{ name: 'Onion' }] } }],
      coupons: ['HALF'],
      tip: { percent: 15 },
    });
    expect(cart.tip).toBe(2.3);
    expect((await shop.post(`/orders/${cart.id}/items`, { id: 'soda' })).body).toMatchObject({
      tip: 2.6,
      tip_percent: 15,
    });
  });

  test.each([{ percent: 100 }, { amount: 20 }])('of %j is capped', async (tip) => {
    expect((await fillCart(shop, { store: await addStore(shop, tips({ max_value: 4 })), tip })).tip).toBe(4);
  });

  test('is never applied by default, and stays away once removed', async () => {
    const cart = await fillCart(shop, { store: await addStore(shop, tips({ default_percent: 15 })) });
    expect(cart.tip).toBe(0);
    expect((await shop.post(`/orders/${cart.id}/tip`, { amount: 3 })).body.tip).toBe(3);
    await shop.delete(`/orders/${cart.id}/tip`);
    await shop.post(`/orders/${cart.id}/items`, { id: 'soda' });
    const reloaded = await readOrder(shop, cart);
    expect(reloaded.tip).toBe(0);
    await submitCart(shop, reloaded, byCard(shop));
    expect(ledger.charges().at(-1)?.amount).toBe(1200);
  });

  test('is not taken with a payment type that has none, and the diner is told', async () => {
    const cart = await fillCart(shop, {
      store: await addStore(shop, tips({ allowed_payment_types: ['cc'] })),
      tip: { amount: 3 },
    });
    expectRefusal(
      await submitCart(shop, cart),
      409,
      'total_changed',
      /does not take tips with that payment type.*\$10\.00/,
    );
    const { body } = await submitCart(shop, cart, { expected_total: 10 });
    expect(await readOrder(shop, body)).toMatchObject({ tip: 0, payment: { amount: 10 } });
  });

  test('is refused when it is negative, unclear or unwanted', async () => {
    const { id } = await fillCart(shop, { store: await addStore(shop, tips({ allowed: false })) });
    const tip = (body) => shop.post(`/orders/${id}/tip`, body);
    expectRefusal(await tip({ amount: -1 }), 400, 'invalid_request', /amount/);
    expectRefusal(await tip({}), 422, 'invalid_tip');
    expectRefusal(await tip({ amount: 1, percent: 10 }), 422, 'invalid_tip');
    expectRefusal(await tip({ amount: 1 }), 422, 'tips_not_allowed');
    expect((await tip({ percent: 0 })).body.tip).toBe(0);
  });
});

describe('a coupon', () => {
  test('ignores case and outer spaces, and counts once', async () => {
    const cart = await fillCart(shop, { coupons: ['  half ', 'Half'] });
    expect(cart).toMatchObject({ total_amount: 5, active_coupons: [{ code: 'HALF' }] });
    expect((await shop.delete(`/orders/${cart.id}/coupons/hAlF`)).body).toMatchObject({
      total_amount: 10,
      active_coupons: [],
    });
  });

  test('goes with others only if all are stackable', async () => {
    const cart = await fillCart(shop, { coupons: ['10% / a', '123e4'] });
    expect(cart.total_amount).toBe(7);
    expectRefusal(await shop.post(`/orders/${cart.id}/coupons`, { code: 'HALF' }), 422, 'coupon_not_stackable');
    const { body } = await shop.delete(`/orders/${cart.id}/coupons/${encodeURIComponent('10% / A')}`);
    expect(body.active_coupons).toMatchObject([{ code: '123e4' }]);
  });

  test.each([
    ['NOPE', 'invalid_coupon', "That doesn't look like a valid code"],
    ['', 'invalid_coupon', "That doesn't look like a valid code"],
    ['OLD', 'coupon_expired', 'The coupon OLD has expired.'],
    ['SOON', 'coupon_not_started', 'The coupon SOON is not valid yet.'],
    ['FIVE', 'coupon_minimum', 'The coupon FIVE needs a subtotal of $25.00 or more.'],
    ['DOOR', 'coupon_order_type', 'The coupon DOOR is for delivery orders only.'],
  ])('%j is refused with the reason', async (code, error, message) => {
    const cart = await fillCart(shop);
    expectRefusal(await shop.post(`/orders/${cart.id}/coupons`, { code }), 422, error, message);
    expect(await readOrder(shop, cart)).toEqual(cart);
  });

  test('takes nothing off alcohol unless the store says so', async () => {
    const items = [{ id: 'beer' }];
    const { id } = await fillCart(shop, { items });
    expectRefusal(await shop.post(`/orders/${id}/coupons`, { code: 'HALF' }), 422, 'coupon_not_applicable');
    const store = await addStore(shop, { discount_alcohol: true });
    expect((await fillCart(shop, { store, items, coupons: ['HALF'] })).total_amount).toBe(6.3);
  });

  test('lapses while the cart is under its minimum, and comes back', async () => {
    const cart = await fillCart(shop, { items: subs(3), coupons: ['FIVE'] });
    const step = async (quantity) =>
      (await shop.post(`/orders/${cart.id}/items/${cart.items[0].id}`, { quantity })).body;
    expect(await step(2)).toMatchObject({
      total_amount: 20,
      active_coupons: [{ discount: 0, problem: { error: 'coupon_minimum' } }],
    });
    expect((await step(3)).total_amount).toBe(25);
  });

  test("lasts to the store's midnight, and is checked again at submit", async () => {
    setClock('2027-01-15T23:59:00-05:00');
    const cart = await fillCart(shop, { coupons: ['TODAY'] });
    setClock('2027-01-16T00:00:00-05:00');
    expectRefusal(await submitCart(shop, cart), 409, 'total_changed', /TODAY has expired.*\$10\.00/);
    const { body } = await submitCart(shop, cart, { expected_total: 10 });
    expect((await readOrder(shop, body)).active_coupons).toEqual([]);
  });

  test('cannot be found by trying code after code', async () => {
    const limited = await openShop({ data: shop.data, env: { RATE_LIMITS: 'on' } });
    const { id } = await fillCart(limited);
    for (let tried = 0; tried < 60; tried++) await limited.post(`/orders/${id}/coupons`, { code: `GUESS${tried}` });
    expectRefusal(await limited.post(`/orders/${id}/coupons`, { code: 'HALF' }), 429, 'rate_limited');
  });
});
