import { describe, expect, test } from 'vitest';
import { fillCart, placeCart, submitCart, TEST_DINER } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { joinMember, logIn, placeAsMember, TEST_PASSWORD } from '../../support/members.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { hireStaff } from '../../support/staff.ts';

const shop = await openShop({ now: '2027-01-13T17:00:00Z' });
await seedCatalog(shop.services);
const [owner, other] = await Promise.all([joinMember(shop, { first_name: 'Owner' }), joinMember(shop)]);
const grantOf = async (member) => (await shop.post('/loyalty/request_grant', {}, member)).body.grant;
const historyOf = async (member, page = 1) => (await shop.get(`/account/orders?page=${page}`, member)).body;

test("a guest's cart keeps its two items at login, and is the member's from then on", async () => {
  const cart = await fillCart(shop, { items: [{ id: 'sub' }, { id: 'soda' }] });
  expect((await shop.get(`/orders/${cart.id}`, owner)).body.items).toEqual(cart.items);
  expect((await shop.get(`/orders/${cart.id}`)).status).toBe(403);
});

test("a member's checkout needs a live grant of their own", async () => {
  const cart = await fillCart(shop, { token: owner.token });
  const stale = await grantOf(owner);
  setClock(Date.now() + 900_000);
  for (const grant of [undefined, 'made up', stale, await grantOf(other)]) {
    const { status, body } = await submitCart(shop, cart, { grant }, owner);
    expect([status, body.display_message]).toEqual([403, 'Please login again']);
  }
  expect((await submitCart(shop, cart, { grant: await grantOf(owner) }, owner)).status).toBe(200);
});

describe("nothing that names a member opens their account but that member's token", async () => {
  const profile = (await shop.get('/account', owner)).body;
  const card = owner.printedCardNumber;
  const names = { id: profile.id, account_id: profile.id, member_id: profile.id, username: owner.email };
  const claims = { ...names, guest_id: card, printed_card_number: card, printedCardNumber: card };
  const query = new URLSearchParams(claims);

  test.each(['/account', '/account/orders', '/account/data'])('reading %s', async (path) => {
    expect((await shop.get(`${path}?${query}`)).status).toBe(401);
    expect((await shop.get(`${path}?${query}`, other)).body).toEqual((await shop.get(path, other)).body);
    expect((await shop.get(path, other)).body).not.toEqual((await shop.get(path, owner)).body);
  });

  test('changing the profile, refreshing or asking for a grant', async () => {
    const change = { ...claims, first_name: 'Changed' };
    expect((await shop.post(`/loyalty/profile?${query}`, change)).status).toBe(401);
    expect((await shop.post(`/loyalty/profile?${query}`, change, other)).status).toBe(200);
    expect((await shop.get('/account', owner)).body).toEqual(profile);
    expect((await shop.get('/account', other)).body.first_name).toBe('Changed');
    expect((await shop.post('/loyalty/request_grant', claims)).status).toBe(401);
    const refreshed = await shop.post('/loyalty/refresh', { ...claims, refresh_token: other.refresh_token });
    expect(refreshed.body.username).toBe(other.email);
  });

  test('carts and orders', async () => {
    const placed = await placeAsMember(shop, owner);
    const theirs = await placeAsMember(shop, other);
    const cart = await fillCart(shop, { token: owner.token });
    for (const caller of [other, {}]) {
      const replies = await Promise.all([
        shop.get(`/orders/${cart.id}?${query}`, caller),
        shop.post(`/orders/${cart.id}/items?${query}`, { id: 'soda' }, caller),
        shop.delete(`/orders/${cart.id}/items/${cart.items[0].id}?${query}`, caller),
        submitCart(shop, cart, { grant: await grantOf(other) }, caller),
        shop.post(`/orders/${theirs.id}/reorder?token=${theirs.token}`, { cart_id: cart.id }, caller),
        shop.get(`/orders/${placed.id}?token=${theirs.token}&${query}`, caller),
        shop.get(`/orders/${placed.id}?${query}`, caller),
        shop.post(`/orders/${placed.id}/reorder?${query}`, {}, caller),
      ]);
      expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 403, 409, 409]);
    }
    expect((await shop.get(`/orders/${cart.id}`, owner)).body.items).toEqual(cart.items);
  });
});

