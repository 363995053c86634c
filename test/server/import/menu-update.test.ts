import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { testStore } from '../../support/catalog.ts';
import { changes, emptyCatalog, exported, exportFile, importFile } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';

const TOPPINGS = {
  name: 'Toppings',
  max: 2,
  options: [
    { name: 'Ham', price: 1, is_default: true },
    { name: 'Egg', price: 1 },
  ],
};
const MENU = [
  {
    id: 'pizza',
    name: 'Pizza',
    category: 'Hot',
    prices: [
      { name: 'Small', price: 9, sku: 'P-S' },
      { name: 'Large', price: 14, is_default: true, sku: 'P-L' },
    ],
    option_groups: [{ name: 'Crust', options: ['Thin'] }, TOPPINGS],
  },
  {
    id: 'cola',
    name: 'Cola',
    category: 'Drinks',
    description: 'Cold',
    price: 2,
    allergens: ['none-known'],
    upc: '0123',
    stock: 5,
  },
  { id: 'tea', name: 'Tea', category: 'Drinks', price: 3, images: ['/tea.webp'] },
  { id: 'deal', name: 'Deal', category: 'Hot', price: 10, item_slots: [{ name: 'Drink', items: ['cola', 'tea'] }] },
];

let shop, pizza, cola, tea, deal;
const importMenu = (content, options?) => importFile(shop, 'menu', content, options);
const update = (content, options?) => importMenu(content, { update: true, ...options });
const menu = (store?) => exported(shop, 'menu', { store });
const pricedAt = (price) => ({ price, prices: [{ name: '', price, is_default: true }] });

beforeAll(async () => {
  shop = await openShop();
});
beforeEach(async () => {
  await emptyCatalog(shop);
  await importFile(shop, 'stores', [testStore({ id: 'north' }), testStore({ id: 'south' })]);
  await importMenu(MENU);
  [pizza, cola, tea, deal] = await menu();
});

