import { afterAll, beforeEach, expect, test } from 'vitest';
import { placeCart } from '../../support/carts.ts';
import { seedCatalog, testStore } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';
import { hireStaff } from '../../support/staff.ts';

const smtp = await startSmtp();
afterAll(() => smtp.close());
const shop = await openShop({
  env: { SMTP_URL: smtp.url, MANAGER_EMAIL: 'chain@example.com' },
  now: '2027-01-13T17:00:00Z',
});
const careful = testStore({ id: 'elm', manager_email: 'elm@example.com', pause_when_unattended: true });
await seedCatalog(shop.services, { stores: [testStore(), careful] });
beforeEach(() => void smtp.inbox.splice(0));

async function waitSeconds(seconds) {
  setClock(Date.now() + seconds * 1000);
  await Promise.all([shop.runJobs('unattended-orders'), shop.runJobs('unattended-orders')]);
  await shop.runJobs('outbox.notice');
}

const isAccepting = async (store) => (await shop.get(`/restaurants/${store}`)).body.accepting_orders;

test('after five minutes one mail names the orders that nobody has acknowledged', async () => {
  const staff = await hireStaff(shop);
  const [first, second, seen, withdrawn] = await Promise.all([1, 2, 3, 4].map(() => placeCart(shop)));
  await staff.advance(seen.id, 'acknowledge');
  await shop.post(`/orders/${withdrawn.id}/cancel?token=${withdrawn.token}`);
  await waitSeconds(299);
  expect(smtp.inbox).toEqual([]);

  await waitSeconds(1);
  await waitSeconds(600);
  expect(smtp.inbox).toMatchObject([
    { recipients: ['chain@example.com'], subject: expect.stringContaining('2 orders') },
  ]);
  for (const { order } of [first, second]) expect(smtp.inbox[0].text).toContain(`#${order.short_id}`);
  expect(await isAccepting('main')).toBe(true);
});

test('where the store asks for it, ordering pauses too, and its own manager is told', async () => {
  await placeCart(shop, { store: 'elm' });
  await waitSeconds(300);
  expect(smtp.inbox).toMatchObject([{ recipients: ['elm@example.com'], text: expect.stringContaining('is paused') }]);
  expect(await isAccepting('elm')).toBe(false);
  await waitSeconds(3600);
  expect(await isAccepting('elm')).toBe(true);
});

test('an order for later has its five minutes from when it is time to make it', async () => {
  await placeCart(shop, { basics: { ordering_for: 'later', order_date: '2027-01-13', eta: '6:00 PM' } });
  setClock('2027-01-13T22:40:00Z');
  await waitSeconds(299);
  expect(smtp.inbox).toEqual([]);
  await waitSeconds(1);
  expect(smtp.inbox).toHaveLength(1);
});
