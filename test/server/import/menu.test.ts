import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { markSoldOut } from '../../../src/server/workflows/mark-sold-out.ts';
import { saveStores } from '../../../src/server/workflows/save-catalog.ts';
import { fillCart } from '../../support/carts.ts';
import { testStore } from '../../support/catalog.ts';
import { changes, emptyCatalog, exported, exportFile, importFile, workbook } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';

let shop;
beforeAll(async () => {
  shop = await openShop();
});
beforeEach(() => emptyCatalog(shop));

const importMenu = (content, options?) => importFile(shop, 'menu', content, options);
const menu = () => exported(shop, 'menu');
const openStores = (...ids) =>
  saveStores(
    shop.services,
    ids.map((id) => testStore({ id })),
  );
const itemAt = async (store, id) => (await shop.get(`/menuitems/${id}?restaurant_id=${store}`)).body;

const SHEET = `name,category,size,price,default_size,option_group,min,max,option,option_price,option_size
Cheese Pizza,Pizza,Small,$9.00,,,,,,,
,,Large,14,yes,,,,,,
,,,,,Crust,1,1,Classic,,
,,,,,,,,Gluten free,2,Small
,,,,,Toppings,0,5,Pepperoni,Small 1; Large 2,
,,,,,,,,Onion,0.50,
Calzone,Pizza,Small,8,,Toppings,,2,,,
Calzone,Pizza,Large,12,,,,,,,
Cola,Drinks,,2.25,,,,,,,
`;

test('a spreadsheet gives sizes, option groups and groups that items share', async () => {
  await openStores('sheet');
  expect((await importMenu(SHEET)).counts).toEqual(changes({ added: 3 }));
  const [pizza, calzone, cola] = await menu();
  expect(pizza).toMatchObject({
    id: 'cheese-pizza',
    price: 14,
    option_groups: [{ min: 1, max: 1, multiselect: false }, { max: 5 }],
  });
  expect(calzone).toMatchObject({ price: 8, option_groups: [{ max: 2, options: pizza.option_groups[1].options }] });
  expect(cola.prices).toEqual([{ name: '', price: 2.25, is_default: true }]);

  const options = { Crust: [{ name: 'Gluten free' }], Toppings: [{ name: 'Pepperoni' }, { name: 'Onion' }] };
  const order = await fillCart(shop, { store: 'sheet', items: [{ id: 'cheese-pizza', size: 'Small', options }] });
  expect(order.subtotal).toBe(12.5);
  expect((await importMenu(SHEET)).counts).toEqual(changes({ unchanged: 3 }));
});

test('namesakes in two categories are two items, and keep their ids when the file is sorted', async () => {
  await importMenu('name,category,price\nVeggie,Pizza,12\nVeggie,Subs,7');
  expect((await importMenu('name,category,price\nVeggie,Subs,7\nVeggie,Pizza,12')).counts).toEqual(
    changes({ unchanged: 2 }),
  );
  expect((await menu()).map(({ id }) => id)).toEqual(['veggie-subs', 'veggie']);
});

const group = (fields) => ({ option_groups: [{ name: 'Extras', options: [{ name: 'Egg' }], ...fields }] });

test.each([
  [{ price: undefined }, 'has no price'],
  [{ price: -1 }, 'is not between'],
  [{ price: 1.005 }, 'fraction of a cent'],
  [{ prices: [{ name: 'Small', price: 1 }] }, 'not that of the default size'],
  [{ hours: 'mornings' }, 'are not hours'],
  [{ requires_filter: '=' }, 'is not a filter'],
  [group({ min: 3, max: 2 }), 'above its max'],
  [group({ min: 2 }), 'only 1 can be picked'],
  [group({ options: ['Egg', 'Egg'] }), 'is there twice'],
  [group({ options: [{ name: 'Egg', size: 'Huge' }] }), 'which the item lacks'],
  [
    { pizza_groups: [{ whole_group_name: 'A', left_group_name: 'B', right_group_name: 'C' }] },
    "one of the item's option groups",
  ],
  [{ item_slots: [{ name: 'Side', items: ['fries'] }] }, 'not on the menu'],
  [{ item_slots: [{ name: 'Side', items: ['toast'] }] }, 'a combo itself'],
  [{ item_slots: [{ name: 'Side', items: [{ id: 'tea', size: 'Pot' }] }] }, 'has no size'],
  [{ id: 'tea' }, 'differs from'],
])('an item that could not be ordered is refused: %j', async (fields, reason) => {
  const { counts, errors } = await importMenu([
    { id: 'tea', name: 'Tea', price: 2 },
    { id: 'toast', name: 'Toast', price: 3, ...fields },
  ]);
  expect(counts).toBeUndefined();
  expect(errors[0]).toMatch(/^row 2, column/);
  expect(errors[0]).toContain(reason);
});