describe('an update', () => {
  test.each(['id,price\ncola,2.50', 'name,description,price\nCOLA,,2.50', 'upc,price\n0123,2.50'])(
    'changes one price and nothing else: %j',
    async (file) => {
      expect((await update(file)).counts).toEqual(changes({ updated: 1, unchanged: 3 }));
      expect(await menu()).toEqual([pizza, { ...cola, ...pricedAt(2.5) }, tea, deal]);
      expect((await update(file)).counts).toEqual(changes({ unchanged: 4 }));
    },
  );

  test.each(['csv', 'json'])('by an export in %s changes nothing', async (format) => {
    expect((await update(await exportFile(shop, 'menu', { format }))).counts).toEqual(changes({ unchanged: 4 }));
  });

  test('changes and adds sizes by name or by code, and keeps the default', async () => {
    await update('id,size,price\npizza,Huge,20');
    await update('sku,price\nP-L,15');
    const [small, large] = pizza.prices;
    expect((await menu())[0]).toEqual({
      ...pizza,
      price: 15,
      prices: [small, { ...large, price: 15 }, { name: 'Huge', price: 20 }],
    });
  });

  test("changes and adds options by name, and keeps their group's limits", async () => {
    await update('id,option_group,option,option_price\npizza,Toppings,Ham,2\n,,Fig,3');
    const [crust, toppings] = pizza.option_groups;
    const [ham, egg] = toppings.options;
    const options = [{ ...ham, price: 2 }, egg, { name: 'Fig', price: 3 }];
    expect((await menu())[0].option_groups).toEqual([crust, { ...toppings, options }]);
  });

  test('adds codes by name, empties a list, and keeps a picture that it cannot replace', async () => {
    await update('name,sku,allergens,image\nCola,C-1,none,\nTea,,,tea.jpg');
    expect(await menu()).toEqual([pizza, { ...cola, sku: 'C-1', allergens: undefined }, tea, deal]);
  });

  test('names the items that it adds, which take no id from a renamed one', async () => {
    await update('id,name\ntea,Green Tea');
    const { told } = await update('name,category,price\nTea,Pots,6');
    expect((await menu()).slice(2)).toMatchObject([
      { name: 'Green Tea', price: 3 },
      { id: 'deal' },
      { id: 'tea-pots' },
    ]);
    expect(told).toContain('were added: row 2: "tea-pots"');
  });

  test('takes an item off the menu and out of combos, unless that leaves one empty', async () => {
    expect((await update('id,archived\ncola,yes\ntea,yes')).errors[0]).toContain('The combo "deal"');
    expect((await update('id,available\ncola,no')).counts).toEqual(changes({ updated: 1, unchanged: 2, removed: 1 }));
    expect((await menu())[2].item_slots[0].items).toEqual([{ id: 'tea' }]);
  });

  test.each([
    ['id,price\ncoal,3', 'not on the chain'],
    ['id,price\npizza,3', 'Give each price its size'],
    ['id,size,price\ncola,Large,3', 'each needs the name of its size'],
    ['id,size,price,archived\npizza,Small,9,yes', 'import the whole menu'],
  ])('refuses %j', async (file, reason) => {
    expect((await update(file)).errors).toEqual([expect.stringContaining(reason)]);
    expect(await menu()).toEqual([pizza, cola, tea, deal]);
  });

  test('does not guess between two items of one name', async () => {
    await update('id,name,category,price\niced,Tea,Cold,4');
    expect((await update('name,price\nTea,5')).errors).toEqual([expect.stringContaining('could be "tea", "iced"')]);
  });

  test("adds to each store's own earlier changes", async () => {
    await importMenu('name,size,price\nPizza,Small,10\nPostcard,,1', { stores: ['north'] });
    await importMenu('id,available\ntea,no', { stores: ['south'] });
    await update('id,size,price\npizza,Large,17', { stores: ['north', 'south'] });
    await update('name,price\nPostcard,2', { stores: ['north'] });
    const large = { name: 'Large', price: 17 };
    expect(await menu('north')).toMatchObject([{ prices: [{ name: 'Small', price: 10 }, large] }, pricedAt(2)]);
    expect(await menu('south')).toEqual([
      { id: 'tea', available: false },
      { id: 'pizza', prices: [large] },
    ]);
    expect(await menu()).toEqual([pizza, cola, tea, deal]);
  });
});

describe('a replacement', () => {
  const ONE_ROW = 'name,price\nCola,2.50';

  test('names what it removes, and asks nothing up to half', async () => {
    const confirm = vi.fn();
    const { told } = await importMenu(`${ONE_ROW}\nTea,3`, { confirm });
    expect(told).toMatch(/removed.*--update.*"Pizza"; "Deal"/);
    expect(confirm).not.toHaveBeenCalled();
  });

  test('that removes more than half is saved only on a yes', async () => {
    const confirm = vi.fn().mockResolvedValueOnce(false).mockResolvedValueOnce(true);
    await expect(importMenu(ONE_ROW, { confirm })).rejects.toThrow('Nothing was imported');
    expect(confirm).toHaveBeenCalledWith(expect.stringMatching(/3 of the 4 items.*"Pizza", "Tea", "Deal"/));
    expect(await menu()).toHaveLength(4);
    expect((await importMenu(ONE_ROW, { confirm })).counts).toEqual(changes({ updated: 1, removed: 3 }));
  });

  test("names a store's changes that it drops", async () => {
    await importMenu('id,price\ntea,4', { stores: ['north'] });
    expect((await importMenu(ONE_ROW, { stores: ['north'] })).told).toContain('"Tea" at "north"');
  });

  test.each([[[]], [['north']]])(
    'does not undo an import that came in while it asked, for the stores %j',
    async (stores) => {
      await importMenu('id,price\ntea,4', { stores: ['north'] });
      const confirm = async () => Boolean(await update('id,price\ntea,5', { stores }));
      await expect(importMenu(ONE_ROW, { stores, confirm })).rejects.toThrow('changed meanwhile');
      expect((await menu(stores[0])).find(({ id }) => id === 'tea').prices).toMatchObject([{ price: 5 }]);
    },
  );
});
