import { expect, test } from 'vitest';
import { byCard } from '../../support/cards.ts';
import { fillCart, submitCart, TEST_DINER } from '../../support/carts.ts';
import { seedCatalog, testStore } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';
import { hireStaff } from '../../support/staff.ts';

const shop = await openShop({ sandbox: true, env: { RATE_LIMITS: 'on' } });
const caps = { pip_max_amount: 20, pip_max_open_orders: 2 };
await seedCatalog(shop.services, { stores: [testStore(caps), testStore({ id: 'elm', ...caps })] });
const staff = await hireStaff(shop);

const submitAs = (phone, cart, payment = {}) =>
  submitCart(shop, cart, { personalInfo: { ...TEST_DINER, phone }, ...payment });

test('an order over the cap keeps its cart, and can be paid by card', async () => {
  const items = [{ id: 'sub', quantity: 2 }];
  expect((await submitAs('617-555-0101', await fillCart(shop, { items }))).status).toBe(200);
  const cart = await fillCart(shop, { items, tip: { amount: 0.01 } });
  expect((await submitAs('617-555-0101', cart)).body).toMatchObject({
    error: 'pip_amount',
    display_message: "Orders over $20.00 can't be paid in person. Please pay by card or call the store.",
  });
  expect((await submitAs('617-555-0101', cart, byCard(shop))).status).toBe(200);
});

test('open orders are counted by number, however it is spelt and however they race', async () => {
  const spellings = ['617-555-0102', '(617) 555-0102', '+1 617 555 0102', '6175550102 x12'];
  const carts = await Promise.all(spellings.map(() => fillCart(shop)));
  const replies = await Promise.all(spellings.map((phone, index) => submitAs(phone, carts[index])));
  expect(replies.map(({ body }) => body.error).sort()).toEqual([
    'pip_open_orders',
    'pip_open_orders',
    undefined,
    undefined,
  ]);

  await staff.advance(replies.find(({ status }) => status === 200).body.id, 'start', 'ready', 'complete');
  expect((await submitAs(spellings[0], await fillCart(shop))).status).toBe(200);
});

test('a no-show can block a number from paying in person at that store, until staff lift it', async () => {
  const phone = '617-555-0103';
  const { id } = (await submitAs(phone, await fillCart(shop))).body;
  await staff.advance(id, 'start', 'ready');
  await staff.step(id, 'no_show', { block_phone: true });
  expect((await staff.get('/blocked_phones')).body.phones).toMatchObject([
    { phone: '6175550103', by: 'main@example.com' },
  ]);

  const cart = await fillCart(shop);
  expect((await submitAs('1 (617) 555-0103', cart)).body.error).toBe('pip_blocked');
  expect((await submitAs(phone, await fillCart(shop), byCard(shop))).status).toBe(200);
  expect((await submitAs(phone, await fillCart(shop, { store: 'elm' }))).status).toBe(200);

  await staff.post('/blocked_phones', { phone, blocked: false });
  expect((await submitAs(phone, cart)).status).toBe(200);
  expect((await staff.post('/blocked_phones', { phone: '555', blocked: true })).body.error).toBe('invalid_phone');
});
