import { expect, test } from 'vitest';
import { payByCard } from '../../support/cards.ts';
import { fillCart, placeCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';
import { openTill } from '../payments/till.ts';

const PRODUCTION = { ENVIRONMENT: 'production', PUBLIC_URL: 'https://order.example.com' };

test('metrics count requests by route and show what waits, with no id in them', async () => {
  const shop = await openShop({ sandbox: true });
  await seedCatalog(shop.services);
  const { id } = await placeCart(shop);
  const { body } = await shop.get('/metrics');
  expect(body).toContain(
    'forecourt_request_seconds_count{method="POST",route="/api/v1/orders/:id/submit",status="200"} 1',
  );
  expect(body).toContain('forecourt_backlog{queue="outbox"} 1');
  expect(body).toContain('process_resident_memory_bytes');
  expect(body).not.toContain(id);
});

test('the backlog counts the payments and refunds that the gateway has not settled', async () => {
  const shop = await openTill();
  const { id, token } = (await payByCard(shop, await fillCart(shop))).body;
  shop.breakGateway({ 'purchase before': 'server-error', 'void before': 'server-error' });
  await shop.post(`/orders/${id}/cancel?token=${token}`, {});
  for (const cart of [await fillCart(shop), await fillCart(shop)]) await payByCard(shop, cart);
  const { body } = await shop.get('/metrics');
  expect(body).toContain('forecourt_backlog{queue="payments"} 2');
  expect(body).toContain('forecourt_backlog{queue="refunds"} 1');
});

test('production serves metrics to their token alone', async () => {
  expect((await (await openShop({ env: PRODUCTION })).get('/metrics')).status).toBe(404);
  const token = 'a-long-enough-token';
  const shop = await openShop({ env: { ...PRODUCTION, METRICS_TOKEN: token } });
  const statuses = [undefined, 'another', token].map(
    async (sent) => (await shop.get('/metrics', { token: sent })).status,
  );
  expect(await Promise.all(statuses)).toEqual([401, 401, 200]);
});
