import { expect, test } from 'vitest';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { hireStaff, STAFF_PASSWORD } from '../../support/staff.ts';

const shop = await openShop({ env: { RATE_LIMITS: 'on', TRUSTED_PROXIES: 'loopback' }, now: '2027-01-13T17:00:00Z' });
await seedCatalog(shop.services);

const SESSION = '/api/staff/v1/session';
const from = (address, more = {}) => ({ headers: { 'x-forwarded-for': address, ...more } });
const signIn = async (address, password = STAFF_PASSWORD, email = 'main@example.com') =>
  (await shop.post(SESSION, { email, password }, from(address))).status;

test('guesses from many addresses are capped for the login, and its own tablets get in all the while', async () => {
  const tablet = await hireStaff(shop);
  await hireStaff(shop, 'main', 'other@example.com');
  const [store, newLine, elsewhere] = ['198.51.100.1', '198.51.100.2', '198.51.100.3'];
  expect(await signIn(store)).toBe(200);
  await shop.get(SESSION, from(newLine, tablet.headers));

  const guesses: number[] = [];
  for (let host = 1; host <= 60; host++) guesses.push(await signIn(`203.0.113.${host}`, 'a guess'));
  expect(guesses).toEqual([...Array(20).fill(401), ...Array(40).fill(429)]);

  expect([(await tablet.get('/board')).status, await signIn(store), await signIn(newLine)]).toEqual([200, 200, 200]);
  expect(await signIn(elsewhere, STAFF_PASSWORD, 'other@example.com')).toBe(200);
  expect(await signIn(elsewhere)).toBe(429);
  setClock(Date.now() + 900_000);
  expect(await signIn(elsewhere)).toBe(200);
}, 60_000);
