import { describe, expect, test } from 'vitest';
import { servePages } from '../../../src/server/entry/pages/serve-pages.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';
import { hireStaff, STAFF_PASSWORD } from '../../support/staff.ts';

// These pages are never rendered, so they need no build.
const brokenPages: any = {
  assets: { scripts: [], styles: () => '', preloads: () => [] },
  loadRenderer: () => Promise.reject(Object.assign(new Error('no space left'), { code: 'ENOSPC' })),
};
const shop = await openShop({
  now: '2027-01-13T17:00:00Z',
  env: { RATE_LIMITS: 'on' },
  prepare: (app, services) => servePages(app, services, brokenPages),
});
await seedCatalog(shop.services);
const [tablet, idleTablet] = [await hireStaff(shop), await hireStaff(shop)];

const BOARD = '/api/staff/v1/stores/main/board';
const STORE_WIFI = '203.0.113.9';
const ask = (url, headers = {}, remoteAddress = STORE_WIFI) => shop.app.inject({ url, headers, remoteAddress });

async function statusesOf(count, send) {
  const statuses = {};
  for (let sent = 0; sent < count; sent++) {
    const { statusCode } = await send(sent);
    statuses[statusCode] = (statuses[statusCode] ?? 0) + 1;
  }
  return statuses;
}
await statusesOf(3000, () => ask('/nothing'));

describe('at an address that has used up its requests', () => {
  test('a signed-in tablet works, and made-up sessions neither pass nor push it out', async () => {
    expect((await ask(BOARD, tablet.headers)).statusCode).toBe(200);
    expect((await ask(BOARD)).statusCode).toBe(429);
    expect(await statusesOf(400, (sent) => ask(BOARD, { cookie: `forecourt_staff=${sent}` }))).toEqual({ 429: 400 });
    expect((await ask(BOARD, tablet.headers)).statusCode).toBe(200);
    expect((await ask('/api/v1/restaurants/main', tablet.headers)).statusCode).toBe(429);
  });

  test('staff can still sign in, a hundred requests a minute', async () => {
    const [url, payload] = ['/api/staff/v1/session', { email: 'main@example.com', password: STAFF_PASSWORD }];
    expect((await shop.app.inject({ method: 'POST', url, payload, remoteAddress: STORE_WIFI })).statusCode).toBe(200);
    expect(await statusesOf(100, () => ask(url))).toEqual({ 200: 99, 429: 1 });
  });

  test.each(['/', '/store/main', '/checkout/any'])('%s is a page that says why, and tries again', async (url) => {
    const { statusCode, headers, body } = await ask(url);
    expect([statusCode, headers['content-type'], headers.refresh]).toEqual([429, 'text/html; charset=utf-8', '60']);
    expect(body).toContain('Too many requests.');
  });

  test('an API answers JSON, even to a browser', async () => {
    expect((await ask('/api/v1/restaurants/main', { accept: 'text/html' })).json().error).toBe('rate_limited');
  });
});

test("a session's allowance has an end, and takes nothing from its address", async () => {
  const office = '203.0.113.10';
  const statuses = await statusesOf(3001, () => ask('/api/staff/nothing', idleTablet.headers, office));
  expect(statuses).toEqual({ 404: 3000, 429: 1 });
  expect((await ask('/api/v1/restaurants/main', {}, office)).statusCode).toBe(200);
});

test.each([
  ['an outage', '/store/main', 503],
  ['a character that is not text', '/store/a%00', 400],
  ['a broken escape', '/store/%zz<b>', 400],
])('%s gets a page', async (_, url, status) => {
  const { statusCode, headers, body } = await ask(url, { accept: 'text/html' }, '203.0.113.11');
  expect([statusCode, headers['content-type']]).toEqual([status, 'text/html; charset=utf-8']);
  expect(body).not.toContain('<b>');
});
