import { expect, test } from 'vitest';
import { saveMenu } from '../../../src/server/workflows/save-catalog.ts';
import { byCard, CARDS, payByCard } from '../../support/cards.ts';
import { fillCart, submitCart, TEST_DINER } from '../../support/carts.ts';
import { TEST_MENU, testItem, testStore } from '../../support/catalog.ts';
import { openTill, refusal } from './till.ts';

const stocked = (id) => testItem({ id, name: 'Last Slice', stock: 1 });
const MENU = [
  ...TEST_MENU,
  stocked('slice'),
  stocked('pie'),
  stocked('tart'),
  testItem({ id: 'wrap', price: 6 }),
  testItem({ id: 'mint', price: 0 }),
];
const shop = await openTill({
  catalog: {
    menu: MENU,
    stores: [
      testStore(),
      testStore({ id: 'picky', cards: ['visa'], billing_zip: true, billing_city: true }),
      testStore({ id: 'cash', allowed_payment_types: ['pip'] }),
    ],
  },
});

test('the charge is the total with the tip, and the receipt names the card', async () => {
  const placed = await payByCard(shop, await fillCart(shop, { tip: { amount: 1.15 } }));
  expect(shop.books()).toEqual(['Purchase 1115 succeeded']);
  expect(await shop.read(placed.body)).toMatchObject({
    status_code: 'received',
    payment: { type: 'cc', amount: 11.15, card_type: 'visa', last_four: '1111' },
  });
});

test('a submit answers with the placed order too, if it is asked to', async () => {
  const cart = await fillCart(shop);
  const request = { personalInfo: TEST_DINER, expected_total: 10, ...byCard(shop) };
  const submit = (search) => shop.post(`/orders/${cart.id}/submit${search}`, request, { key: 'expanded' });
  const { order, ...placement } = (await submit('?expand=order')).body;
  expect(order).toEqual(await shop.read(placement));
  expect((await submit('')).body).toEqual(placement);
});

test('a double click gets one charge and the same order twice', async () => {
  const cart = await fillCart(shop);
  const card = byCard(shop);
  const replies = await Promise.all([1, 2, 3].map(() => submitCart(shop, cart, card, { key: 'click' })));
  const later = await submitCart(shop, cart, card, { key: 'click' });
  expect(later.status).toBe(200);
  for (const { body } of replies) expect(body).toEqual(later.body);
  expect(await shop.ask(cart, 'click')).toEqual({ state: 'placed', token: later.body.token });
  expect(shop.books()).toEqual(['Purchase 1000 succeeded']);
});

