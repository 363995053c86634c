import { expect, test } from 'vitest';
import { priceEntries } from '../../../src/domain/ordering/priced-lines.ts';
import { loadOrder, writeOrder } from '../../../src/server/modules/orders/stored-order.ts';
import { fillCart } from '../../support/carts.ts';
import { seedCatalog, testItem, testStore } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';
import { expectRefusal, NOON, readOrder } from './order-desk.ts';

const toppings = (count) => Array.from({ length: count }, (_, index) => ({ name: `Topping ${index}`, price: 0.01 }));
const bowlWith = (options) =>
  testItem({
    id: 'bowl',
    option_groups: [{ name: 'Toppings', min: 0, max: 0, quantities: false, multiselect: true, options }],
  });
const bowlOf = (count) => ({ id: 'bowl', options: { Toppings: toppings(count).map(({ name }) => ({ name })) } });

const shop = await openShop({ now: NOON });
await seedCatalog(shop.services, { menu: [bowlWith(toppings(200))] });

test('a cart stops at 5,000 options, and one that was stored with more can be edited down', async () => {
  const { id, subtotal } = await fillCart(shop, { items: Array(25).fill(bowlOf(200)) });
  expect(subtotal).toBe(100);
  expectRefusal(await shop.post(`/orders/${id}/items`, bowlOf(1)), 422, 'too_many_options', /5,000 options/);
  expect((await shop.post(`/orders/${id}/items`, bowlOf(0))).status).toBe(200);

  const stored = await loadOrder(shop.services.db, id);
  const entries = Array.from({ length: 30 }, (_, index) => ({ ...stored.cart.entries[0], id: `line-${index}` }));
  await writeOrder(shop.services.db, stored, { cart: JSON.stringify({ ...stored.cart, entries }) });
  expect((await readOrder(shop, { id })).subtotal).toBe(120);
  expect((await shop.delete(`/orders/${id}/items/line-0`)).body.subtotal).toBe(116);
  expectRefusal(await shop.post(`/orders/${id}/items`, bowlOf(1)), 422, 'too_many_options');
});

/** How often pricing a line looks into one of its picks or its item's options. */
function looksToPrice(count) {
  let looks = 0;
  const watched = (entry) => new Proxy(entry, { get: (target, key) => (looks++, target[key]) });
  const picks = toppings(count).map(({ name }) => watched({ group: 'Toppings', name, quantity: 1, double: false }));
  const items = new Map([['bowl', bowlWith(toppings(count).map(watched))]]);
  const [{ problem, charge }] = priceEntries(
    [{ id: 'line', itemId: 'bowl', name: 'Bowl', draft: { size: '', quantity: 1, notes: '', picks } }],
    { store: testStore(), items, stock: new Map(), type: 'takeout', due: { date: '2027-01-15', minutes: 720 } },
  );
  expect([problem, charge.cents]).toEqual([undefined, 200 + count]);
  return looks;
}

test('ten times the picks take ten times the work, not a hundred', () => {
  expect(looksToPrice(200)).toBeLessThan(11 * looksToPrice(20));
});
