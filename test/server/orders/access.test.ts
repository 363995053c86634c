import { beforeEach, describe, expect, test } from 'vitest';
import { fillCart, placeCart, submitCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { addMember, addStore, byCard, expectRefusal, NOON, readOrder } from './order-desk.ts';

const shop = await openShop({ now: NOON, sandbox: true });
await seedCatalog(shop.services);
const [ada, ben] = await Promise.all(['ada', 'ben'].map((name) => addMember(shop, `${name}@example.com`)));
beforeEach(() => setClock(NOON));

/** Every call that changes or checks a cart. */
const cartCalls = ({ id, items: [line] }, options?) => [
  shop.post(`/orders/${id}`, { type: 'takeout' }, options),
  shop.post(`/orders/${id}/delivery_address`, { address: '9 Elm St 02116' }, options),
  shop.post(`/orders/${id}/items`, { id: 'soda' }, options),
  shop.post(`/orders/${id}/items/${line.id}`, { quantity: 2 }, options),
  shop.delete(`/orders/${id}/items/${line.id}`, options),
  shop.post(`/orders/${id}/combos`, { id: 'meal', slots: [] }, options),
  shop.post(`/orders/${id}/combos/1`, { slots: [] }, options),
  shop.delete(`/orders/${id}/combos/1`, options),
  shop.post(`/orders/${id}/coupons`, { code: 'HALF' }, options),
  shop.delete(`/orders/${id}/coupons/HALF`, options),
  shop.post(`/orders/${id}/tip`, { amount: 1 }, options),
  shop.delete(`/orders/${id}/tip`, options),
  shop.post(`/orders/${id}/validate`, {}, options),
  submitCart(shop, { id, total_amount: 10, tip: 0 }, {}, options),
];

async function expectAllRefused(order, options, status, error) {
  for (const reply of await Promise.all(cartCalls(order, options))) expectRefusal(reply, status, error);
}

describe('who may open an order', () => {
  test.each(['1', crypto.randomUUID()])('nobody, for the unknown id %s', async (id) => {
    expectRefusal(await shop.get(`/orders/${id}`), 404, 'order_not_found');
    await expectAllRefused({ id, items: [{ id: '1' }] }, {}, 404, 'order_not_found');
  });

  test("a guest's cart becomes the member's who signs in, and then opens to that login alone", async () => {
    const cart = await fillCart(shop, { items: [{ id: 'sub' }, { id: 'soda' }] });
    expect((await shop.get(`/orders/${cart.id}`, ada)).body.items).toEqual(cart.items);
    for (const stranger of [{}, ben, { token: 'expired' }]) {
      expectRefusal(await shop.get(`/orders/${cart.id}`, stranger), 403, 'forbidden');
      await expectAllRefused(cart, stranger, 403, 'forbidden');
    }
    expect((await shop.get(`/orders/${cart.id}?access_token=${ada.token}`)).body.items).toEqual(cart.items);
  });

  test('a placed order opens to its own token, and takes no edits', async () => {
    const [{ id, token, order }, other] = [await placeCart(shop), await placeCart(shop)];
    for (const caller of [{}, ada]) expectRefusal(await shop.get(`/orders/${id}`, caller), 409, 'order_placed');
    for (const wrong of [other.token, order.short_id, '123e4', '12345678901234567890']) {
      expectRefusal(await shop.get(`/orders/${id}?token=${wrong}`), 403, 'forbidden');
    }
    expectRefusal(await shop.get(`/orders/${order.short_id}?token=${token}`), 404, 'order_not_found');
    await expectAllRefused(order, {}, 409, 'order_placed');
    expect(await readOrder(shop, { id, token })).toEqual(order);
  });

  test.each(['123e4', '00123456789012345678'])('the token %s is compared as text', async (token) => {
    const { id } = await placeCart(shop);
    await shop.services.db.updateTable('orders').set({ token }).where('id', '=', id).execute();
    expect((await readOrder(shop, { id, token })).id).toBe(id);
    expectRefusal(await shop.get(`/orders/${id}?token=${Number(token)}`), 403, 'forbidden');
  });

  test("a member's placed order opens to their login as well", async () => {
    const { id, order } = await placeCart(shop, { token: ada.token, submit: { grant: ada.grant } });
    expect((await shop.get(`/orders/${id}`, ada)).body).toEqual(order);
    expectRefusal(await shop.get(`/orders/${id}`, ben), 409, 'order_placed');
    await expectAllRefused(order, ada, 409, 'order_placed');
  });

  test('while a card is being charged the cart takes no edits and does not show who is paying', async () => {
    const cart = await fillCart(shop);
    let release;
    const charging = new Promise((reached) =>
      shop.sandbox!.intercept(() => new Promise((resolve) => reached((release = resolve)))),
    );
    const submitted = submitCart(shop, cart, byCard(shop));
    await charging;
    shop.sandbox!.intercept();
    await expectAllRefused(cart, {}, 409, 'payment_pending');
    const seen = await readOrder(shop, cart);
    expect([seen.payment_pending, seen.customer]).toEqual([true, undefined]);
    release();
    expect((await submitted).status).toBe(200);
  });

  test('carts at two stores do not touch each other', async () => {
    const [first, second] = [await fillCart(shop, ada), await fillCart(shop, { ...ada, store: await addStore(shop) })];
    expectRefusal(await shop.delete(`/orders/${first.id}/items/${second.items[0].id}`, ada), 404, 'line_not_found');
    expect((await submitCart(shop, first, { grant: ada.grant }, ada)).status).toBe(200);
    expect((await shop.get(`/orders/${second.id}`, ada)).body).toEqual(second);
  });
});

describe('an Idempotency-Key', () => {
  test('makes an edit count once, sent together or after other edits', async () => {
    const { id } = await fillCart(shop, { items: [] });
    const add = (key?) => shop.post(`/orders/${id}/items`, { id: 'soda' }, { key });
    const replies = await Promise.all(Array.from({ length: 8 }, () => add('any string, really / 100%')));
    expect(replies.map(({ body }) => body.items.length)).toEqual(Array(8).fill(1));
    await add();
    expect((await add('any string, really / 100%')).body.items).toHaveLength(2);
  });

  test('makes a repeated removal succeed', async () => {
    const { id, items } = await fillCart(shop);
    const remove = () => shop.delete(`/orders/${id}/items/${items[0].id}`, { key: 'remove' });
    expect([(await remove()).status, (await remove()).status]).toEqual([200, 200]);
  });

  test('belongs to one request of one cart, and is not spent by a refusal', async () => {
    const [cart, other] = [await fillCart(shop), await fillCart(shop)];
    const add = ({ id }, item) => shop.post(`/orders/${id}/items`, item, { key: '1' });
    expectRefusal(await add(cart, { id: 'caviar' }), 404, 'item_not_found');
    expect((await add(cart, { id: 'soda', quantity: 1 })).body.subtotal).toBe(12);
    expect((await add(cart, { quantity: 1, id: 'soda' })).body.subtotal).toBe(12);
    expectRefusal(await add(cart, { id: 'sub' }), 422, 'idempotency_key_reused');
    expect((await add(other, { id: 'sub' })).body.subtotal).toBe(20);
  });

  test('opens one cart for each sender', async () => {
    const create = async (sender = {}) =>
      (await shop.post('/orders', { restaurant_id: 'main' }, { key: 'new', ...sender })).body.id;
    const ids = await Promise.all([create(), create(), create(ada), create(ada), create(ben)]);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2, 4]);
  });

  test('is not needed for edits sent together to all count', async () => {
    const cart = await fillCart(shop, { items: [] });
    await Promise.all(Array.from({ length: 20 }, () => shop.post(`/orders/${cart.id}/items`, { id: 'soda' })));
    expect(await readOrder(shop, cart)).toMatchObject({ subtotal: 40, version: 21 });
  });
});