test("the history lists a member's placed orders on any device, newest first, 20 a page", async () => {
  const member = await joinMember(shop);
  const placed: any[] = [];
  for (let count = 0; count < 21; count++) {
    setClock(Date.now() + 1000);
    placed.unshift(await placeAsMember(shop, member));
  }
  await Promise.all([fillCart(shop, { token: member.token }), placeCart(shop)]);

  const elsewhere = { token: (await logIn(shop, member.email)).body.access_token };
  const pages = [await historyOf(elsewhere, 1), await historyOf(elsewhere, 2)];
  expect(pages.map(({ orders, more }) => [orders.length, more])).toEqual([
    [20, true],
    [1, false],
  ]);
  expect(pages.flatMap(({ orders }) => orders.map(({ order, token }) => ({ id: order.id, token })))).toEqual(placed);

  const { body: data } = await shop.get('/account/data', member);
  expect(data.orders.map(({ id }) => id)).toEqual(placed.map(({ id }) => id));
  expect(data.orders[0]).toMatchObject({ customer: { email: TEST_DINER.email }, total_amount: 10 });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`scrypt|${placed[0].token}`));
});

test("a guest's order joins an account by its token, and by nothing else", async () => {
  const member = await joinMember(shop, { email: TEST_DINER.email });
  const [placed, owned, cart] = [await placeCart(shop), await placeAsMember(shop, owner), await fillCart(shop)];
  const claim = async (by, ...orders) => (await shop.post('/account/orders/claim', { orders }, by)).body.claimed;
  const others = [{ ...placed, token: owned.token }, owned, { id: cart.id, token: '' }, { id: 'none', token: 'none' }];
  expect(await claim(member, ...others)).toEqual([]);
  expect((await historyOf(member)).orders).toEqual([]);

  expect([await claim(member, placed), await claim(member, placed)]).toEqual([[placed.id], [placed.id]]);
  expect(await claim(other, placed)).toEqual([]);
  expect((await historyOf(member)).orders).toMatchObject([{ order: { id: placed.id }, token: placed.token }]);
});

test('deleting an account closes its orders, and erases the person as each is handed over', async () => {
  const staff = await hireStaff(shop);
  const member = await joinMember(shop, { last_name: 'Vanisher', mobile_phone: '6175550199' });
  const personalInfo = { fullName: 'Test Vanisher', phone: '6175550199', email: member.email };
  const place = () => placeAsMember(shop, member, { submit: { personalInfo } });
  const handOver = ({ id }) => staff.advance(id, 'start', 'ready', 'complete');
  const [past, live] = [await place(), await place()];
  await handOver(past);
  const { customer } = (await staff.ticket(live.id)).order;
  const cart = await fillCart(shop, { token: member.token });
  const { id } = (await shop.get('/account', member)).body;

  expect((await shop.post('/account/delete', { current_password: 'a guess' }, member)).status).toBe(422);
  expect((await shop.post('/account/delete', { current_password: TEST_PASSWORD }, member)).body.deleted).toBe(true);

  expect((await shop.get('/account', member)).status).toBe(401);
  expect((await shop.get(`/orders/${cart.id}`)).status).toBe(404);
  for (const { id, token } of [past, live]) {
    const replies = await Promise.all([
      shop.get(`/orders/${id}?token=${token}`),
      shop.get(`/orders/${id}/events?token=${token}`),
      shop.post(`/orders/${id}/reorder?token=${token}`, {}),
    ]);
    expect(replies.map(({ body }) => body.error)).toEqual(Array(3).fill('order_not_found'));
  }
  expect((await shop.post('/account/orders/claim', { orders: [past, live] }, other)).body.claimed).toEqual([]);
  expect((await staff.ticket(past.id)).order).not.toHaveProperty('customer');
  expect((await staff.ticket(live.id)).order.customer).toEqual({ ...customer, fullName: 'Test Vanisher', email: '' });

  expect((await handOver(live)).order.total_amount).toBe(10);
  const db: any = shop.services.db;
  for (const { name } of await db.introspection.getTables()) {
    const rows = JSON.stringify(await db.selectFrom(name).selectAll().execute());
    for (const trace of [id, member.email, member.printedCardNumber, 'Vanisher'])
      expect(rows, name).not.toContain(trace);
    expect(rows, name).not.toMatch(/555.?0199/);
  }
  expect((await historyOf(await joinMember(shop, { email: member.email }))).orders).toEqual([]);
});