test('a skipped row leaves its item as it was, and gives none of its sizes to the item above', async () => {
  await importMenu('name,size,price\nTea,Cup,2\nToast,,3\nJam,,1');
  const { counts } = await importMenu('name,size,price\nTea,Cup,2.50\nToast,One,3,50\n,Two,5', { skipInvalid: true });
  expect(counts).toEqual(changes({ updated: 1, unchanged: 1, removed: 1 }));
  expect((await menu()).map(({ prices }) => prices.map(({ price }) => price))).toEqual([[2.5], [3]]);
});

test("a new menu keeps the staff's marks, and an open cart names the line that went", async () => {
  await openStores('marks');
  await importMenu(SHEET);
  const cart = await fillCart(shop, { store: 'marks', items: [{ id: 'cola' }] });
  await markSoldOut(shop.services, SYSTEM, 'marks', { kind: 'item', id: 'calzone', sold_out: true });
  await importMenu('name,price\nCalzone,9');
  expect(await itemAt('marks', 'calzone')).toMatchObject({ price: 9, is_sold_out: true });
  expect((await shop.get(`/orders/${cart.id}`)).body.items[0].problem.display_message).toContain('Cola');
});

test('an empty file never empties the menu', async () => {
  await importMenu(SHEET);
  await expect(importMenu([])).rejects.toThrow('holds no items');
  expect(await menu()).toHaveLength(3);
});

describe("a store's own file", () => {
  const OWN = 'name,size,price,available\nCheese Pizza,Large,17,\nCalzone,,,no\nCola,,3,\nPostcard,,1,';

  test('changes prices and availability there alone, and can be undone', async () => {
    await openStores('airport', 'town');
    await importMenu(SHEET);
    const stores = ['airport'];
    expect((await importMenu(OWN, { stores })).counts).toEqual(changes({ added: 4 }));
    const sold = (await shop.get('/restaurants/airport/menu')).body.menu.flatMap(({ items }) => items);
    expect(sold.map(({ id, prices }) => [id, ...prices.map(({ price }) => price)])).toEqual([
      ['cheese-pizza', 9, 17],
      ['cola', 3],
      ['postcard', 1],
    ]);
    expect((await itemAt('town', 'cheese-pizza')).price).toBe(14);

    for (const format of ['csv', 'json']) {
      const file = await exportFile(shop, 'menu', { store: 'airport', format });
      expect((await importMenu(file, { stores })).counts).toEqual(changes({ unchanged: 4 }));
    }
    await importMenu(SHEET.replace('$9.00', '10'));
    expect(await itemAt('airport', 'cheese-pizza')).toMatchObject({
      price: 17,
      prices: [{ price: 10 }, { price: 17 }],
    });
    await importMenu([], { stores });
    expect((await itemAt('airport', 'cola')).price).toBe(2.25);
  });

  test('must name a store, an item and a size that exist', async () => {
    await openStores('kiosk');
    await importMenu(SHEET);
    await expect(importMenu(OWN, { stores: ['nowhere'] })).rejects.toThrow('no store with the id "nowhere"');
    const { errors } = await importMenu('id,size,price\ncalzone,,9\ncheese-pizza,Huge,20\ncoal,,3', {
      stores: ['kiosk'],
    });
    expect(errors.join('\n')).toMatch(
      /Give each price its size.*\n.*not one of the chain's sizes.*\n.*not on the chain's menu/,
    );
  });
});

const SQUARE = `Token,Item Name,Variation Name,Description,Categories,Reporting Category,Square Online Item Visibility,Price,Online Sale Price,Archived,Contains Alcohol,Price Harbor,Modifier Set - Sauces
T1,Crème Bun,Regular,Soft,"BAKERY, NEW",,visible,3.50,2.95,N,N,,N
T2,Tea,Cup,,DRINKS > HOT (ABCDEFGHIJKLMNOPQRSTUVWX),DRINKS > HOT (ABCDEFGHIJKLMNOPQRSTUVWX),visible,2.00,,N,N,2.40,Y
T3,Tea,Pot,,DRINKS > HOT (ABCDEFGHIJKLMNOPQRSTUVWX),DRINKS > HOT (ABCDEFGHIJKLMNOPQRSTUVWX),visible,5.00,,N,,,Y
T4,Cider,,,DRINKS,DRINKS,visible,6.00,,N,Y,,N
T5,Staff Meal,Regular,,,,hidden,0.00,,N,N,,N
T6,Old Bun,Regular,,,,visible,1.00,,Y,N,,N
T7,Olives,Regular,,,,visible,variable,,N,N,,N
`;

