import { expect, test } from 'vitest';
import { placeCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';

const shop = await openShop({ now: '2027-01-15T12:00:00-05:00' });
await seedCatalog(shop.services);

test('a guest order is received', async () => {
  expect((await placeCart(shop)).order).toMatchObject({ status_code: 'received', total_amount: 10 });
});
