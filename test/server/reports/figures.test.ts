import { beforeEach, expect, test } from 'vitest';
import { CARDS } from '../../support/cards.ts';
import { fillCart, submitCart } from '../../support/carts.ts';
import { TEST_MENU, testItem } from '../../support/catalog.ts';
import { exported, exportFile } from '../../support/import.ts';
import { centsIn } from '../../support/reports.ts';
import { setClock } from '../../support/shop.ts';
import { openBookShop, TEN_PERCENT } from './book-shop.ts';

const [MONDAY, TUESDAY, WEDNESDAY] = ['2027-01-04', '2027-01-05', '2027-01-06'];
/** On the stores' clock, which is New York's. */
const at = (date, time = '12:00') => setClock(`${date}T${time}:00-05:00`);
const card = CARDS.approved;
const taxed = { taxes: TEN_PERCENT, fee: 1 };

const shop = await openBookShop(
  {
    chicago: { tz: 'America/Chicago' },
    midnight: { day_starts: '00:00' },
    split: { taxes: [{ name: 'Meals tax', type: 'tax', percent: 7.5 }], fee: 1.58 },
    tipped: { fee: 1, taxes: [{ ...TEN_PERCENT[0], classes: ['prepared', 'fee', 'tip'] }] },
    beer: {
      fee: 1,
      taxes: [
        { name: 'Meals tax', type: 'tax', percent: 10, classes: ['prepared', 'fee'] },
        { name: 'Liquor tax', type: 'excise', percent: 5, classes: ['alcohol'] },
      ],
    },
    ...Object.fromEntries(['early', 'late', 'absent', 'moved', 'dropped', 'failed', 'parts'].map((id) => [id, taxed])),
    ...Object.fromEntries(['goods', 'kitchen', 'funnel', 'repaid'].map((id) => [id, {}])),
  },
  {
    menu: [...TEST_MENU, testItem({ id: 'soup', name: 'Soup', price: 15, tax_class: 'prepared' })],
    coupons: [{ code: 'HALF', name: 'Half off', percent: 50 }],
  },
);
const sales = (store) => shop.rows(store, 'sales', 'day_and_store');
const subs = (quantity) => ({ items: [{ id: 'sub', quantity }] });
const NO_SALE = { orders: 0, gross: 0, discounts: 0 };

beforeEach(() => at(MONDAY));

test("a business day runs from 04:00 on the store's clock, and an order counts on the day that it is due", async () => {
  setClock('2027-01-08T12:00:00-06:00');
  for (const [quantity, order_date, eta] of [
    [1, '2027-01-08', '7:30 PM'],
    [2, '2027-01-09', '1:30 AM'],
    [4, '2027-01-09', '4:00 AM'],
  ]) {
    const basics = { type: 'takeout', ordering_for: 'later', order_date, eta };
    for (const store of ['chicago', 'midnight']) await shop.order(store, { ...subs(quantity), basics });
  }
  expect(await sales('chicago')).toEqual([
    {
      date: '2027-01-08',
      store: 'chicago',
      orders: 2,
      gross: 30,
      discounts: 0,
      refunds: 0,
      net: 30,
      tax: 0,
      fees: 0,
      tips: 0,
    },
    {
      date: '2027-01-09',
      store: 'chicago',
      orders: 1,
      gross: 40,
      discounts: 0,
      refunds: 0,
      net: 40,
      tax: 0,
      fees: 0,
      tips: 0,
    },
  ]);
  expect((await sales('midnight')).map(({ net }) => net)).toEqual([10, 60]);
  expect((await shop.rows('chicago', 'sales', 'hour')).map(({ hour, net }) => [hour, net])).toEqual([
    [1, 20],
    [4, 40],
    [19, 10],
  ]);
});

