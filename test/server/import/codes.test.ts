import { text } from 'node:stream/consumers';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { batchText } from '../../../src/server/entry/export/batches.ts';
import { generateCodes } from '../../../src/server/workflows/generate-codes.ts';
import { fillCart, placeCart } from '../../support/carts.ts';
import { changes, exported, exportFile, importFile } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';
import { resetChain } from './offer-chain.ts';

let shop;
beforeAll(async () => {
  shop = await openShop({ now: '2027-03-03T17:00:00Z' });
});
beforeEach(() => resetChain(shop));

const importCoupons = (content, options?) => importFile(shop, 'coupons', content, options);
const importOffers = () =>
  importFile(shop, 'offers', 'name,items,deal,needs_coupon,max_per_order\nGift,coffee,free,yes,1\nSale,bec,10%,,');

const COFFEES_AND_PIZZA = [
  { id: 'coffee', quantity: 3 },
  { id: 'pizza', size: 'Large' },
];

async function enter(code) {
  const { id } = await fillCart(shop, { items: COFFEES_AND_PIZZA });
  return (await shop.post(`/orders/${id}/coupons`, { code })).body;
}

describe('a coupon that names an item', () => {
  const file = (item) =>
    `code,name,percent,item,max_uses_per_customer,max_discount\nFREECOFFEE,Free coffee,100,${item},1,2.49`;

  test('gives one of it, up to its cap and once a customer, in place of a coupon on the whole order', async () => {
    await importCoupons('code,percent\nfreecoffee,100');
    expect((await importCoupons(file('coffee'))).told).toContain('saved as offers');
    expect(await exported(shop, 'coupons')).toEqual([]);
    expect((await importCoupons(file('House Coffee'))).counts).toEqual(changes({ unchanged: 1 }));

    const order = () => placeCart(shop, { items: COFFEES_AND_PIZZA, coupons: ['freecoffee'] });
    expect((await order()).order.items.map(({ discount }) => discount)).toEqual([2.49, 0]);
    await expect(order()).rejects.toThrow('already been used');
  });

  test('is refused if the item is unknown', async () => {
    expect((await importCoupons(file('tea'))).errors).toEqual(['row 2, column "item": No menu has the item "tea".']);
    expect([await exported(shop, 'coupons'), await exported(shop, 'offers')]).toEqual([[], []]);
  });

  test('does not lose its item to a later file, and can be archived', async () => {
    await importCoupons(file('coffee'));
    expect((await importCoupons('code,percent\nFREECOFFEE,100')).errors.join()).toContain('the code of the offer');
    expect((await importCoupons('code,archived\nFREECOFFEE,yes')).counts).toEqual(changes({ removed: 1 }));
    expect((await enter('FREECOFFEE')).error).toBe('invalid_coupon');
  });
});

test("a coupon's conditions are read, and exported so that they import unchanged", async () => {
  await importOffers();
  await importCoupons(
    'code,percent,Valid Days,Stores,Members only,Uses per customer,Max discount,Offer\n' +
      'LOCAL,50,Tue,Old Harbor,yes,2,$3,\nGIFT,,,All stores,,unlimited,,gift',
  );
  expect(await exported(shop, 'coupons')).toEqual([
    { code: 'GIFT', name: 'GIFT', offer: 'gift' },
    {
      code: 'LOCAL',
      name: 'LOCAL',
      percent: 50,
      hours: expect.objectContaining({ mon: 'closed', tue: '00:00-24:00' }),
      stores: ['harbor'],
      members_only: true,
      max_uses_per_customer: 2,
      max_discount: 3,
    },
  ]);
  expect((await importCoupons(await exportFile(shop, 'coupons'))).counts).toEqual(changes({ unchanged: 2 }));
  expect((await enter('gift')).active_offers).toMatchObject([{ id: 'gift', discount: 2.99 }]);
  expect((await enter('local')).error).toBe('coupon_store');
});

test.each([
  [{ offer: 'gifts' }, 'no offer with the id "gifts"'],
  [{ offer: 'sale' }, 'applies without any code'],
  [{ offer: 'gift', percent: 100 }, 'no percent, amount or max_discount of its own'],
  [{ percent: 5, stores: ['moon'] }, 'no store "moon"'],
  [{ percent: 5, max_uses_per_customer: 0 }, 'below 1'],
])('the coupon %j is refused', async (terms, reason) => {
  await importOffers();
  expect((await importCoupons([{ code: 'A', ...terms }])).errors).toEqual([expect.stringContaining(reason)]);
});

describe('a batch of codes', () => {
  beforeEach(async () => void (await importOffers()));
  const generate = (request) => generateCodes(shop.services, { count: 2, batch: 'mailer', ...request });
  const exportBatch = (format) => text(batchText(shop.services, 'mailer', format));

  test('has different codes with no look-alikes, each good once, and says which are used', async () => {
    const codes = (await generate({ count: 1200, offer: 'gift' })).coupons.map(({ code }) => code);
    expect(new Set(codes).size).toBe(1200);
    for (const code of codes) expect(code).toMatch(/^(?=[A-Z])[^0OQ1IL5S2Z8BUV]{12}$/);

    await placeCart(shop, { items: COFFEES_AND_PIZZA, coupons: [codes[0].toLowerCase()] });
    expect((await enter(codes[0])).error).toBe('coupon_used_up');
    expect((await enter(codes[1])).active_offers).toMatchObject([{ id: 'gift', discount: 2.99 }]);
    const rows = JSON.parse(await exportBatch('json'));
    expect(rows).toHaveLength(1200);
    expect(rows.filter(({ used }) => used)).toEqual([{ code: codes[0], name: 'Gift', batch: 'mailer', used: true }]);
    expect((await importCoupons(await exportFile(shop, 'coupons'))).counts).toEqual(changes({ unchanged: 1200 }));
  });

  test("copies a coupon's terms, stays text in a spreadsheet, and can be withdrawn", async () => {
    await importCoupons([{ code: 'FIVE', name: '=5', amount: 5, min_subtotal: 20, max_uses: 90, ends: '2020-01-01' }]);
    const [coupon] = (await generate({ like: 'five', ends: '2027-04-01' })).coupons;
    expect(coupon).toMatchObject({ amount: 5, min_subtotal: 20, max_uses: 1, ends: '2027-04-01' });
    expect((await enter(coupon.code)).active_coupons).toMatchObject([{ discount: 5 }]);

    const csv = await exportBatch('csv');
    expect(csv).toContain(`${coupon.code},'=5,mailer,2027-04-01,no`);
    expect((await importCoupons(csv, { set: { archived: 'yes' } })).counts).toEqual(changes({ updated: 2 }));
    expect((await enter(coupon.code)).error).toBe('coupon_used_up');
  });

  test.each([
    [{ offer: 'sale' }, 'applies without any code'],
    [{ like: 'NOPE' }, 'no code "NOPE"'],
    [{ offer: 'gift', ends: '2027-03-02' }, 'could never be used'],
  ])('is refused for %j', async (request, reason) => {
    await expect(generate(request)).rejects.toThrow(reason);
    await expect(exportBatch('csv')).rejects.toThrow('no batch "mailer"');
  });

  test('is not made twice', async () => {
    await generate({ offer: 'gift' });
    await expect(generate({ offer: 'gift' })).rejects.toThrow('already');
    expect(await exported(shop, 'coupons')).toHaveLength(2);
  });
});
