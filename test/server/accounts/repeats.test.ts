import { expect, test } from 'vitest';
import { joinMember, logIn, TEST_PASSWORD } from '../../support/members.ts';
import { openShop, setClock } from '../../support/shop.ts';

const shop = await openShop({ now: '2027-01-13T17:00:00Z' });
const withKey = (key, { token }: any = {}) => ({ token, headers: { 'idempotency-key': key } });
const changePassword = (member, key, password = 'a new secret') =>
  shop.post('/loyalty/profile', { password, current_password: TEST_PASSWORD }, withKey(key, member));
const deleteAccount = (member, key, current_password = TEST_PASSWORD) =>
  shop.post('/account/delete', { current_password }, withKey(key, member));

test('a new password is set once, and its repeat succeeds under the same key alone', async () => {
  const member = await joinMember(shop);
  const overlapping = await Promise.all([changePassword(member, 'key'), changePassword(member, 'key')]);
  expect([...overlapping, await changePassword(member, 'key')].map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await changePassword(member, 'another key')).body.error).toBe('wrong_password');

  await changePassword(member, 'key', 'a third secret');
  expect((await logIn(shop, member.email, 'a new secret')).status).toBe(200);
});

test("a deletion's repeat succeeds for its own caller, and a refused try is not remembered", async () => {
  const [member, other] = [await joinMember(shop), await joinMember(shop)];
  expect((await deleteAccount(member, 'key')).body).toEqual({ deleted: true });
  expect((await deleteAccount(member, 'key')).body).toEqual({ deleted: true });
  expect((await deleteAccount(member, 'another key')).status).toBe(401);

  expect((await deleteAccount(other, 'key', 'a guess')).body.error).toBe('wrong_password');
  expect((await deleteAccount(other, 'key', 'a guess')).body.error).toBe('wrong_password');
});

test('a finished request is forgotten after an hour', async () => {
  const member = await joinMember(shop);
  await deleteAccount(member, 'key');
  setClock('2027-01-13T18:05:00Z');
  expect((await deleteAccount(member, 'key')).status).toBe(401);
  await shop.runJobs('sweep-finished-requests');
  expect(await shop.services.db.selectFrom('finished_requests').selectAll().execute()).toEqual([]);
});