test('of several keys for one cart, one is charged and the others get no token', async () => {
  const cart = await fillCart(shop);
  const replies = await Promise.all([1, 2, 3, 4].map(() => payByCard(shop, cart)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect(refusal(await payByCard(shop, cart))).toEqual([409, 'order_placed']);
  expect(await shop.ask(cart, 'stranger')).toEqual({
    state: 'not_found',
    error: 'order_placed',
    display_message: expect.any(String),
  });
  expect(shop.books()).toEqual(['Purchase 1000 succeeded']);
});

test('a decline keeps the cart, gives back its stock, and leaves room for another card', async () => {
  const cart = await fillCart(shop, { items: [{ id: 'slice' }] });
  expect(refusal(await payByCard(shop, cart, CARDS.declined, { key: 'first' }))).toEqual([402, 'card_declined']);
  expect(refusal(await payByCard(shop, cart, CARDS.approved, { key: 'first' }))).toEqual([402, 'card_declined']);
  expect((await payByCard(shop, cart, CARDS.approved, { key: 'second' })).status).toBe(200);
  expect(shop.books()).toEqual(['Purchase 200 gateway_processing_failed', 'Purchase 200 succeeded']);
});

test('a cart is frozen, and its stock held, while its payment is in flight', async () => {
  const wanted = { items: [{ id: 'pie' }] };
  const [cart, rival] = [await fillCart(shop, wanted), await fillCart(shop, wanted)];
  const purchase = shop.holdPurchase();
  const paying = payByCard(shop, cart, CARDS.approved, { key: 'slow' });
  await purchase.reached;

  expect(refusal(await shop.post(`/orders/${cart.id}/items`, { id: 'sub' }))).toEqual([409, 'payment_pending']);
  expect(refusal(await shop.post(`/orders/${cart.id}/tip`, { amount: 5 }))).toEqual([409, 'payment_pending']);
  expect(refusal(await submitCart(shop, cart))).toEqual([409, 'payment_pending']);
  expect((await payByCard(shop, rival)).status).toBe(409);
  expect(await shop.ask(cart, 'slow')).toEqual({ state: 'pending' });
  expect(await shop.ask(cart, 'other-tab')).toEqual({ state: 'pending' });

  purchase.release();
  expect((await paying).status).toBe(200);
  expect(shop.books()).toEqual(['Purchase 200 succeeded']);
});

test('an item that sold out during checkout is named, and nothing is charged', async () => {
  const wanted = { items: [{ id: 'sub' }, { id: 'tart' }] };
  const cart = await fillCart(shop, wanted);
  await submitCart(shop, await fillCart(shop, wanted));
  const { status, body } = await payByCard(shop, cart);
  expect([status, body.line_id]).toEqual([409, cart.items[1].id]);
  expect(body.display_message).toContain('Last Slice');
  expect(shop.books()).toEqual([]);
});

test('a raised price is charged only once it is agreed to, and the card token still serves', async () => {
  const cart = await fillCart(shop, { items: [{ id: 'wrap' }] });
  await saveMenu(
    shop.services,
    MENU.map((item) => (item.id === 'wrap' ? testItem({ id: 'wrap', price: 6.5 }) : item)),
  );
  const card = byCard(shop);
  const refused = await submitCart(shop, cart, card);
  expect([...refusal(refused), refused.body.total]).toEqual([409, 'total_changed', 6.5]);
  expect(shop.books()).toEqual([]);
  expect((await submitCart(shop, cart, { ...card, expected_total: 6.5 })).status).toBe(200);
  expect(shop.books()).toEqual(['Purchase 650 succeeded']);
});

test('a total of zero is placed without a card', async () => {
  const placed = await submitCart(shop, await fillCart(shop, { items: [{ id: 'mint' }] }), {
    paymentType: 'cc',
    token: null,
  });
  expect((await shop.read(placed.body)).payment.amount).toBe(0);
  expect(shop.books()).toEqual([]);
});

test('a submit that arrives after its diner was told that nothing happened charges nothing', async () => {
  const cart = await fillCart(shop);
  expect(await shop.ask(cart, 'delayed')).toEqual({ state: 'not_found' });
  expect(refusal(await payByCard(shop, cart, CARDS.approved, { key: 'delayed' }))).toEqual([409, 'attempt_closed']);
  expect(refusal(await submitCart(shop, cart, {}, { key: 'delayed' }))).toEqual([409, 'attempt_closed']);
  expect(shop.books()).toEqual([]);
  expect((await payByCard(shop, cart)).status).toBe(200);
});

test('one key on two carts is two attempts', async () => {
  for (const cart of [await fillCart(shop), await fillCart(shop)]) {
    expect((await payByCard(shop, cart, CARDS.approved, { key: '1' })).body.id).toBe(cart.id);
  }
  expect(shop.books()).toHaveLength(2);
});

test("a store's billing fields are required, and a brand that it does not take is voided", async () => {
  const cart = await fillCart(shop, { store: 'picky' });
  const refused = await submitCart(shop, cart, { ...byCard(shop), billingInfo: { city: ' ' } });
  expect(refused.body.field_errors).toEqual({ city: 'City is required', zip: 'Postal Code is required' });

  const billingInfo = { city: 'Boston', zip: '02116' };
  const { status, body } = await submitCart(shop, cart, { ...byCard(shop, CARDS.amex), billingInfo });
  expect([status, body.display_message]).toEqual([402, 'American Express cards are not accepted']);
  expect(shop.books()).toEqual(['Purchase 1000 succeeded', 'Void 1000 succeeded']);
});

test("a wallet's token is traded for a card token and charged, under the store's billing rules", async () => {
  const wallet_token = JSON.stringify({ protocolVersion: 'ECv2', signedMessage: 'sealed' });
  const cart = await fillCart(shop, { store: 'picky' });
  expect(refusal(await submitCart(shop, cart, { paymentType: 'cc', wallet_token }))).toEqual([422, 'invalid_billing']);
  const billingInfo = { city: 'Boston', zip: '02116' };
  expect((await submitCart(shop, cart, { paymentType: 'cc', wallet_token, billingInfo })).status).toBe(200);
  expect(shop.books()).toEqual(['Purchase 1000 succeeded']);
});

test.each([
  [{ token: null }, 422, 'card_required'],
  [{ token: CARDS.approved }, 422, 'invalid_card_token'],
  [{ token: '4111 1111 1111 1111' }, 422, 'invalid_card_token'],
  [{ token: 'purged' }, 402, 'payment_failed'],
  [{ wallet_token: 'not json' }, 422, 'invalid_wallet_token'],
  [{ wallet_token: '{}' }, 422, 'wallet_failed'],
])('%j is refused with %i %s, and the cart stays open', async (tender, status, code) => {
  const cart = await fillCart(shop);
  expect(refusal(await submitCart(shop, cart, { paymentType: 'cc', ...tender }))).toEqual([status, code]);
  expect(shop.books()).toEqual([]);
  expect((await shop.post(`/orders/${cart.id}/items`, { id: 'soda' })).status).toBe(200);
  const kept = JSON.stringify([await shop.services.db.selectFrom('payment_attempts').selectAll().execute(), shop.logs]);
  expect(kept).not.toContain(CARDS.approved);
});

test('a submit needs a key, and a store that takes the payment type', async () => {
  const cart = await fillCart(shop, { store: 'cash' });
  expect(refusal(await submitCart(shop, cart, {}, { key: '' }))).toEqual([400, 'idempotency_key_required']);
  expect(refusal(await payByCard(shop, cart))).toEqual([422, 'payment_type_not_allowed']);
  expect(shop.books()).toEqual([]);
});
