import { afterAll, describe, expect, test, vi } from 'vitest';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { readMailSettings } from '../../../src/server/adapters/mail/settings.ts';
import { startJobs } from '../../../src/server/infra/jobs.ts';
import { inUnitOfWork } from '../../../src/server/infra/unit-of-work.ts';
import { plainMail } from '../../../src/server/modules/notices/plain-mail.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';

const ACCOUNT = { user: 'shop', password: 'p@ss word', sender: 'orders@example.com' };
const account = { ...ACCOUNT };
const smtp = await startSmtp(account);
afterAll(smtp.close);
const withLogin = (url) => url.replace('//', `//shop:${encodeURIComponent(ACCOUNT.password)}@`);

async function openMailShop(SMTP_URL = withLogin(smtp.url)) {
  const shop = await openShop({ now: '2027-01-13T17:00:00Z', env: { SMTP_URL, MAIL_FROM: ACCOUNT.sender } });
  for (const list of [smtp.inbox, smtp.passwordsSeen]) list.splice(0);
  return {
    ...shop,
    queue: (...addresses) =>
      inUnitOfWork(shop.services, SYSTEM, async (work) => {
        for (const to of addresses) await plainMail.add(work, { to, subject: 'News', text: 'Hello' });
      }),
    waiting: async () => (await shop.services.db.selectFrom('outbox').select('id').execute()).length,
    async sendAfter(ms) {
      setClock(Date.now() + ms);
      await shop.runJobs('outbox.notice');
    },
  };
}

const addresses = (name, count) => Array.from({ length: count }, (_, index) => `${name}${index}@example.com`);
const KEPT = 'a message is kept until the settings are mended';

test('after the clock is stepped back, new mail and mail to be tried again wait no longer than before', async () => {
  const shop = await openMailShop();
  smtp.refusals.push(451);
  await shop.queue('again@example.com');
  await shop.sendAfter(0);
  await shop.queue('new@example.com');

  setClock(Date.now() - 3_600_000);
  await shop.runJobs('restart-outbox-waits');
  await shop.sendAfter(999);
  expect(smtp.inbox).toMatchObject([{ recipients: ['new@example.com'] }]);
  await shop.sendAfter(1);
  expect(await shop.waiting()).toBe(0);
});

test('stuck messages hold up no others, even when they take every lane, and a stop waits for them', async () => {
  const shop = await openMailShop();
  const stop = startJobs(shop.services, [plainMail.job]);
  await shop.queue(...addresses('stuck', 21));
  await vi.waitFor(() => expect(smtp.stuck).toHaveLength(21), { timeout: 15_000 });
  await shop.queue(...addresses('diner', 25));
  await vi.waitFor(() => expect(smtp.inbox).toHaveLength(25), { timeout: 15_000 });
  // None has been given up on to make room.
  expect(shop.logs.filter(({ kind }) => kind)).toEqual([]);

  const stopped = stop();
  smtp.unstick();
  await stopped;
  expect([smtp.inbox.length, await shop.waiting()]).toEqual([46, 0]);
}, 40_000);

describe("a fault that is the operator's to mend", () => {
  test.each([
    ['SMTP EAUTH 535', { password: 'rotated' }],
    ['SMTP EENVELOPE 553', { sender: 'other@example.com' }],
  ])('%s keeps the mail, shows in the log and the metrics, and ends in delivery', async (reason, change) => {
    const shop = await openMailShop();
    Object.assign(account, change);
    await shop.queue(...addresses('diner', 12));
    await shop.sendAfter(0);
    await shop.sendAfter(1000);
    Object.assign(account, ACCOUNT);
    expect(shop.logs.at(-1)).toMatchObject({ level: 50, msg: KEPT, reason });
    const { body } = await shop.get('/metrics');
    expect(body).toContain('forecourt_backlog{queue="outbox"} 12');
    expect(body).toContain('forecourt_outbox_retrying{kind="notice"} 12');

    await shop.sendAfter(2000);
    expect([smtp.inbox.length, await shop.waiting()]).toEqual([12, 0]);
    expect((await shop.get('/metrics')).body).not.toContain('forecourt_outbox_retrying{');
  });

  test('a missing login keeps the mail past the last try', async () => {
    const shop = await openMailShop(smtp.url);
    await shop.queue('diner@example.com');
    await shop.services.db.updateTable('outbox').set({ attempts: 35 }).execute();
    await shop.sendAfter(0);
    expect(shop.logs.at(-1)).toMatchObject({ msg: KEPT, reason: 'SMTP EENVELOPE 530' });
    await smtp.whileDown(() => shop.sendAfter(3_600_000));
    expect([shop.logs.at(-1).msg, await shop.waiting()]).toEqual(['a message will be tried again', 1]);
  });

  test.each(['', '?requireTLS=false', '?ignoreTLS=true'])(
    'a password never leaves the machine without TLS (%s)',
    async (query) => {
      // The settings for a server elsewhere, turned to the stand-in.
      const { smtpUrl } = readMailSettings({ SMTP_URL: withLogin(`smtp://mail.example.com${query}`) }, 'development');
      const shop = await openMailShop(smtpUrl!.replace('mail.example.com', new URL(smtp.url).host));
      await shop.queue('diner@example.com');
      await shop.sendAfter(0);
      expect([smtp.passwordsSeen, smtp.inbox, await shop.waiting()]).toEqual([[], [], 1]);
      expect(shop.logs.at(-1)).toMatchObject({ msg: KEPT, reason: expect.stringContaining('ETLS') });
    },
  );
});