test('each refund falls on its own day, and the export dates it', async () => {
  const order = await shop.order('split', { card, items: [{ id: 'soup', quantity: 2 }] });
  await order.refund({ kind: 'units', wanted: order.units(0) });
  const monday = await sales('split');
  at(TUESDAY);
  await order.cancel();

  const payments = await shop.rows('split', 'payments', 'payment');
  expect(payments.map(({ date, kind, amount }) => [date, kind, amount])).toEqual([
    [MONDAY, 'charge', 33.83],
    [MONDAY, 'refund', -16.13],
    [TUESDAY, 'refund', -17.7],
  ]);
  expect((await shop.rows('split', 'sales', 'day')).map(({ total }) => total)).toEqual([17.7, -17.7]);
  expect((await sales('split'))[0]).toEqual(monday[0]);

  const [charge, ...refunds] = payments.map(({ transaction }) => transaction);
  expect(shop.sandbox.ledger.transaction(charge).amount).toBe(3383);
  expect(await exported(shop, 'orders', { store: 'split' })).toMatchObject([
    {
      gateway_reference: charge,
      payment_reference: payments[0].reference,
      refunds: [{ date: MONDAY }, { date: TUESDAY }],
    },
  ]);
  expect(await exportFile(shop, 'orders', { store: 'split' })).toContain(
    `${charge},"${MONDAY}; ${TUESDAY}","16.13; 17.7","${refunds.join('; ')}"`,
  );
});

test('an order that is cancelled before its day ends is no sale, but its money is reported', async () => {
  const basics = { type: 'takeout', ordering_for: 'later', order_date: WEDNESDAY, eta: '1:00 PM' };
  const [paid, unpaid] = [await shop.order('early', { card }), await shop.order('early', { basics })];
  await shop.post(`/orders/${paid.id}/cancel?token=${paid.token}`);
  at(TUESDAY);
  await unpaid.cancel('=Out of bread');
  for (const name of ['taxes', 'tenders', 'items']) expect(await shop.rows('early', name)).toEqual([]);
  expect(await sales('early')).toEqual([]);
  expect(await shop.rows('early', 'payments', 'day')).toMatchObject([
    { payments: 2, charged: 12, voided: 12, amount: 0 },
  ]);
  expect(await shop.rows('early', 'cancellations')).toEqual([
    { reason: '=Out of bread', cancelled_by: 'Store', orders: 1, value: 12 },
    { reason: 'Cancelled by the customer.', cancelled_by: 'Diner', orders: 1, value: 12 },
  ]);
});

test('a later cancellation is a refund of its own day', async () => {
  const order = await shop.order('late', { coupons: ['HALF'], tip: { amount: 2 } });
  at(TUESDAY, '04:00');
  await order.cancel();
  expect(await sales('late')).toMatchObject([
    { date: MONDAY, orders: 1, gross: 10, discounts: 5, refunds: 0, net: 5, tax: 0.5, fees: 1, tips: 2 },
    { date: TUESDAY, ...NO_SALE, refunds: 5, net: -5, tax: -0.5, fees: -1, tips: -2 },
  ]);
  expect(await shop.rows('late', 'taxes')).toMatchObject([{ base: 0, charged: 0.5, refunded: 0.5, tax: 0 }]);
});

test('a no-show is a sale only where its charge stands', async () => {
  for (const wanted of [{ card }, subs(3)])
    await (await shop.order('absent', wanted)).advance('start', 'ready', 'noShow');
  expect(await shop.rows('absent', 'tenders')).toEqual([
    { tender: 'Visa', orders: 1, taken: 12, refunded: 0, total: 12 },
  ]);
  expect(await shop.rows('absent', 'cancellations')).toMatchObject([{ orders: 2 }]);
});

test('a sale follows its due time, until its day has ended', async () => {
  const delay = (order, time) => order.send({ type: 'staff.delay', dueAt: Date.parse(`${TUESDAY}T${time}:00-05:00`) });
  const [inTime, tooLate] = [await shop.order('moved'), await shop.order('moved', subs(2))];
  await delay(inTime, '09:00');
  at(TUESDAY, '08:00');
  await delay(tooLate, '10:00');
  expect(await sales('moved')).toMatchObject([
    { date: MONDAY, net: 20 },
    { date: TUESDAY, net: 10 },
  ]);
  expect(await shop.rows('moved', 'sales', 'hour')).toMatchObject([
    { hour: 9, net: 10 },
    { hour: 12, net: 20 },
  ]);
});

test('dropped units lower their own day', async () => {
  const order = await shop.order('dropped', subs(3));
  await order.send({ type: 'staff.drop', wanted: order.units(0) });
  at(TUESDAY);
  await order.send({ type: 'staff.drop', wanted: order.units(0) });
  expect(await sales('dropped')).toMatchObject([
    { orders: 1, gross: 20, tax: 2 },
    { orders: 0, gross: -10, tax: -1 },
  ]);
  expect(await shop.rows('dropped', 'items')).toMatchObject([{ quantity: 1, net: 10 }]);
});

