import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startStripeSandbox } from '../../src/server/adapters/stripe/sandbox/start-sandbox.ts';
import { signedWebhook } from '../../src/server/adapters/webhook/signed-webhook.ts';
import { gatewayEnv } from '../support/cards.ts';
import { seedCatalog, testStore } from '../support/catalog.ts';
import { freePort } from '../support/free-port.js';
import { runCommand } from '../support/server-process.ts';
import { createShopData } from '../support/shop-data.ts';
import { openShop } from '../support/shop.ts';
import { startSmtp } from '../support/smtp.ts';
import { hireStaff } from '../support/staff.ts';

const shop = await openShop({ sandbox: true });
await seedCatalog(shop.services);
await hireStaff(shop);

const smtp = await startSmtp({ user: 'shop', password: 'mail-password', sender: 'shop@example.com' });
afterAll(() => smtp.close());

const methods: string[] = [];
const receiver = createServer((request, response) => {
  methods.push(request.method!);
  response.writeHead(Number(request.url!.slice(1))).end();
}).listen(0, '127.0.0.1');
await once(receiver, 'listening');
afterAll(() => void receiver.close());
const answering = (status) => `http://127.0.0.1:${(receiver.address() as any).port}/${status}`;

const CHAIN_FILE = join(shop.data.dataDir, 'chain.json');
writeFileSync(CHAIN_FILE, JSON.stringify({ name: 'Corner Kitchen' }));
const READY = {
  ENVIRONMENT: 'production',
  PUBLIC_URL: 'https://order.example.com',
  TRUSTED_PROXIES: 'loopback',
  CHAIN_FILE,
  SMTP_URL: smtp.url.replace('//', '//shop:mail-password@'),
  MAIL_FROM: 'shop@example.com',
  WEBHOOK_URL: answering(405),
  WEBHOOK_SECRET: 'a-secret-of-some-length',
};
const STAGING = { ...READY, ENVIRONMENT: 'staging', ...gatewayEnv(shop.sandbox) };

async function check(env, data = shop.data) {
  const { status, stdout, stderr } = await runCommand(['check'], data, { env });
  expect(stderr).toBe('');
  const said = (verdict) => [...stdout.matchAll(new RegExp(`^  ${verdict} +(.*)`, 'gm'))].map(([, text]) => text);
  return { status, stdout, wrong: said('wrong'), missing: said('missing') };
}

const saying = (...parts) => parts.map((part) => expect.stringContaining(part));

test('a shop that is ready passes, and no mail or event is sent', async () => {
  const { stdout, ...result } = await check(READY);
  expect(result).toEqual({ status: 0, wrong: [], missing: [] });
  expect(stdout).toContain('accepts the login');
  expect([smtp.inbox, methods]).toEqual([[], ['OPTIONS']]);
});

test('on staging, what production still needs is named, and is no failure', async () => {
  expect(await check(STAGING)).toMatchObject({
    status: 0,
    wrong: [],
    missing: saying('ENVIRONMENT is staging', 'SPREEDLY_URL is refused', 'a test gateway', 'MANAGER_EMAIL'),
    stdout: expect.stringMatching(/belongs to the certificate[^]*Enable secure tokenization/),
  });
  expect(shop.sandbox!.ledger.transactions).toEqual([]);
});

test('a missing address is named once, however many services need it', async () => {
  const stripe = await startStripeSandbox({});
  onTestFinished(() => stripe.close());
  const { stdout } = await check({ ...STAGING, ...gatewayEnv(stripe), PAYMENT_GATEWAY: 'stripe', PUBLIC_URL: '' });
  expect(stdout.match(/.*PUBLIC_URL.*/g)).toEqual(saying('must be the https address that diners reach'));
});

test('every service that fails is named with its cause, and no secret is shown', async () => {
  const closed = `127.0.0.1:${await freePort()}`;
  const { status, wrong, stdout } = await check({
    ...STAGING,
    DATABASE_URL: `postgres://shop:hush@${closed}/shop`,
    SPREEDLY_ACCESS_SECRET: 'hush',
    SMTP_URL: smtp.url.replace('//', '//shop:hush@'),
    WEBHOOK_URL: `http://${closed}/hush`,
  });
  expect([status, wrong]).toEqual([
    1,
    saying(
      'DATABASE_URL names cannot be used: nothing listens',
      'does not accept SPREEDLY_ENVIRONMENT_KEY',
      'refuses the user name or the password',
      `WEBHOOK_URL cannot be reached at ${closed}: nothing listens`,
    ),
  ]);
  expect(stdout).not.toContain('hush');
});

test('a former gateway is tried as well', async () => {
  const stripe = await startStripeSandbox({});
  onTestFinished(() => stripe.close());
  const env = { ...STAGING, ...gatewayEnv(stripe), PAYMENT_GATEWAY: 'stripe', SPREEDLY_ACCESS_SECRET: 'old' };
  expect(await check(env)).toMatchObject({
    wrong: saying('SPREEDLY_ACCESS_SECRET'),
    stdout: expect.stringMatching(/Stripe accepts[^]*are test keys/),
  });
});

test('settings that the server would refuse are wrong', async () => {
  expect(await check({ SMTP_URL: 'mail.example.com' })).toMatchObject({ status: 1, wrong: saying('SMTP_URL must be') });
});

test('production fails on what is missing, and no database is made', async () => {
  const data = await createShopData();
  onTestFinished(data.remove);
  expect(await check({ ENVIRONMENT: 'production' }, data)).toMatchObject({
    status: 1,
    wrong: [],
    missing: saying('Import your stores', 'PUBLIC_URL', 'TRUSTED_PROXIES', 'CHAIN_FILE', 'SMTP_URL'),
  });
  expect(readdirSync(data.dataDir)).toEqual([]);
});

test.each([
  [204, 'ok'],
  [308, 'wrong'],
  [404, 'note'],
  [501, 'ok'],
  [502, 'wrong'],
])('a webhook that answers %i is %s', async (status, verdict) => {
  expect(await signedWebhook({ url: answering(status), secret: 's' }).check()).toMatchObject([{ verdict }]);
});

test('stores that could not work an order are named', async () => {
  await seedCatalog(shop.services, { stores: [testStore({ id: 'new', defaulted: ['taxes'] })] });
  expect((await check(READY)).missing).toEqual(saying("import's defaults: new.", 'the board of new.'));
});

test("an earlier release's database is not upgraded", async () => {
  const { db } = shop.services;
  await sql`delete from migrations where name like '0015%'`.execute(db);
  const files = () =>
    readdirSync(shop.data.dataDir)
      .filter((name) => /sqlite(-wal)?$/.test(name))
      .map((name) => readFileSync(join(shop.data.dataDir, name), 'base64'));
  const before = files();
  expect(await check(READY)).toMatchObject({ status: 0, stdout: expect.stringContaining('an earlier release') });
  expect((await sql`select name from migrations where name like '0015%'`.execute(db)).rows).toEqual([]);
  expect(files()).toEqual(before);
});
