import { readdirSync, readFileSync } from 'node:fs';
import { TEST_DINER } from '../support/carts.ts';
import { spawnShop } from '../support/server-process.ts';
import { expect, spawnDemo, visit } from './fixtures.ts';
import { testWithInspector } from './inspector-page.ts';
import { signInAsNewMember, storedAuth } from './steps/account.ts';
import { continueToPayment, openCart } from './steps/checkout.ts';
import { addItem, openStore } from './steps/menu.ts';
import { payByCard } from './steps/payment.ts';

const test = testWithInspector((env) => spawnDemo({ env: { ...env, DEBUG: 'true' } }));

const NOTE = 'Ask for Robin at the door';
const startsOf = (messages) => messages.filter(({ type }) => type === '@xstate.actor').map(({ name }) => name);

test('the inspector follows a member from login to receipt, and is sent nothing secret or personal', async ({
  page,
  context,
  shop,
  inspector,
}) => {
  const messages = await inspector.listenTo(context);
  const heard = (event) => expect.poll(() => messages.map(({ event }) => event?.type)).toContain(event);
  const member = await signInAsNewMember(page, shop);
  await heard('login.succeeded');
  const auth = await storedAuth(page);

  await openStore(page, 'portland');
  await addItem(page, 'Cheese Pizza', { options: ['Medium'] });
  await openCart(page);
  await page.getByLabel('Instructions for the whole order').fill(NOTE);
  await continueToPayment(page);
  // The request waits until the inspector has heard of all that is in it.
  let submitted;
  await page.route('**/submit*', async (route) => {
    submitted = route.request();
    await heard('xstate.done.actor.0.payment.recording');
    await route.continue();
  });
  const placement = await payByCard(page, { name: 'Robin Cardholder' });
  await expect.poll(() => messages.map(({ snapshot }) => snapshot?.context.order?.status_code)).toContain('received');

  expect(startsOf(messages)).toEqual(expect.arrayContaining(['app', 'session', 'accountForm', 'payment', 'tracker']));
  const { grant, token } = submitted.postDataJSON();
  const secrets = [
    ...[member.email, member.password, auth.access_token, auth.refresh_token, auth.printedCardNumber],
    ...[grant, token, submitted.headers()['idempotency-key'], placement.id, placement.token],
    ...[TEST_DINER.fullName, TEST_DINER.email, TEST_DINER.phone.slice(-8), 'Robin', '1 Main Street'],
  ];
  const sent = JSON.stringify(messages);
  expect(secrets.filter((secret) => !secret || sent.includes(secret))).toEqual([]);
});

test('where pop-ups are blocked, the inspector opens at the first click and misses nothing', async ({
  page,
  context,
  inspector,
}) => {
  const messages = await inspector.listenTo(context);
  await page.addInitScript(() => {
    const { open } = window;
    window.open = () => {
      document.documentElement.dataset.blocked = '';
      window.open = open;
      return null;
    };
  });
  await visit(page, '/auth');
  await page.locator('html[data-blocked]').waitFor();
  await page.getByRole('heading', { level: 1 }).click();
  await expect.poll(() => startsOf(messages)).toContain('session');
});

test('production never loads the inspector, whatever DEBUG and the address ask', async ({
  page,
  context,
  shop,
  inspector,
}) => {
  async function loadsInspector({ url }) {
    await visit(page, `${url}/auth?inspect`);
    await page.waitForLoadState('networkidle');
    return page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /\/inspector-/.test(name)));
  }
  const env = { ENVIRONMENT: 'production', DEBUG: 'true', INSPECTOR_URL: inspector.url };
  const production = await spawnShop({ env });
  expect(await loadsInspector(production).finally(production.close)).toBe(false);
  expect(context.pages()).toHaveLength(1);

  await inspector.listenTo(context);
  expect(await loadsInspector(shop)).toBe(true);
});

test("the diner's files have no chart viewer, and the inspector in a file of its own", () => {
  const holding = (pattern) =>
    readdirSync('dist/client/assets').filter(
      (name) => /\.(js|css)$/.test(name) && pattern.test(readFileSync(`dist/client/assets/${name}`, 'utf8')),
    );
  expect(holding(/#viewer|viewer\.opened|forecourt:charts/)).toEqual([]);
  expect(holding(/@statelyai\.connected/)).toEqual([expect.stringMatching(/^inspector-/)]);
});