test('an empty cart expires a day after its last edit, a filled one after 30, and a placed order never', async () => {
  const orders = [
    await fillCart(shop, { items: [] }),
    await fillCart(shop),
    await fillCart(shop),
    await placeCart(shop),
  ];
  async function keptAfter(hours) {
    setClock(Date.parse(NOON) + hours * 3_600_000);
    await shop.runJobs('sweep-carts');
    return Promise.all(orders.map(async (order) => (await readOrder(shop, order)).error !== 'order_not_found'));
  }
  expect(await keptAfter(23)).toEqual([true, true, true, true]);
  expect(await keptAfter(25)).toEqual([false, true, true, true]);
  await shop.post(`/orders/${orders[2].id}/items`, { id: 'soda' });
  expect(await keptAfter(30 * 24 + 1)).toEqual([false, false, true, true]);
  expect(await keptAfter(9000)).toEqual([false, false, false, true]);
});

test('a cart lives its whole day, at whatever minute it was edited', async () => {
  const editedAt = Date.parse(NOON) + 9 * 60_000;
  setClock(editedAt);
  const cart = await fillCart(shop, { items: [] });
  setClock(editedAt + 24 * 3_600_000 - 60_000);
  await shop.runJobs('sweep-carts');
  expect(await readOrder(shop, cart)).toMatchObject({ id: cart.id });
});
