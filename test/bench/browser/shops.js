import { randomUUID } from 'node:crypto';
import { runnerImport } from 'vite';
import { installRelease } from '../release.js';

export const LUNCH_TIME = '2027-01-13T17:05:00Z';
export const STORE = 'boston-common';

export const importTypeScript = async (path) => (await runnerImport(path, { logLevel: 'error' })).module;

/** Gives `work` the demo chain at lunch time, under the options of `spawnProductionShop`. */
export async function withShop(options, work) {
  const { spawnProductionShop } = await importTypeScript('./test/support/production-shop.ts');
  const shop = await spawnProductionShop({ now: LUNCH_TIME, ...options });
  try {
    return await work(shop);
  } finally {
    await shop.close();
  }
}

/** Gives `work` today's shop and the release's, under the same options. */
export function withBothShops(options, work) {
  const bin = installRelease();
  return withShop(options, (today) => withShop({ ...options, bin }, (release) => work({ today, release })));
}

/** Answers a new member's token, and the record of their login as a browser stores it. */
export async function newMember(shop) {
  const { toAuthRecord } = await importTypeScript('./src/domain/accounts/auth-record.ts');
  const [email, password] = [`${randomUUID()}@example.com`, 'open sesame'];
  const name = { first_name: 'Test', last_name: 'Diner' };
  await shop.post('/loyalty/register', { ...name, email, password, confirm_password: password, terms: true });
  const { status, body } = await shop.post('/loyalty/login', { username: email, password });
  if (status !== 200) throw new Error(`The member could not sign in: ${body.display_message}`);
  return { token: body.access_token, auth: toAuthRecord(body, Date.now()) };
}
