import { expect, test } from 'vitest';
import { CARDS, payByCard } from '../../support/cards.ts';
import { submitCart, TEST_DINER } from '../../support/carts.ts';
import { joinMember, placeAsMember, TEST_PASSWORD } from '../../support/members.ts';
import { lines, openOfferShop } from './offer-shop.ts';

const shop = await openOfferShop();
const PAIR = { name: '2 for $4', parts: [{ qty: 2, items: ['cola'] }], price: 4 };
const FREE_COFFEE = { name: 'A free coffee', parts: [{ qty: 1, items: ['coffee'] }], percent: 100 };
const as = (contact) => ({ personalInfo: { ...TEST_DINER, ...contact } });
const dealsOnMenu = async () => (await shop.get('/restaurants/main/menu')).body.deals?.map(({ id }) => id) ?? [];

test('a code for one coffee takes nothing off pizzas, and works once for a phone number', async () => {
  await shop.offer({ ...FREE_COFFEE, id: 'coffee', code: 'Coffee', max_uses_per_customer: 1 });
  const pizzas = await shop.cart({ pizza: 10 }, { coupons: [' coffee '] });
  expect(pizzas).toMatchObject({
    total_amount: 140,
    active_coupons: [{ problem: { error: 'coupon_unused' } }],
    offer_hint: { text: 'Add 1 Coffee at no extra cost' },
  });

  const first = await shop.cart({ coffee: 3 }, { coupons: ['COFFEE'] });
  expect(first).toMatchObject({ total_amount: 4.98, active_offers: [{ code: 'Coffee', discount: 2.49 }] });
  expect((await submitCart(shop, first, as({ phone: '617-555-0111' }))).status).toBe(200);

  const second = await shop.cart({ coffee: 1, sub: 1 }, { coupons: ['COFFEE'] });
  const again = as({ phone: '+1 (617) 555 0111', email: 'other@example.com' });
  expect(await submitCart(shop, second, again)).toMatchObject({
    status: 409,
    body: { total: 12.49, display_message: expect.stringContaining('The coupon Coffee has already been used') },
  });
  const agreed = await shop.reread(second);
  expect([agreed.total_amount, (await submitCart(shop, agreed, again)).status]).toEqual([12.49, 200]);
});

test('a customer is also a member or an email, and gets the use back on a cancel', async () => {
  await shop.offer({ ...PAIR, id: 'once', max_uses_per_customer: 1 });
  const member = await joinMember(shop);
  const placed = await placeAsMember(shop, member, {
    items: lines({ cola: 4 }),
    submit: as({ email: 'once@example.com' }),
  });
  expect((await shop.read(placed)).total_amount).toBe(8.5);
  expect((await shop.cart({ cola: 2 }, member)).total_amount).toBe(4.5);

  const guest = await shop.cart({ cola: 2 });
  const refused = await submitCart(shop, guest, as({ email: 'ONCE@example.com', phone: '617-555-0155' }));
  expect(refused.body.display_message).toMatch(/^The offer “2 for \$4” has already been used.*changed to \$4\.50/);
  await shop.post(`/orders/${placed.id}/cancel?token=${placed.token}`);
  expect([(await shop.cart({ cola: 2 }, member)).total_amount, (await shop.reread(guest)).total_amount]).toEqual([
    4, 4,
  ]);
});

test.for(['617-555-0122 x1', '+1 617 555 0122 x4321', '617555012299'])(
  'an extension does not make a new customer of %s',
  async (phone) => {
    await shop.offer({ ...PAIR, id: `line ${phone}`, max_uses_per_customer: 1 });
    const submit = async (contact) => submitCart(shop, await shop.cart({ cola: 2 }), as(contact));
    expect((await submit({ phone: '617-555-0122', email: 'first@example.com' })).status).toBe(200);
    expect((await submit({ phone, email: 'second@example.com' })).body).toMatchObject({ total: 4.5 });
  },
);

const countsOf = async (id) => {
  const rows = shop.services.db.selectFrom('offer_uses').selectAll().where('source', '=', `offer:${id}`);
  return (await rows.orderBy('customer').execute()).map(({ customer, uses }) => [customer, uses]);
};

test('a customer whose use was given back is not remembered', async () => {
  await shop.offer({ ...PAIR, id: 'unused', max_uses_per_customer: 1 });
  const placed = await shop.place({ cola: 2 });
  expect(await countsOf('unused')).toHaveLength(2);
  await placed.cancel();
  expect(await countsOf('unused')).toEqual([]);
});

test("a deleted member's finished order does not lead to their counts, and can still be cancelled", async () => {
  await shop.offer({ ...PAIR, id: 'gone', max_uses: 5, max_uses_per_customer: 1 });
  const { counter } = await shop.place({ sub: 1 });
  const member = await joinMember(shop);
  const { id } = await placeAsMember(shop, member, { items: lines({ cola: 2 }) });
  await shop.post('/account/delete', { current_password: TEST_PASSWORD }, member);
  for (const step of ['start', 'ready', 'complete']) expect((await counter.step(id, step)).status).toBe(200);

  const [everyone, ...own] = await countsOf('gone');
  const row = JSON.stringify(await shop.services.db.selectFrom('orders').selectAll().where('id', '=', id).execute());
  expect([everyone, own.map(([key]) => row.includes(key))]).toEqual([
    ['', 1],
    [false, false, false],
  ]);
  await counter.step(id, 'take_back', { undoes: 'order.completed' });
  await counter.step(id, 'cancel', { reason: 'Closing early.' });
  expect(await countsOf('gone')).toEqual(own);
});

