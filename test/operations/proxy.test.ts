import { setTimeout as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { startSandbox } from '../../src/server/adapters/spreedly/sandbox/start-sandbox.ts';
import { RESETS_PER_ADDRESS } from '../../src/server/modules/members/limits.ts';
import { closeServices } from '../../src/server/infra/services.ts';
import { unavailable } from '../../src/server/infra/unavailable.ts';
import { openServices, readSettings } from '../../src/server/shop.ts';
import { addStaff } from '../../src/server/workflows/manage-staff.ts';
import { byCard, gatewayEnv } from '../support/cards.ts';
import { fillCart, placeCart, submitCart } from '../support/carts.ts';
import { cleanUps } from '../support/clean-ups.ts';
import { OFFICE_API, OFFICE_PASSWORD, signInOffice } from '../support/office.ts';
import { spawnShop } from '../support/server-process.ts';
import { signInStaff, STAFF_PASSWORD } from '../support/staff.ts';
import { SITE, startProxy } from './proxy.ts';
import { stockedData } from './traffic.ts';

/** In a deep run, past nginx's default of 60 s and within the gateway's 70 s. */
const SLOW_BANK_MS = process.env.DEEP ? 65_000 : 2000;

const [data, sandbox] = [await stockedData(), await startSandbox({})];
const services = await openServices(readSettings(data.env, data));
await addStaff(services, 'crew@example.com', STAFF_PASSWORD, ['main']);
await addStaff(services, 'owner@example.com', OFFICE_PASSWORD, [], 'owner');
await closeServices(services);

const env = { ...gatewayEnv(sandbox), PUBLIC_URL: `https://${SITE}`, TRUSTED_PROXIES: 'loopback', RATE_LIMITS: 'on' };
const shop = await spawnShop({ data, env });
cleanUps.push(data.remove, sandbox.close, shop.close);
const proxy = await startProxy(shop.url);
const diner = proxy.callerAt();
const staff = await signInStaff(shop, { email: 'crew@example.com', store: 'main' });

const track = ({ id, token }) => diner.follow(`/orders/${id}/events?token=${token}`);
const submitByCard = async () => submitCart(diner, await fillCart(diner), byCard({ sandbox }));
const holdPurchases = (hold) =>
  sandbox.intercept(({ name, stage }) => (name === 'purchase' && stage === 'before' ? hold() : undefined));

test('a page comes by TLS and HTTP/2, and plain HTTP leads there', async () => {
  expect(await diner.get('/store/main')).toMatchObject({ status: 200, body: expect.stringContaining('Sub') });
  expect([diner.session.alpnProtocol, diner.session.socket.authorized]).toEqual(['h2', true]);
  const { status, headers } = await fetch(`${proxy.plainUrl}/store/main?q=sub`, { redirect: 'manual' });
  expect([status, headers.get('location')]).toEqual([308, `https://${SITE}/store/main?q=sub`]);
});

test("a tracker's and the board's events arrive one by one", async () => {
  const board = await diner.follow(new URL(staff.eventsUrl).pathname, staff);
  const placed = await placeCart(diner);
  expect(await board.until(placed.id)).toBe(true);
  const tracker = await track(placed);
  expect(await tracker.until('"status_code":"received"')).toBe(true);
  await staff.advance(placed.id, 'start');
  for (const stream of [tracker, board]) expect(await stream.until('"status_code":"preparing"')).toBe(true);
});

test('a slow submit gets its answer, and a stream that was idle meanwhile goes on', { timeout: 120_000 }, async () => {
  const earlier = await placeCart(diner);
  const tracker = await track(earlier);
  holdPurchases(() => pause(SLOW_BANK_MS));
  expect.soft(await submitByCard()).toMatchObject({ status: 200, body: { token: expect.any(String) } });
  await staff.advance(earlier.id, 'start');
  expect(await tracker.until('"status_code":"preparing"')).toBe(true);
});

test("limits go by the diner's own address, whatever X-Forwarded-For they send", async () => {
  const [eager, neighbour] = [proxy.callerAt('127.0.0.2'), proxy.callerAt('127.0.0.3')];
  async function askForReset(caller, claimed) {
    const headers = { 'x-forwarded-for': claimed };
    return (await caller.post('/wp-json/forecourt/v1/loyalty/reset', { email: `${claimed}@example.com` }, { headers }))
      .status;
  }
  const statuses: number[] = [];
  for (let turn = 1; turn <= RESETS_PER_ADDRESS.max + 1; turn++)
    statuses.push(await askForReset(eager, `203.0.113.${turn}`));
  expect(statuses.indexOf(429)).toBe(RESETS_PER_ADDRESS.max);
  expect(await askForReset(neighbour, '127.0.0.2')).toBe(200);
});

test("the largest body that the server takes reaches it, at head office's size and at a diner's", async () => {
  const owner = await signInOffice(shop, 'owner@example.com');
  const bodyOf = (bytes) => ({ data: 'A'.repeat(bytes - '{"data":""}'.length) });
  // Only a server that has read all of it can tell that it is too large a photo.
  expect((await diner.post(`${OFFICE_API}/photos`, bodyOf(32 * 2 ** 20), owner)).body.display_message).toContain(
    'picture',
  );
  expect((await diner.post('/orders', bodyOf(256 * 2 ** 10))).body.error).toBe('invalid_request');
  expect((await diner.post('/orders', bodyOf(256 * 2 ** 10 + 1))).body.error).toBe('too_large');
});

test('in a restart a submit in flight is answered, others are told to wait, and no token is logged', async () => {
  const placed = await placeCart(diner);
  const [cart, tracker] = [await fillCart(diner), await track(placed)];
  const statusPage = `/confirmation/${placed.id}?token=${placed.token}`;
  let exit;
  holdPurchases(async () => {
    exit = shop.kill('SIGTERM');
    await tracker.until('the end of the stream');
  });
  expect((await submitByCard()).status).toBe(200);
  expect(await exit).toBe(0);

  const { status, code, message, details } = unavailable();
  expect(await diner.post(`/orders/${cart.id}/items`, { id: 'sub' })).toMatchObject({
    status,
    headers: { 'retry-after': '5' },
    body: { error: code, display_message: message, ...details },
  });
  expect(await diner.get(statusPage)).toMatchObject({
    status: 503,
    headers: { 'content-type': 'text/html; charset=utf-8', refresh: '5', 'cache-control': 'no-store' },
    body: expect.stringContaining('This page will try again by itself.'),
  });

  await shop.start();
  expect((await diner.get(`/orders/${cart.id}`)).body.items).toEqual(cart.items);
  expect(await (await track(placed)).until('"status_code":"received"')).toBe(true);

  await diner.get(`/healthz?token=${placed.token}`);
  await vi.waitFor(() => expect(proxy.logs()).toMatch(/GET \/confirmation\S* HTTP\/2.0 503[^]*GET \/healthz/));
  for (const secret of ['?', placed.token, placed.id, cart.id]) expect(proxy.logs()).not.toContain(secret);
});
