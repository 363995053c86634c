import { expect, test } from 'vitest';
import * as limits from '../../../src/server/modules/members/limits.ts';
import { joinMember, logIn, registration, TEST_PASSWORD } from '../../support/members.ts';
import { openShop, setClock } from '../../support/shop.ts';

const shop = await openShop({ now: '2027-01-13T17:00:00Z', env: { RATE_LIMITS: 'on', TRUSTED_PROXIES: '127.0.0.1' } });
const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const statuses = (replies) => replies.map(({ status }) => status).sort();

/** Spares the test a password hash for each use. */
async function useUp(limit, caller, uses) {
  for (let used = 0; used < uses; used++) await shop.services.limits.count(limit, caller);
}

test('a burst of guesses stops at ten for 15 minutes, and does not lock the member out elsewhere', async () => {
  const { email } = await joinMember(shop);
  const burst = Array.from({ length: 12 }, () => logIn(shop, email.toUpperCase(), 'a guess', from('192.0.2.1')));
  expect(statuses(await Promise.all(burst))).toEqual([...Array(10).fill(401), 429, 429]);

  const refused = await logIn(shop, email, TEST_PASSWORD, from('192.0.2.1'));
  expect([refused.body.error, refused.headers.get('retry-after')]).toEqual(['rate_limited', '900']);
  expect((await logIn(shop, email, TEST_PASSWORD, from('192.0.2.2'))).status).toBe(200);
  setClock(Date.now() + 900_000);
  expect((await logIn(shop, email, TEST_PASSWORD, from('192.0.2.1'))).status).toBe(200);
});

test('an account takes 30 guesses from all addresses together, those at the current password too', async () => {
  const member = await joinMember(shop);
  await useUp(limits.GUESSES_PER_ACCOUNT, member.email, 29);
  expect((await shop.post('/account/delete', { current_password: 'a guess' }, member)).status).toBe(422);
  expect((await logIn(shop, member.email, 'a guess', from('192.0.2.3'))).status).toBe(429);
});

test('an address gets 100 password checks and 30 registrations, whatever the accounts', async () => {
  const caller = from('192.0.2.4');
  await useUp(limits.PASSWORDS_PER_ADDRESS, '192.0.2.4', 99);
  await useUp(limits.JOINS_PER_ADDRESS, '192.0.2.4', 29);
  const logins = ['a@example.com', 'b@example.com'].map((email) => logIn(shop, email, 'a guess', caller));
  expect(statuses(await Promise.all(logins))).toEqual([401, 429]);
  const joins = [1, 2].map(() => shop.post('/loyalty/register', registration(), caller));
  expect(statuses(await Promise.all(joins))).toEqual([200, 429]);
});

test('an email gets five reset links an hour, whether or not it is a member', async () => {
  const asks = Array.from({ length: 6 }, (_, index) =>
    shop.post('/loyalty/reset', { email: 'stranger@example.com' }, from(`192.0.2.${10 + index}`)),
  );
  expect(statuses(await Promise.all(asks))).toEqual([200, 200, 200, 200, 200, 429]);
});
