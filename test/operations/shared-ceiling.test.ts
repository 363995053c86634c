import { expect, test, vi } from 'vitest';
import { cleanUps } from '../support/clean-ups.ts';
import { startPostgres } from '../support/postgres.js';
import { createShopData } from '../support/shop-data.ts';
import { openShop } from '../support/shop.ts';

test("a caller's requests to one server count at another", async () => {
  const postgres = await startPostgres();
  const data = await createShopData(postgres.url);
  cleanUps.push(postgres.stop, data.remove);
  const open = () => openShop({ data, env: { RATE_LIMITS: 'on' }, now: '2027-01-13T17:00:00Z' });
  const [one, other] = [await open(), await open()];
  const ask = async ({ app }, remoteAddress = '203.0.113.9') =>
    (await app.inject({ url: '/nothing', remoteAddress })).statusCode;

  const statuses = new Set();
  for (let count = 0; count < 3000; count++) statuses.add(await ask(count % 3 ? one : other));
  expect([...statuses]).toEqual([404]);

  // Alone, they would take 1,000 and 2,000 more; this asks far fewer times.
  for (const shop of [one, other])
    await vi.waitFor(async () => expect(await ask(shop)).toBe(429), { timeout: 20_000, interval: 100 });
  expect(await ask(one, '203.0.113.10')).toBe(404);
});
