import fc from 'fast-check';
import { expect, test } from 'vitest';
import { saveOffers } from '../../../src/server/workflows/save-catalog.ts';
import { anyDeals, categoryOf, ITEMS, SIZES } from '../../domain/offers/any-cart.ts';
import { fillCart } from '../../support/carts.ts';
import { seedCatalog, testItem } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';

const EXTRAS = { name: 'Extras', min: 0, max: 1, quantities: false, multiselect: true };
const menu = ITEMS.map((id, index) =>
  testItem({
    id,
    name: id,
    category: categoryOf(index),
    prices: SIZES.map((name, step) => ({ name, price: (149 + 55 * index + 100 * step) / 100, is_default: step === 0 })),
    option_groups: index % 4 ? [] : [{ ...EXTRAS, options: [{ name: 'Cream', price: 0.6, is_default: true }] }],
  }),
);

async function openWith(offers) {
  const shop = await openShop();
  await seedCatalog(shop.services, { menu, offers });
  return shop;
}

test('a search that reaches the work limit is counted, and the cart still gets its deals', async () => {
  const shop = await openWith([{ id: 'pair', name: 'Any two', parts: [{ qty: 2 }], amount: 1 }]);
  const limited = async () =>
    Number(/^forecourt_deal_searches_total{outcome="limited"} (\d+)$/m.exec((await shop.get('/metrics')).body)![1]);
  const cart = await fillCart(shop, { items: ITEMS.slice(0, 2).map((id) => ({ id, quantity: 99 })) });
  expect(await limited()).toBe(0);
  const { body } = await shop.post(`/orders/${cart.id}/items`, { id: ITEMS[2], quantity: 99 });
  expect([await limited(), body.active_offers]).toMatchObject([1, [{ uses: 148, discount: 148 }]]);
});

test("a hint's figure is what the total changes by when it is followed", { timeout: 300_000 }, async () => {
  const shop = await openWith([]);
  const anyItem = fc.record({
    id: fc.constantFrom(...ITEMS),
    size: fc.constantFrom(...SIZES),
    quantity: fc.integer({ min: 1, max: 2 }),
  });
  const numRuns = process.env.DEEP ? 600 : 50;
  let hints = 0;
  await fc.assert(
    fc.asyncProperty(anyDeals(6, 6), fc.array(anyItem, { minLength: 1, maxLength: 3 }), async (deals, items) => {
      await saveOffers(shop.services, deals);
      const before = await fillCart(shop, { items });
      const hint = before.offer_hint;
      if (!hint) return;
      hints++;
      const { body: after } = await shop.post(`/orders/${before.id}/items`, hint.add);
      expect(after.total_amount - before.total_amount).toBeCloseTo(hint.price, 5);
      expect(hint.text).toContain(hint.price === 0 ? 'no extra cost' : `$${Math.abs(hint.price).toFixed(2)}`);
      expect(after.active_offers.map(({ id }) => id)).toContain(hint.offer_id);
    }),
    { seed: 17, numRuns, unbiased: true },
  );
  expect(hints).toBeGreaterThan(numRuns / 4);
});