test('a Square catalog gives items and sizes, and its gaps are told', async () => {
  const { told } = await importMenu(SQUARE);
  expect(await menu()).toMatchObject([
    { id: 'creme-bun', category: 'BAKERY', prices: [{ name: '', price: 2.95 }] },
    {
      id: 'tea',
      category: 'HOT',
      prices: [
        { name: 'Cup', price: 2 },
        { name: 'Pot', price: 5 },
      ],
      option_groups: [],
    },
    { id: 'cider', alcohol: true },
  ]);
  for (const words of ['row 6: "Staff Meal"; row 7: "Old Bun"', 'row 8: "Olives"', '"Sauces", on 2 rows'])
    expect(told).toContain(words);

  await importMenu(SQUARE, { map: { price: 'Price Harbor' } });
  expect((await menu())[1].prices).toMatchObject([{ price: 2.4 }, { price: 5 }]);
});

function clover(oatPrice) {
  return workbook({
    Instructions: [['Complete each tab']],
    Items: [
      ['Clover ID', 'Name', 'Price', 'Price Type', 'Hidden?', 'Modifier Groups', 'Categories'],
      ['A1', 'Scone', '$3.25', 'Fixed', 'No', null, 'Bakery'],
      ['B2', 'Latte', 4.5, 'Fixed', 'No', 'Cup', 'Coffee'],
      [null, null, null, null, null, 'Milk', 'Favorites'],
      ['C3', 'Secret Latte', 5, 'Fixed', 'Yes', 'Cup', 'Coffee'],
      ['D4', 'Beans', 12, 'Per Unit', 'No', null, 'Coffee'],
    ],
    'Modifier Groups': [
      ['Modifier Group Name', 'Modifier', 'Price', 'Required Quantity', 'Max Quantity'],
      ['Cup', 'Small', '$0.00', 1, 1],
      [null, 'Large', '$0.75', null, null],
      ['Milk', 'Oat', oatPrice, null, null],
    ],
    Categories: [
      ['Category Name', 'Item Sort Order'],
      ['Coffee', 'Latte'],
      ['Bakery', 'Scone'],
    ],
  });
}

test('a Clover workbook gives items in the order of the till, with priced groups and their limits', async () => {
  const { told } = await importMenu(await clover(0.5));
  const cup = {
    name: 'Cup',
    min: 1,
    max: 1,
    options: [
      { name: 'Small', price: 0 },
      { name: 'Large', price: 0.75 },
    ],
  };
  const milk = { name: 'Milk', min: 0, max: 0, options: [{ name: 'Oat', price: 0.5 }] };
  expect(await menu()).toMatchObject([
    { id: 'B2', category: 'Coffee', price: 4.5, option_groups: [cup, milk] },
    { id: 'A1', price: 3.25, option_groups: [] },
  ]);
  expect(told).toMatch(/row 5: "Secret Latte"\n.*row 6: "Beans"/);
});

test('a bad Clover modifier is named on its own sheet, and stops the items that use it', async () => {
  const { errors } = await importMenu(await clover('ask'), { skipInvalid: true });
  expect(errors[0]).toContain('sheet "Modifier Groups", row 4, column "Price"');
  expect((await menu()).map(({ name }) => name)).toEqual(['Scone']);
});

test("what a store's own till hides is taken off that store's menu", async () => {
  await openStores('main');
  const sold = async () =>
    (await shop.get('/restaurants/main/menu')).body.menu.flatMap(({ items }) => items.map(({ name }) => name));

  await importMenu(SQUARE);
  await importMenu(SQUARE.replace('DRINKS,visible,6.00', 'DRINKS,hidden,6.00'), { stores: ['main'] });
  expect(await sold()).toEqual(['Crème Bun', 'Tea']);

  await importMenu('id,name,price\nB2,Latte,4\nC3,Secret Latte,5');
  await importMenu(await clover(0.5), { stores: ['main'] });
  expect(await sold()).toEqual(['Latte', 'Scone']);
});
