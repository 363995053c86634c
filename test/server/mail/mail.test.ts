import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { readMailSettings } from '../../../src/server/adapters/mail/settings.ts';
import { inUnitOfWork } from '../../../src/server/infra/unit-of-work.ts';
import { plainMail } from '../../../src/server/modules/notices/plain-mail.ts';
import { placeCart, TEST_DINER } from '../../support/carts.ts';
import { seedCatalog, testStore } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';

const smtp = await startSmtp();
afterAll(smtp.close);
const env = { SMTP_URL: smtp.url, MAIL_FROM: 'orders@example.com' };
const shop = await openShop({ now: '2027-01-13T17:00:00Z', env });
const { db } = shop.services;
beforeEach(() => void smtp.inbox.splice(0));

const notice = (to = 'diner@example.com') => ({ to, subject: 'News', text: 'Hello' });
const queue = (mail, { services } = shop) => inUnitOfWork(services, SYSTEM, (work) => plainMail.add(work, mail));
const waiting = () => db.selectFrom('outbox').selectAll().execute();

async function sendAfter(ms) {
  setClock(Date.now() + ms);
  await shop.runJobs('outbox.notice');
}

test("a receipt has the lines, the total with the tip, the store's time and a link that opens the order", async () => {
  await seedCatalog(shop.services, { stores: [testStore({ name: 'Main & <Vine>' })] });
  const items = [{ id: 'sub', quantity: 2, notes: '<img src=x>' }];
  const combos = [{ id: 'meal', slots: [{ id: 'sub' }, { id: 'soda' }] }];
  const { id, token, order } = await placeCart(shop, { items, combos, tip: { amount: 3 } });
  await shop.runJobs('outbox.receipt');
  await shop.runJobs('outbox.receipt');

  expect(smtp.inbox).toHaveLength(1);
  const [{ recipients, from, subject, text, html }] = smtp.inbox;
  expect([recipients, from.value[0].address]).toEqual([[TEST_DINER.email], 'orders@example.com']);
  expect(subject).toContain(order.short_id);
  const link = `${shop.url}/history/${id}?token=${token}`;
  for (const line of ['2 × Sub: $20.00', 'Meal Deal: $11.00', 'Tip: $3.00', 'Total: $34.00', '12:20 PM', link]) {
    expect(text).toContain(line);
  }
  expect(text).toContain('<img src=x>');
  expect(html).not.toMatch(/<img|<Vine/);
});

test('a receipt names the offer that made its delivery free, so that what was saved adds up', async () => {
  const offers = [{ id: 'free', name: 'Free delivery', parts: [], free_delivery: true }];
  await seedCatalog(shop.services, { stores: [testStore({ delivery_fee: 3.99 })], offers });
  await placeCart(shop, {
    basics: { type: 'delivery', customer_address: { address: '9 Elm St', zip: '02116' } },
  });
  await shop.runJobs('outbox.receipt');
  const [{ text }] = smtp.inbox;
  for (const line of ['Delivery fee: $3.99', 'Free delivery: -$3.99', 'Total: $10.00', 'You saved $3.99.']) {
    expect(text).toContain(line);
  }
});

describe('the outbox', () => {
  test('tries again after a dead connection and a 451, with a pause that doubles', async () => {
    await queue(notice());
    await smtp.whileDown(() => sendAfter(0));
    smtp.refusals.push(451);
    await sendAfter(999);
    expect(smtp.refusals).toEqual([451]);
    await sendAfter(1);
    await sendAfter(1999);
    expect([smtp.refusals, smtp.inbox]).toEqual([[], []]);
    await sendAfter(1);
    expect([smtp.inbox.length, await waiting()]).toEqual([1, []]);
  });

  test('gives up at once on a 550, and logs it without the address', async () => {
    await queue(notice('gone@example.com'));
    smtp.refusals.push(550);
    await sendAfter(0);
    expect([smtp.inbox, await waiting()]).toEqual([[], []]);
    expect(shop.logs.at(-1)).toMatchObject({ msg: 'gave up on a message', reason: 'SMTP EENVELOPE 550' });
    expect(JSON.stringify(shop.logs)).not.toContain('gone@');
  });

  test('gives up on a server that stays down, after 36 tries', async () => {
    await queue(notice());
    await smtp.whileDown(async () => {
      for (let tries = 0; tries < 35; tries++) await sendAfter(3_600_000);
      expect(await waiting()).toHaveLength(1);
      await sendAfter(3_600_000);
    });
    expect(await waiting()).toEqual([]);
  });

  test('sends nothing for a transaction that rolls back', async () => {
    const failing = inUnitOfWork(shop.services, SYSTEM, async (work) => {
      await plainMail.add(work, notice());
      throw new Error('rolled back');
    });
    await expect(failing).rejects.toThrow('rolled back');
    expect(await waiting()).toEqual([]);
  });

  test('is shared by two servers, which send each message once', async () => {
    // Only PostgreSQL serves several processes.
    const other = shop.data.env.DATABASE_URL ? await openShop({ env, data: shop.data }) : shop;
    const addresses = Array.from({ length: 30 }, (_, index) => `diner${index}@example.com`);
    for (const address of addresses) await queue(notice(address));
    await Promise.all([shop.runJobs('outbox.notice'), other.runJobs('outbox.notice')]);
    expect(smtp.inbox.flatMap(({ recipients }) => recipients).sort()).toEqual(addresses.sort());
  });
});

describe('without an SMTP server', () => {
  test('a sandbox shows the mail at /mail, as text', async () => {
    const sandbox = await openShop({ sandbox: true });
    expect((await sandbox.get('/mail')).body).toContain('No mail yet.');
    await queue({ ...notice(), text: '<script>hello</script>' }, sandbox);
    await sandbox.runJobs('outbox.notice');
    expect((await sandbox.get('/mail')).body).toMatch(/To: diner@example.com.*&#60;script&#62;hello/);
  });

  test('production has no mail page, and says that it cannot reset a password', async () => {
    const live = await openShop({ env: { ENVIRONMENT: 'production', PUBLIC_URL: 'https://order.example.com' } });
    expect((await live.get('/mail')).status).toBe(404);
    expect((await live.post('/loyalty/reset', { email: 'diner@example.com' })).body.display_message).toBe(
      "Sorry, we couldn't reset your password. Please try again later.",
    );
  });
});

test('a bad mail setting is named', () => {
  expect(() => readMailSettings({ SMTP_URL: 'mail.example.com' }, 'development')).toThrow(/SMTP_URL.*smtp:\/\//);
  expect(() => readMailSettings({ SMTP_URL: smtp.url }, 'production')).toThrow('MAIL_FROM is required');
});