test('a refund that failed counts once the store has paid it another way', async () => {
  const order = await shop.order('failed', { card: CARDS.refusesRefunds, ...subs(2) });
  await order.advance('start', 'ready', 'complete');
  at(WEDNESDAY);
  await order.refund({ kind: 'units', wanted: order.units(0) });
  const [refund] = (await shop.get(`/orders/${order.id}?token=${order.token}`)).body.refunds;
  expect([refund.state, centsIn(await sales('failed'), 'refunds')]).toEqual(['failed', 0]);
  await order.refund({ kind: 'paidAnotherWay', refundId: refund.id });
  expect(await shop.rows('failed', 'tenders')).toMatchObject([
    { tender: 'Visa', total: 23 },
    { tender: 'In person', total: -11 },
  ]);
  expect(centsIn(await shop.rows('failed', 'payments'), 'amount')).toBe(2300);
});

test('a cancelled order that the store paid back itself is no sale, but shows in its tenders', async () => {
  const basics = { type: 'takeout', ordering_for: 'later', order_date: WEDNESDAY, eta: '1:00 PM' };
  const order = await shop.order('repaid', { card: CARDS.refusesRefunds, basics });
  at(WEDNESDAY);
  await order.cancel();
  const [refund] = (await shop.get(`/orders/${order.id}?token=${order.token}`)).body.refunds;
  await order.refund({ kind: 'paidAnotherWay', refundId: refund.id });
  expect(await sales('repaid')).toEqual([]);
  expect(await shop.rows('repaid', 'tenders')).toMatchObject([
    { tender: 'Visa', orders: 0, total: 10 },
    { tender: 'In person', total: -10 },
  ]);
  expect(centsIn(await shop.rows('repaid', 'payments'), 'amount')).toBe(1000);
});

test('refunds of an amount, units and the tip each lower what they were for, and add up to the sale', async () => {
  const order = await shop.order('parts', {
    card,
    tip: { amount: 3 },
    items: [{ id: 'sub', quantity: 3 }, { id: 'soda' }],
  });
  await order.advance('start', 'ready', 'complete');
  await order.refund({ kind: 'tip' });
  expect(await sales('parts')).toMatchObject([{ net: 32, tax: 3.2, fees: 1, tips: 0 }]);
  await order.refund({ kind: 'amount', cents: 1001 });
  await order.refund({ kind: 'units', wanted: order.units(0, 2) });
  const [{ total, net }] = await shop.rows('parts', 'sales');
  expect(await shop.rows('parts', 'payments')).toMatchObject([{ amount: total }]);
  expect(centsIn(await shop.rows('parts', 'items'), 'net') / 100).toBe(net);
  await order.refund({ kind: 'amount', cents: Math.round(total * 100) });
  expect(await sales('parts')).toMatchObject([{ orders: 1, refunds: 32, net: 0, tax: 0, fees: 0, tips: 0 }]);
  expect(await shop.rows('parts', 'taxes')).toMatchObject([{ base: 0, refunded: 3.2 }]);
});

test("a taxed tip goes back with its tax, and leaves the fee's and the items'", async () => {
  const order = await shop.order('tipped', { card, tip: { amount: 3 }, items: [{ id: 'soup' }] });
  await order.advance('start', 'ready', 'complete');
  await order.refund({ kind: 'tip' });
  expect(await sales('tipped')).toMatchObject([{ net: 15, tax: 1.6, fees: 1, tips: 0 }]);
  expect(await shop.rows('tipped', 'taxes')).toMatchObject([{ base: 16, refunded: 0.3 }]);
  expect(await shop.rows('tipped', 'payments')).toMatchObject([{ amount: 17.6 }]);
});

test('each tax has its own base, and deposits are listed beside them', async () => {
  const order = await shop.order('beer', { card, items: [{ id: 'soup' }, { id: 'beer', quantity: 2 }] });
  await order.refund({ kind: 'units', wanted: order.units(1) });
  expect(await shop.rows('beer', 'taxes')).toEqual([
    {
      state: 'MA',
      name: 'Container deposit',
      kind: 'deposit',
      rate: 0,
      base: 0,
      charged: 0.6,
      refunded: 0.3,
      tax: 0.3,
    },
    { state: 'MA', name: 'Liquor tax', kind: 'excise', rate: 5, base: 12, charged: 1.2, refunded: 0.6, tax: 0.6 },
    { state: 'MA', name: 'Meals tax', kind: 'tax', rate: 10, base: 16, charged: 1.6, refunded: 0, tax: 1.6 },
  ]);
  expect(await sales('beer')).toMatchObject([{ tax: 2.5 }]);
});

