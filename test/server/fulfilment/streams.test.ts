import { expect, test, vi } from 'vitest';
import { countFollowers } from '../../../src/server/entry/http/streams.ts';
import { placeCart } from '../../support/carts.ts';
import { seedCatalog, testStore } from '../../support/catalog.ts';
import { openEventStream } from '../../support/event-stream.ts';
import { joinMember, placeAsMember, TEST_PASSWORD } from '../../support/members.ts';
import { openShop } from '../../support/shop.ts';
import { hireStaff, staffClient } from '../../support/staff.ts';

const shop = await openShop();
await seedCatalog(shop.services, { stores: [testStore(), testStore({ id: 'elm' })] });
const staff = await hireStaff(shop);
// Only PostgreSQL serves several processes. There, every stream below is read from another server than made its news.
const reader = shop.data.env.DATABASE_URL ? await openShop({ data: shop.data }) : shop;

const trackerUrl = ({ id, token }, server = reader) => `${server.url}/api/v1/orders/${id}/events?token=${token}`;

/** Earlier news may still be on its way to the reader, and would repeat what a stream opens with. */
async function openOnceCaughtUp(url, headers?) {
  const heard = vi.fn();
  const stopListening = reader.services.bus.subscribe('test.caught-up', heard);
  shop.services.bus.publish('test.caught-up');
  await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 10_000);
  stopListening();
  return openEventStream(url, headers);
}

const openBoard = ({ headers } = staff) => openOnceCaughtUp(staffClient(reader, 'main', headers).eventsUrl, headers);

test('a tracker opens with the order as it stands, and hears each change', async () => {
  const placed = await placeCart(shop);
  await staff.advance(placed.id, 'start');
  const stream = await openOnceCaughtUp(trackerUrl(placed));
  expect(stream.headers.get('content-type')).toContain('text/event-stream');
  expect(await stream.next()).toMatchObject({ name: 'message', data: { id: placed.id, status_code: 'preparing' } });
  for (const [step, status_code] of Object.entries({ ready: 'ready', complete: 'completed' })) {
    await staff.advance(placed.id, step);
    expect((await stream.next()).data.status_code).toBe(status_code);
  }
  await stream.close();
  await vi.waitFor(() => expect(countFollowers(reader.services, `order ${placed.id}`)).toBe(0), 10_000);
});

test("a tracker needs the order's token", async () => {
  const { id } = await placeCart(shop);
  expect((await shop.get(`/orders/${id}/events?token=wrong`)).status).toBe(403);
  expect((await shop.get(`/orders/${id}/events`)).body.error).toBe('order_placed');
});

test('a tracker ends with its account, before any more news', async () => {
  const member = await joinMember(shop);
  const placed = await placeAsMember(shop, member);
  const stream = await openOnceCaughtUp(trackerUrl(placed));
  await stream.next();
  await shop.post('/account/delete', { current_password: TEST_PASSWORD }, member);
  await staff.advance(placed.id, 'start');
  expect(await stream.next()).toBeUndefined();
});

test("a board hears its own store's orders and pauses, and no other's", async () => {
  const board = await openBoard();
  expect((await board.next()).name).toBe('board');
  await placeCart(shop, { store: 'elm' });
  const { id } = await placeCart(shop);
  expect(await board.next()).toMatchObject({ name: 'change', data: { ticket: { order: { id } } } });
  const paused = await staff.post('/pause', { minutes: 5 });
  expect((await board.next()).data).toEqual({ pause: paused.body });
  await staff.call('DELETE', '/pause');
  expect((await board.next()).data).toEqual({ pause: {} });
  await board.close();
});

test('a board that reconnects is given what it missed', async () => {
  const { id } = await placeCart(shop);
  const board = await openBoard();
  expect((await board.next()).data.tickets.map(({ order }) => order.id)).toContain(id);
  await board.close();
});

test('a stream ends with its login, before any more news', async () => {
  const leaver = await hireStaff(shop, 'main', 'leaver@example.com');
  const board = await openBoard(leaver);
  await board.next();
  await shop.delete('/api/staff/v1/session', { headers: leaver.headers });
  await placeCart(shop);
  expect(await board.next()).toBeUndefined();
});

test('open streams do not keep a server from stopping', async () => {
  const stopping = await openShop({ data: shop.data });
  const stream = await openEventStream(trackerUrl(await placeCart(shop), stopping));
  await stream.next();
  await stopping.close();
  expect(await stream.next()).toBeUndefined();
});

test('nor does a stream that was asked for just before the stop', async () => {
  let [isAsked, isStopping] = [false, false];
  function prepare(app) {
    app.addHook('preClose', async () => void (isStopping = true));
    app.addHook('preHandler', async () => {
      isAsked = true;
      await vi.waitUntil(() => isStopping, 10_000);
    });
  }
  const stopping = await openShop({ data: shop.data, prepare });
  const opening = openEventStream(trackerUrl(await placeCart(shop), stopping));
  await vi.waitUntil(() => isAsked, 10_000);
  const closed = stopping.close();
  const stream = await opening;
  const first = await stream.next();
  await stream.close();
  await closed;
  expect(first).toBeUndefined();
});

test('a board gets an order within a minute even if the process that placed it died before telling', async () => {
  const other = await openShop({ data: shop.data });
  vi.spyOn(other.services.bus, 'publish').mockImplementation(() => undefined);
  const watched = await openShop({ data: shop.data });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const board = await openEventStream(staffClient(watched, 'main', staff.headers).eventsUrl, staff.headers);
  await board.next();
  const { id } = await placeCart(other);
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  // A second message, so that a board that hears nothing fails at once.
  await staffClient(watched, 'main', staff.headers).call('DELETE', '/pause');
  const { name, data } = await board.next();
  await board.close();
  expect(name).toBe('board');
  expect(data.tickets.map(({ order }) => order.id)).toContain(id);
});
