import { expect, vi } from 'vitest';
import { closeServices } from '../../src/server/infra/services.ts';
import { openServices, readSettings } from '../../src/server/shop.ts';
import { fillCart, submitCart, TEST_DINER } from '../support/carts.ts';
import { seedCatalog } from '../support/catalog.ts';
import { createShopData } from '../support/shop-data.ts';

/** Data with the test catalog in it: SQLite, or a database on that PostgreSQL server. */
export async function stockedData(postgresUrl = '') {
  const data = await createShopData(postgresUrl);
  const services = await openServices(readSettings(data.env, data));
  await seedCatalog(services);
  await closeServices(services);
  return data;
}

let dinersSeen = 0;

export async function orderOnce(shop) {
  const personalInfo = { ...TEST_DINER, phone: String(6172000000 + dinersSeen++) };
  return submitCart(shop, await fillCart(shop), { personalInfo });
}

/** Eight diners who order without pause, whatever happens to the server. */
export function startTraffic(shop) {
  const acknowledged: { id: string; token: string }[] = [];
  let isOn = true;
  const diners = Array.from({ length: 8 }, async () => {
    while (isOn) {
      const reply = await orderOnce(shop).catch(() => new Promise<undefined>((resolve) => setTimeout(resolve, 20)));
      if (reply?.status === 200) acknowledged.push(reply.body);
    }
  });
  return {
    acknowledged,
    async more(orders) {
      const wanted = acknowledged.length + orders;
      await vi.waitUntil(() => acknowledged.length >= wanted, { timeout: 50_000, interval: 5 });
    },
    async stop() {
      isOn = false;
      await Promise.all(diners);
    },
  };
}

export async function expectAllPlaced(shop, orders) {
  expect(orders.length).toBeGreaterThan(0);
  for (const { id, token } of orders)
    expect((await shop.get(`/orders/${id}?token=${token}`)).body.status_code).toBe('received');
}
