import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { fillCart, submitCart } from '../../support/carts.ts';
import { testStore } from '../../support/catalog.ts';
import { changes, emptyCatalog, exported, exportFile, importFile } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';

let shop;
beforeAll(async () => {
  shop = await openShop({ now: '2027-03-01T15:00:00Z' });
});
beforeEach(() => emptyCatalog(shop));

const importMenu = (content, options?) => importFile(shop, 'menu', content, options);
const menu = () => exported(shop, 'menu');
const sizes = async () =>
  (await menu()).flatMap(({ id, prices }) => prices.map(({ name, price }) => `${id}/${name}/${price}`));

test.each([
  ['Archived', 'No', 'Yes'],
  ['is_deleted', '0', '1'],
  ['Discontinued', '', 'x'],
  ['Item Status', 'Active', 'Draft'],
  ['Modifier', 'No', 'Yes'],
])('by %s, the item with %j is sold and the one with %j is named', async (heading, live, gone) => {
  const { told } = await importMenu(`Name,Price,${heading}\nBun,3,${live}\nBroth,5,${gone}`);
  expect(await sizes()).toEqual(['bun//3']);
  expect(told).toMatch(/left out: row 3: "Broth"/);
});

test('an archived size or former self of an item does not take the item with it', async () => {
  await importMenu('name,size,price,alcohol,archived\nAle,Half,3,yes,yes\n,Pint,5,,no\nBun,,2,,yes\nBun,,3,,no');
  expect(await sizes()).toEqual(['ale/Pint/5', 'bun//3']);
  expect((await menu())[0].alcohol).toBe(true);
});

test.each(['$6.00 (Cup) / $9.50 (Bowl)', 'Cup $6/Bowl $9.50', '$6 Cup | $9.50 Bowl', 'Cup: 6; Bowl: 9.50'])(
  'the price %j gives two sizes',
  async (price) => {
    await importMenu(`Dish Name,Price\nBroth,${price}\nBun,3`);
    expect(await sizes()).toEqual(['broth/Cup/6', 'broth/Bowl/9.5', 'bun//3']);
  },
);

test('two prices without names are refused, and a fraction stays in its size', async () => {
  expect((await importMenu('name,price\nBroth,6.00 / 9.50')).errors).toHaveLength(1);
  await importMenu('name,price\nHam,1/2 lb $6 / 1 lb $11');
  expect(await sizes()).toEqual(['ham/1/2 lb/6', 'ham/1 lb/11']);
});

test.each(['./img/bun.jpg', 'C:\\bun.png', 'javascript:alert(1)'])(
  'the picture %j is left out, with a warning',
  async (image) => {
    const { told } = await importMenu([{ name: 'Bun', price: 3, images: [image, '/bun.webp'] }]);
    expect((await menu())[0].images).toEqual(['/bun.webp']);
    expect(told).toContain('Pictures were left out');
  },
);

describe('product codes', () => {
  test('are kept for items and sizes, and come back through an export', async () => {
    await importMenu(
      'id,name,size,price,SKU,PLU,Barcode\nbun,Bun,,3,B-1,4011,012345678905\ntea,Tea,,,T,,\n,,Cup,2,T-1,,\n,,Pot,5,T-2,,',
    );
    expect(await menu()).toMatchObject([
      { sku: 'B-1', plu: '4011', upc: '012345678905' },
      { sku: 'T', prices: [{ sku: 'T-1' }, { sku: 'T-2' }] },
    ]);
    for (const format of ['csv', 'json']) {
      expect((await importMenu(await exportFile(shop, 'menu', { format }))).counts).toEqual(changes({ unchanged: 2 }));
    }
  });

  test("are an option's on its own row, and come back through an export", async () => {
    await importMenu('id,name,price,option_group,option,sku,plu\ntea,Tea,2,Milk,None,T,\n,,,,Oat,M-1,77');
    const [tea] = await menu();
    expect(tea.sku).toBe('T');
    expect(tea.option_groups[0].options).toEqual([
      { name: 'None', price: 0 },
      { name: 'Oat', price: 0, sku: 'M-1', plu: '77' },
    ]);
    for (const format of ['csv', 'json']) {
      expect((await importMenu(await exportFile(shop, 'menu', { format }))).counts).toEqual(changes({ unchanged: 1 }));
    }
  });

  test('serve as ids in a file that has none', async () => {
    await importMenu('sku,name,price\nB-1,Bun,3');
    expect(await menu()).toMatchObject([{ id: 'B-1', sku: 'B-1' }]);
  });
});

