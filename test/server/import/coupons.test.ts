import { beforeAll, beforeEach, expect, test } from 'vitest';
import { findCoupon } from '../../../src/server/modules/offers/coupons.ts';
import { placeCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { changes, emptyCatalog, exported, importFile, workbook } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';

let shop;
beforeAll(async () => {
  shop = await openShop();
});
beforeEach(() => emptyCatalog(shop));

const importCoupons = (content) => importFile(shop, 'coupons', content);

test("a workbook's own dates and percentages are read as it shows them", async () => {
  const ends = { value: new Date('2030-12-31'), format: 'mm/dd/yyyy' };
  const rows = [
    ['Promo Code', 'Discount', 'Minimum Order', 'Expires'],
    ['HALF', { value: 0.5, format: '0%' }, null, ends],
    ['FIVE', '$5 off', 25, null],
  ];
  await importCoupons(await workbook({ Coupons: rows }));
  expect(await exported(shop, 'coupons')).toEqual([
    { code: 'FIVE', name: 'FIVE', amount: 5, min_subtotal: 25 },
    { code: 'HALF', name: 'HALF', percent: 50, ends: '2030-12-31' },
  ]);
});

test.each([
  ['01/02/2030', '12/31/2030', '2030-01-02', 'month first'],
  ['01/02/2030', '31/12/2030', '2030-02-01', 'day first'],
])('from %s to %s starts on %s', async (starts, ends, start, order) => {
  const { told } = await importCoupons(`code,percent,starts,ends\nA,5,${starts},${ends}`);
  expect(await exported(shop, 'coupons')).toMatchObject([{ starts: start, ends: '2030-12-31' }]);
  expect(told).toContain(order);
});

test.each([
  ['B,,,,', 'either a percent or an amount'],
  ['B,5,5,,', 'either a percent or an amount'],
  ['B,120,,,', 'is not a percentage'],
  ['B,0.1,,,', 'could be 10% or 0.1%'],
  ['B,5,,2030-02-30,', 'is not a date'],
  ['B,5,,2030-02-01,2030-01-01', 'before it starts'],
  [' a ,6,,,', 'also the code of row 2'],
])('the row %s is refused', async (row, reason) => {
  const { errors } = await importCoupons(`code,percent,amount,starts,ends\nA,5,,,\n${row}`);
  expect(errors).toEqual([expect.stringContaining(reason)]);
  expect(await exported(shop, 'coupons')).toEqual([]);
});

test('an updated coupon keeps its count of uses', async () => {
  await seedCatalog(shop.services);
  await importCoupons([{ code: 'ONCE', amount: 1, max_uses: 1 }]);
  await placeCart(shop, { coupons: ['once'] });
  expect((await importCoupons([{ code: 'ONCE', amount: 2, max_uses: 1 }])).counts).toEqual(changes({ updated: 1 }));
  expect(await findCoupon(shop.services, 'ONCE')).toMatchObject({ amount: 2, uses: 1 });
});
