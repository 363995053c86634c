import { afterAll, expect, test } from 'vitest';
import { joinMember, logIn, TEST_PASSWORD } from '../../support/members.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';

const smtp = await startSmtp();
afterAll(smtp.close);
const env = { SMTP_URL: smtp.url, PUBLIC_URL: 'https://order.example.com' };
const shop = await openShop({ now: '2027-01-13T17:00:00Z', env });
const confirm = (code, more = {}) => shop.post('/loyalty/confirm', { code, password: 'a new secret', ...more });

async function mailedCode(email) {
  await shop.post('/loyalty/reset', { email }, { headers: { 'x-forwarded-host': 'other.test' } });
  await shop.runJobs('outbox.reset');
  return /https:\/\/order\.example\.com\/auth\/confirm\?resetCode=(\S+)/.exec(smtp.mailTo(email).at(-1).text)?.[1];
}

test('a known and an unknown email get the same answer, and only the member gets mail', async () => {
  const { email } = await joinMember(shop);
  const known = await shop.post('/loyalty/reset', { email: ` ${email.toUpperCase()}` });
  const unknown = await shop.post('/loyalty/reset', { email: 'nobody@example.com' });
  expect([unknown.status, unknown.body]).toEqual([200, known.body]);
  await shop.runJobs('outbox.reset');
  expect(smtp.inbox.map(({ recipients }) => recipients)).toEqual([[email]]);
});

test('a code works once, is stored nowhere, and ends every session and every other code', async () => {
  const member = await joinMember(shop);
  const [earlier, code] = [await mailedCode(member.email), await mailedCode(member.email)];
  const { db } = shop.services;
  const rows = [
    await db.selectFrom('member_tokens').selectAll().execute(),
    await db.selectFrom('outbox').selectAll().execute(),
  ];
  expect(JSON.stringify([rows, shop.logs])).not.toContain(code);

  expect((await confirm(code, { password: 'short' })).body.errorMessage).toBe('Password must be at least 6 characters');
  expect((await confirm(code, { email: 'mistyped@example.com' })).body.field_errors).toHaveProperty('email');
  const replies = await Promise.all([confirm(code), confirm(code)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);

  expect((await confirm(earlier)).body.errorMessage).toMatch(/expired or was already used/);
  expect((await shop.get('/account', member)).status).toBe(401);
  expect((await shop.post('/loyalty/refresh', member)).status).toBe(401);
  expect((await logIn(shop, member.email)).status).toBe(401);
  expect((await logIn(shop, member.email, 'a new secret')).status).toBe(200);
});

test('a code lasts an hour', async () => {
  const { email } = await joinMember(shop);
  const first = await mailedCode(email);
  setClock(Date.now() + 1000);
  const second = await mailedCode(email);
  setClock(Date.now() + 3_599_000);
  expect([(await confirm(first)).status, (await confirm(second)).status]).toEqual([400, 200]);
});

test('a change of email voids the codes sent to the old one, and tells it', async () => {
  const member = await joinMember(shop);
  const code = await mailedCode(member.email);
  await shop.post('/loyalty/profile', { email: 'moved@example.com', current_password: TEST_PASSWORD }, member);
  expect((await confirm(code)).status).toBe(400);
  await shop.runJobs('outbox.notice');
  expect(smtp.mailTo(member.email).at(-1).subject).toMatch(/email was changed$/);
});
