import { seedCatalog, testItem, testStore } from '../../support/catalog.ts';
import { emptyCatalog, importFile } from '../../support/import.ts';

const item = (id, name, category, price, more = {}) => testItem({ id, name, category, price, ...more });
const SIZES = [
  { name: 'Small', price: 9, is_default: true },
  { name: 'Large', price: 14 },
];

const MENU = [
  item('cola', 'Cola', 'Drinks', 2.75),
  item('coffee', 'House Coffee', 'Drinks', 2.99),
  item('bec', 'Bacon, Egg and Cheese', 'Breakfast', 5),
  item('pizza', 'Cheese Pizza', 'Pizza', 9, { prices: SIZES }),
  item('lager', 'Lager', 'Beer', 12, { alcohol: true }),
  item('cup-a', 'Cup', 'Snacks', 1),
  item('cup-b', 'Cup', 'Snacks', 1),
  item('meal', 'Meal', 'Combos', 10, { item_slots: [{ name: 'Drink', qty: 1, items: [{ id: 'cola' }] }] }),
];

/** Two stores. The harbor discounts alcohol, charges more for cola, and alone sells chowder. */
export async function resetChain(shop) {
  await emptyCatalog(shop);
  const stores = [testStore(), testStore({ id: 'harbor', name: 'Old Harbor', discount_alcohol: true })];
  await seedCatalog(shop.services, { stores, menu: MENU, coupons: [] });
  await importFile(shop, 'menu', 'name,price\nChowder,6\nCola,4', { stores: ['harbor'] });
}