test('a code with fewer uses left than the cart was shown says so, and one that was removed says nothing', async () => {
  await shop.offer({ ...PAIR, id: 'few', code: 'FEW', max_uses: 2 });
  const cart = await shop.cart({ cola: 4 }, { coupons: ['FEW'] });
  await shop.place({ cola: 2 }, { coupons: ['FEW'] });
  expect((await submitCart(shop, cart)).body.display_message).toBe(
    'The offer “2 for $4” can be used only 1 more time. Your total has changed to $8.50. Nothing has been charged.',
  );
  expect((await shop.delete(`/orders/${cart.id}/coupons/FEW`)).body.lapsed_offers).toEqual([]);
});

test('a coupon can be limited for each customer too', async () => {
  await shop.offer();
  await shop.coupon({ code: 'WELCOME', amount: 1, max_uses_per_customer: 1 });
  const carts = await Promise.all([1, 2, 3].map(() => shop.cart({ sub: 1 }, { coupons: ['WELCOME'] })));
  const replies = await Promise.all(carts.map((cart) => submitCart(shop, cart)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  for (const { body } of replies.filter(({ status }) => status === 409))
    expect(body.display_message).toContain('WELCOME');
});

test('of many who want the last uses at once, the others are told why their total changed', async () => {
  await shop.offer({ ...PAIR, id: 'three', max_uses: 3 });
  const carts = await Promise.all(Array.from({ length: 8 }, () => shop.cart({ cola: 2 })));
  const replies = await Promise.all(carts.map((cart) => payByCard(shop, cart)));
  const refused = replies.filter(({ status }) => status !== 200).map(({ body }) => body.display_message);
  expect(refused).toEqual(
    Array(5).fill('The offer “2 for $4” has been used up. Your total has changed to $4.50. Nothing has been charged.'),
  );
  expect([shop.books(), await dealsOnMenu()]).toEqual([Array(3).fill('Purchase 400 succeeded'), []]);
});

test('a decline gives the last use back, and the deal returns to the menu', async () => {
  await shop.offer({ ...PAIR, id: 'last', max_uses: 1 });
  const cart = await shop.cart({ cola: 2 });
  const gateway = shop.holdPurchase();
  const paying = payByCard(shop, cart, CARDS.declined);
  await gateway.reached;
  expect(await dealsOnMenu()).toEqual([]);
  gateway.release();
  await paying;
  expect([await dealsOnMenu(), (await shop.reread(cart)).total_amount]).toEqual([['last'], 4]);
});

test('a deal that began and ended while the cart was open is explained, until the lines change', async () => {
  await shop.offer();
  const cart = await shop.cart({ cola: 2 });
  await shop.offer({ ...PAIR, id: 'brief' });
  const seen = await shop.reread(cart);
  await shop.offer();
  const { body } = await submitCart(shop, seen);
  expect(body).toMatchObject({
    error: 'total_changed',
    total: 4.5,
    display_message: expect.stringContaining('“2 for $4” has expired'),
  });
  expect((await shop.post(`/orders/${cart.id}/tip`, { amount: 1 })).body.lapsed_offers).toMatchObject([
    { id: 'brief' },
  ]);
  expect((await shop.post(`/orders/${cart.id}/items`, { id: 'sub' })).body.lapsed_offers).toBeUndefined();
});

test('a single-use code unlocks an offer once, and is not spent where a better deal wins', async () => {
  await shop.offer(
    { ...FREE_COFFEE, id: 'gift', percent: 50, needs_coupon: true, max_per_order: 1 },
    {
      id: 'brew',
      parts: [
        { qty: 1, items: ['sub'] },
        { qty: 1, items: ['coffee'], percent: 100 },
      ],
    },
  );
  await shop.coupon({ code: 'GIFT-1', offer: 'gift', max_uses: 1 });
  expect((await shop.cart({ coffee: 1 })).total_amount).toBe(2.49);
  const beaten = await shop.place({ sub: 1, coffee: 1 }, { coupons: ['GIFT-1'] });
  expect(beaten.order).toMatchObject({ active_coupons: [], active_offers: [{ id: 'brew' }] });
  const used = await shop.place({ coffee: 1 }, { coupons: ['GIFT-1'] });
  expect(used.order).toMatchObject({ total_amount: 1.24, active_offers: [{ id: 'gift', code: 'GIFT-1' }] });
  await expect(shop.cart({ coffee: 1 }, { coupons: ['GIFT-1'] })).rejects.toThrow(
    'The coupon GIFT-1 has been used up.',
  );
});

test("a batch's codes share their limit for each customer", async () => {
  await shop.offer();
  for (const code of ['SORRY-1', 'SORRY-2'])
    await shop.coupon({ code, amount: 1, batch: 'sorry', max_uses: 1, max_uses_per_customer: 1 });
  await shop.place({ sub: 1 }, { coupons: ['SORRY-1'] });
  const { body } = await submitCart(shop, await shop.cart({ sub: 1 }, { coupons: ['SORRY-2'] }));
  expect(body.display_message).toContain('The coupon SORRY-2 has already been used with this account');
});
