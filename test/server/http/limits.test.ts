import { expect, test } from 'vitest';
import { fillCart, submitCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';

const shop = await openShop();
await seedCatalog(shop.services);

async function send(body, type = 'application/json') {
  const response = await fetch(`${shop.url}/api/v1/orders`, {
    method: 'POST',
    body,
    headers: { 'content-type': type },
  });
  return [response.status, (await response.json()).display_message];
}

const nested = (levels) => `{"restaurant_id":"main","more":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;

test('a body may be 256 kB and no more', async () => {
  const padded = (bytes) => '{"restaurant_id":"main"}'.padEnd(bytes);
  expect((await send(padded(256 * 1024)))[0]).toBe(200);
  expect(await send(padded(256 * 1024 + 1))).toEqual([413, expect.stringContaining('256 kB')]);
});

test('a body may nest 12 levels and no more', async () => {
  expect((await send(nested(12)))[0]).toBe(200);
  for (const levels of [13, 100_000])
    expect(await send(nested(levels))).toEqual([400, expect.stringContaining('12 levels')]);
});

test('what is not JSON is refused as such', async () => {
  expect(await send('{"restaurant_id":')).toEqual([400, expect.stringContaining('JSON')]);
  expect(await send('restaurant_id=main', 'application/x-www-form-urlencoded')).toEqual([
    415,
    expect.stringContaining('application/json'),
  ]);
});

test('characters that a database cannot store are refused, and an emoji is kept', async () => {
  const cart = await fillCart(shop);
  const add = (notes) => shop.post(`/orders/${cart.id}/items`, { id: 'soda', notes });
  expect([
    (await add('a\0b')).status,
    (await add('\ud83c')).status,
    (await shop.get('/restaurants/a%00')).status,
  ]).toEqual([400, 400, 400]);
  expect((await add('🍕')).body.items.at(-1).notes).toBe('🍕');
});

async function floodedShop(env) {
  const flooded = await openShop({ now: '2027-01-13T17:00:00Z', env: { RATE_LIMITS: 'on', ...env } });
  const ask = (forwardedFor) => flooded.app.inject({ url: '/nothing', headers: { 'x-forwarded-for': forwardedFor } });
  for (let sent = 0; sent < 3000; sent++) expect((await ask('2001:db8::1')).statusCode).toBe(404);
  return ask;
}

test('a caller has 3,000 requests a minute, whatever address it claims', async () => {
  const ask = await floodedShop({});
  const refused = await ask('203.0.113.9');
  expect([refused.statusCode, refused.headers['retry-after'], refused.json().error]).toEqual([
    429,
    '60',
    'rate_limited',
  ]);
  setClock('2027-01-13T17:01:00Z');
  expect((await ask('203.0.113.9')).statusCode).toBe(404);
});

test('behind a trusted proxy each forwarded network is counted apart', async () => {
  const ask = await floodedShop({ TRUSTED_PROXIES: 'loopback' });
  expect((await ask('203.0.113.9')).statusCode).toBe(404);
  expect((await ask('2001:db8::2')).statusCode).toBe(429);
  expect((await ask('203.0.113.9, 2001:db8::1')).statusCode).toBe(429);
});

test('an Idempotency-Key may have 1,000 characters and no more, and a blank one is none', async () => {
  const cart = await fillCart(shop);
  const add = (key) => shop.post(`/orders/${cart.id}/items`, { id: 'soda' }, { headers: { 'idempotency-key': key } });
  const tooLong = { status: 400, body: { display_message: expect.stringMatching(/idempotency-key.*1000/) } };
  expect(await add('k'.repeat(1001))).toMatchObject(tooLong);
  expect(await submitCart(shop, cart, {}, { key: 'k'.repeat(1001) })).toMatchObject(tooLong);
  expect([(await add('k'.repeat(1000))).status, (await add('')).status]).toEqual([200, 200]);
});

test('Node is told to end a request, head or body, within a second of the limit of 30 s', () => {
  const { headersTimeout, requestTimeout, connectionsCheckingInterval } = shop.app.server as any;
  expect([headersTimeout, requestTimeout, connectionsCheckingInterval]).toEqual([30_000, 30_000, 1000]);
});