describe('a newer Square catalog', () => {
  const SQUARE = `Token,Item Name,Customer-facing Name,Variation Name,SKU,GTIN,Description,Categories,Item Type,Price,Pickup Enabled,Delivery Enabled,Tax - Meals (6%),Tax - Liquor (2%)
T1,BRTH,Broth,Cup,S-1,,<p>Hot &amp; <b>clear</b></p><p>Daily</p>,"Soups\\, Stews, New",Prepared food and beverage,6,Y,Y,Y,N
T2,BRTH,,Bowl,S-2,,,"Soups\\, Stews, New",Prepared food and beverage,9,Y,Y,Y,N
T3,Cone,,Regular,S-3,012345678905,1 < 2 scoops,Sweets,Prepared food and beverage,4,Y,N,Y,N
T4,Ale,,Regular,,,,Bar,Prepared food and beverage,7,Y,Y,Y,Y
T5,Beans,,Regular,,,,Shelf,Physical good,12,Y,Y,N,N
T6,Tip Jar,,Regular,,,,,Donation,5,Y,Y,N,N
T7,Flight,,Regular,,,,Bar,Prepared food and beverage,15,N,N,Y,Y
`;

  test('gives the names that diners see, plain text, codes and tax classes', async () => {
    const { told } = await importMenu(SQUARE);
    const items = await menu();
    expect(items).toMatchObject([
      {
        id: 'brth',
        name: 'Broth',
        category: 'Soups, Stews',
        description: 'Hot & clear\nDaily',
        prices: [{ sku: 'S-1' }, { sku: 'S-2' }],
      },
      { id: 'cone', description: '1 < 2 scoops', sku: 'S-3', upc: '012345678905', order_type: 'takeout' },
      { id: 'ale' },
      { id: 'beans' },
    ]);
    expect(items.map((item) => item.tax_class)).toEqual([undefined, undefined, 'meals-liquor', 'untaxed']);
    for (const words of ['"Tip Jar"', '"Flight"', '"Meals (6%)" on "meal", "meals-liquor"'])
      expect(told).toContain(words);
  });

  test('keeps an item that is for pickup alone out of deliveries', async () => {
    await importFile(shop, 'stores', [testStore()]);
    await importMenu(SQUARE);
    const cart = await fillCart(shop, { items: [{ id: 'cone' }] });
    await shop.post(`/orders/${cart.id}`, { type: 'delivery', customer_address: '9 Elm St 02116' });
    expect((await submitCart(shop, cart)).body.error).toBe('not_deliverable');
  });

  test('restricts nothing by a column that is ignored, or that the shop does not use', async () => {
    await importMenu(SQUARE, { ignore: ['Delivery Enabled'] });
    expect((await menu())[1].order_type).toBeUndefined();
    await importMenu('Token,Item Name,Variation Name,Price,Pickup Enabled,Delivery Enabled\nT1,Bun,,3,N,N');
    expect(await sizes()).toEqual(['bun//3']);
  });
});

test('an item for delivery alone is not sold for takeout', async () => {
  await importFile(shop, 'stores', [testStore()]);
  await importMenu('name,price,order_type\nCrate,30,delivery');
  const cart = await fillCart(shop, { items: [] });
  const { body } = await shop.post(`/orders/${cart.id}/items`, { id: 'crate', quantity: 1 });
  expect(body.display_message).toBe('Sorry, Crate is for delivery only');
});

test.each([' ', '\0', '\u200b'])('a group of options whose name is only %j has no name', async (name) => {
  const item = { name: 'Bun', price: 3, option_groups: [{ name, options: [{ name: 'Jam' }] }] };
  const { errors } = await importFile(shop, 'menu', [item]);
  expect(errors).toEqual([expect.stringContaining('"name" is missing.')]);
});
