import { describe, expect, test } from 'vitest';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { markSoldOut } from '../../../src/server/workflows/mark-sold-out.ts';
import { pauseStore } from '../../../src/server/workflows/pause-store.ts';
import { fillCart, placeCart, submitCart, TEST_DINER } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';
import { addStore, byCard, expectRefusal, NOON, readOrder } from './order-desk.ts';

const shop = await openShop({ now: NOON, sandbox: true });
await seedCatalog(shop.services);

const validate = async ({ id }, body?) => (await shop.post(`/orders/${id}/validate`, body)).body;

test('a guest order is received with what the kitchen needs', async () => {
  const { token, order } = await placeCart(shop, { submit: { specialInstructions: ' Ring twice ' } });
  expect(token).toMatch(/^[\w-]{32}$/);
  expect(order).toMatchObject({
    status_code: 'received',
    short_id: expect.stringMatching(/^\w{5}$/),
    submit_time: '2027-01-15T17:00:00.000Z',
    due_timestamp: Date.parse(NOON) / 1000 + 20 * 60,
    customer: TEST_DINER,
    special_instructions: 'Ring twice',
    payment: { type: 'pip', amount: 10 },
  });
});

test('a submit needs only the diner and the total', async () => {
  const cart = await fillCart(shop);
  expect(await validate(cart)).toEqual({ valid: true, display_message: '' });
  expect((await submitCart(shop, cart, { type: undefined, paymentType: undefined })).status).toBe(200);
});

test('no cart is opened at a store that is unknown or offline', async () => {
  const create = (restaurant_id) => shop.post('/orders', { restaurant_id });
  expectRefusal(await create('nowhere'), 404, 'store_not_found');
  const offline = await addStore(shop, { accepting_orders: false, offline_message: 'Closed for a refit.' });
  expectRefusal(await create(offline), 409, 'not_accepting_orders', 'Closed for a refit.');
});

describe('validate and submit agree', () => {
  async function expectBothToRefuse(cart, error, display_message, fields?) {
    expect(await validate(cart, { fields })).toMatchObject({ valid: false, error, display_message });
    expect((await submitCart(shop, cart, { fields })).body).toMatchObject({ error, display_message });
    expect((await readOrder(shop, cart)).status_code).toBe('open');
  }

  test('on an empty cart', async () => {
    await expectBothToRefuse(await fillCart(shop, { items: [] }), 'empty_order', 'Please add items to your order.');
  });

  test("on a subtotal over the store's maximum", async () => {
    const store = await addStore(shop, { max_amount: 10, fee: 1 });
    expect((await validate(await fillCart(shop, { store }))).valid).toBe(true);
    const message = 'This order is too large over the website. Please call us at (617) 555-0100 to place this order.';
    await expectBothToRefuse(await fillCart(shop, { store, items: [{ id: 'pizza' }] }), 'order_too_large', message);
  });

  test('on a store without payment types', async () => {
    const cart = await fillCart(shop, { store: await addStore(shop, { allowed_payment_types: [] }) });
    await expectBothToRefuse(cart, 'no_payment_types', 'No payment types available for this order.');
  });

  test('on a store that has paused', async () => {
    const store = await addStore(shop);
    const cart = await fillCart(shop, { store });
    await pauseStore(shop.services, SYSTEM, store, Date.now() + 30 * 60_000);
    await expectBothToRefuse(cart, 'not_accepting_orders', expect.stringContaining('12:30 PM'));
  });

  test('on an item that has sold out, and name its line', async () => {
    const store = await addStore(shop);
    const cart = await fillCart(shop, { store, items: [{ id: 'soda' }, { id: 'sub' }] });
    await markSoldOut(shop.services, SYSTEM, store, { kind: 'item', id: 'sub', sold_out: true });
    await expectBothToRefuse(cart, 'sold_out', 'Sorry, Sub is sold out');
    expect((await submitCart(shop, cart, byCard(shop))).body.line_id).toBe(cart.items[1].id);
    expect(shop.sandbox!.ledger.transactions).toEqual([]);
  });

  test("on the custom fields of the order's type", async () => {
    const fields = [
      { form_name: 'car', label: 'Car', type: 'text', required: true, character_limit: 5, order_type: 'takeout' },
      {
        form_name: 'bag',
        label: 'Bag',
        type: 'select',
        required: true,
        options: ['Paper', 'None'],
        default_option: 'Paper',
        order_type: 'both',
      },
      { form_name: 'gate', label: 'Gate code', type: 'text', required: true, order_type: 'delivery' },
    ];
    const cart = await fillCart(shop, { store: await addStore(shop, { fields }) });
    await expectBothToRefuse(cart, 'invalid_field', 'Car is required.', { car: ' ' });
    await expectBothToRefuse(cart, 'invalid_field', 'Car is too long.', { car: 'Purple' });
    await expectBothToRefuse(cart, 'invalid_field', 'Bag is not one of the choices.', { car: 'Green', bag: 'Silk' });
    const { body } = await submitCart(shop, cart, {
      fields: [
        { name: 'car', value: 'Green' },
        { name: 'gate', value: '1' },
      ],
    });
    expect((await readOrder(shop, body)).fields).toEqual([
      { name: 'car', label: 'Car', value: 'Green' },
      { name: 'bag', label: 'Bag', value: 'Paper' },
    ]);
  });
});

test.each([
  ['fullName', ' ', 'Full Name is required'],
  ['fullName', 'Prince', 'Please enter your full name'],
  ['phone', '', 'Phone is required'],
  ['phone', '555', "That doesn't look like a phone number"],
  ['email', '', 'Email is required'],
  ['email', 'a@example.com\r\nBcc: b@example.com', "That doesn't look like an email"],
])('%s %j is refused on its field', async (field, value, message) => {
  const reply = await submitCart(shop, await fillCart(shop), { personalInfo: { ...TEST_DINER, [field]: value } });
  expectRefusal(reply, 422, 'invalid_contact', message);
  expect(reply.body.field_errors).toEqual({ [field]: message });
});

test("instructions for the whole order follow the store's rules for notes", async () => {
  const submitAt = async (settings) =>
    submitCart(shop, await fillCart(shop, { store: await addStore(shop, settings) }), {
      specialInstructions: 'Ring twice',
    });
  expectRefusal(await submitAt({ notes_limit: 9 }), 422, 'notes_too_long', /9 characters/);
  expectRefusal(await submitAt({ allow_notes: false }), 422, 'notes_not_allowed');
});

test('the payment type has to be one that the store takes', async () => {
  const cartAt = async (type) => fillCart(shop, { store: await addStore(shop, { allowed_payment_types: [type] }) });
  expectRefusal(await submitCart(shop, await cartAt('cc')), 422, 'payment_type_not_allowed', /in person/);
  expectRefusal(await submitCart(shop, await cartAt('pip'), byCard(shop)), 422, 'payment_type_not_allowed', /cards/);
});

test('a body that is not sent as JSON is told what is missing', async () => {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expectRefusal(
    await shop.post('/orders', { restaurant_id: 'main' }, { headers }),
    415,
    'invalid_request',
    /application\/json/,
  );
});