test('items, sizes, options and offers', async () => {
  const pizza = (size) => ({ id: 'pizza', size, quantity: 2, options: { Toppings: [{ name: 'Onion' }] } });
  await shop.order('goods', { items: [pizza('Small'), pizza('Large')], coupons: ['HALF'] });
  await shop.order('goods', { items: [], combos: [{ id: 'meal', slots: [{ id: 'sub' }, { id: 'soda' }] }] });
  expect(await shop.rows('goods', 'items')).toMatchObject([
    { name: 'Pizza', quantity: 4, gross: 52, discounts: 26, net: 26 },
    { name: 'Meal Deal', quantity: 1, net: 11 },
    { name: 'Soda', quantity: 0, in_combos: 1 },
    { name: 'Sub', quantity: 0, in_combos: 1 },
  ]);
  expect((await shop.rows('goods', 'items', 'size')).slice(0, 1)).toMatchObject([
    { size: 'Large', quantity: 2, gross: 30 },
  ]);
  expect(await shop.rows('goods', 'options')).toEqual([{ option: 'Onion', group: 'Toppings', quantity: 4, gross: 4 }]);
  expect(await shop.rows('goods', 'offers')).toMatchObject([
    { offer: 'HALF', kind: 'Coupon', uses: 1, cost: 26, sales: 26 },
  ]);
});

test('the kitchen is held to the first promise, and a step that is taken back does not count', async () => {
  const [quick, slow] = [await shop.order('kitchen'), await shop.order('kitchen')];
  const promised = (quick.order.due_timestamp * 1000 - Date.now()) / 60_000;
  await slow.send({ type: 'staff.delay', dueAt: Date.now() + 3_600_000 });
  for (const order of [quick, slow]) await order.advance('start');
  at(MONDAY, '12:10');
  for (const order of [quick, slow]) await order.advance('ready');
  await slow.send({ type: 'staff.takeBack', undoes: 'order.ready' });
  expect(await shop.rows('kitchen', 'kitchen')).toMatchObject([{ orders: 1, on_time: 100, late_by: null }]);
  at(MONDAY, '12:50');
  await slow.advance('ready');
  expect(await shop.rows('kitchen', 'kitchen')).toEqual([
    {
      date: MONDAY,
      orders: 2,
      on_time: 50,
      late: 1,
      late_by: 50 - promised,
      delayed: 1,
      promised,
      waited: 30,
      making: 30,
    },
  ]);
});

test('the funnel counts each cart once at each step, and outlasts the carts', async () => {
  const store = 'funnel';
  await fillCart(shop, { store, items: [] });
  const carts = await Promise.all([1, 2, 3, 4, 5].map(() => fillCart(shop, { store })));
  await shop.runJobs('tend-books');
  for (const { id } of [...carts.slice(1), carts[1]])
    await shop.post(`/orders/${id}`, { type: 'takeout', ordering_for: 'now' });
  for (const { id } of carts.slice(2)) await shop.post(`/orders/${id}/validate`, {});
  await shop.runJobs('tend-books');
  await submitCart(shop, carts[3], { paymentType: 'cc', token: shop.sandbox.ledger.addCard(CARDS.declined).token });
  await submitCart(shop, carts[4]);
  at('2027-03-01');
  await shop.runJobs('sweep-carts');
  expect((await shop.get(`/orders/${carts[0].id}`)).status).toBe(404);
  expect((await shop.rows(store, 'funnel')).map(({ step, reached, left }) => [step, reached, left])).toEqual([
    ['Cart', 5, 1],
    ['Basics', 4, 1],
    ['Validation', 3, 1],
    ['Payment', 2, 1],
    ['Placed', 1, 0],
  ]);
  expect(await shop.rows(store, 'funnel', 'day')).toMatchObject([{ date: MONDAY, cart: 5, placed: 1, conversion: 20 }]);
});
