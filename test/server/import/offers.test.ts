import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { fillCart } from '../../support/carts.ts';
import { changes, exported, exportFile, importFile } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';
import { resetChain } from './offer-chain.ts';

let shop;
beforeAll(async () => {
  shop = await openShop({ now: '2027-03-03T17:00:00Z' });
});
beforeEach(() => resetChain(shop));

const importOffers = (content, options?) => importFile(shop, 'offers', content, options);
const offers = () => exported(shop, 'offers');

/** The terms of the one offer in a file, whose export has to read back the same. */
async function termsOf(file) {
  expect((await importOffers(file)).errors).toEqual([]);
  for (const format of ['csv', 'json']) {
    const again = await importOffers(await exportFile(shop, 'offers', { format }));
    expect(again).toMatchObject({ errors: [], counts: changes({ unchanged: 1 }) });
  }
  const [offer] = await offers();
  return { ...offer, id: undefined, name: undefined };
}

const drinks = (qty, more = {}) => ({ qty, categories: ['Drinks'], ...more });
const CLOSED = Object.fromEntries('mon tue wed thu fri sat sun'.split(' ').map((day) => [day, 'closed']));

describe('a spreadsheet', () => {
  test.each([
    ['2 for $5', { parts: [drinks(2)], price: 5 }],
    ['Any two for 4.50', { parts: [drinks(2)], price: 4.5 }],
    ['2/$5', { parts: [drinks(2)], price: 5 }],
    ['50%', { parts: [drinks(1)], percent: 50 }],
    ['FREE', { parts: [drinks(1)], percent: 100 }],
    ['Save 50¢', { parts: [drinks(1)], amount: 0.5 }],
    ['$1.50 each', { parts: [drinks(1, { price: 1.5 })] }],
    ['BOGO', { parts: [drinks(2)], cheapest: { qty: 1, percent: 100 } }],
    ['Buy 2, get one for $1', { parts: [drinks(3)], cheapest: { qty: 1, price: 1 } }],
    ['2nd half price', { parts: [drinks(2)], cheapest: { qty: 1, percent: 50 } }],
    ['5 for the price of 3', { parts: [drinks(5)], cheapest: { qty: 2, percent: 100 } }],
  ])('with the deal %j', async (deal, terms) => {
    expect(await termsOf(`Promotion,Category,Deal\nSale,DRINKS,"${deal}"`)).toEqual(terms);
  });

  test.each([
    ['name,discount\nA,$5', { parts: [], amount: 5 }],
    ['name,deal\nA,$5 off $30', { parts: [], amount: 5, min_subtotal: 30 }],
    ['name,deal\nA,Free delivery on orders of $35 or more', { parts: [], free_delivery: true, min_subtotal: 35 }],
    ['name,items,qty,Price ($),percent\nA,anything,2,5,0', { parts: [{ qty: 2 }], price: 5 }],
    ['name,item,price\nA,Chowder,2 for $9', { parts: [{ qty: 2, items: ['chowder'] }], price: 9 }],
    [
      'name,Applies to,size,percent,stores\nA,"house coffee, pizza",LARGE,10,"old harbor, main"',
      { parts: [{ qty: 1, items: ['coffee', 'pizza'], sizes: ['Large'] }], percent: 10, stores: ['harbor', 'main'] },
    ],
    [
      'name,buy,get,deal\nA,"Bacon, Egg and Cheese",drinks,free',
      { parts: [{ qty: 1, items: ['bec'] }, drinks(1, { percent: 100 })] },
    ],
    ['name,items,deal\nA,,for $6\n,bec,\n,Drinks,', { parts: [{ qty: 1, items: ['bec'] }, drinks(1)], price: 6 }],
    ['id,name,items,price\na,A,bec,6\na,A,Drinks,6', { parts: [{ qty: 1, items: ['bec'] }, drinks(1)], price: 6 }],
    ['name,items,deal\nA,bec,\n,Drinks,50%', { parts: [{ qty: 1, items: ['bec'] }, drinks(1, { percent: 50 })] }],
    ['name,items,deal\nA,Drinks,free\n,bec,', { parts: [drinks(1, { percent: 100 }), { qty: 1, items: ['bec'] }] }],
  ])('such as %j', async (file, terms) => {
    expect(await termsOf(file)).toEqual(terms);
  });

  test.each([
    [',Mon-Tue 5am-9am', { mon: '05:00-09:00', tue: '05:00-09:00' }],
    ['Weekends,2-5pm', { sat: '14:00-17:00', sun: '14:00-17:00' }],
    ['"Tue, Thursday",', { tue: '00:00-24:00', thu: '00:00-24:00' }],
    [',Fridays', { fri: '00:00-24:00' }],
  ])('with the days and hours %j', async (cells, open) => {
    expect((await termsOf(`name,percent,days,hours\nA,10,${cells}`)).hours).toEqual({ ...CLOSED, ...open });
  });

  test.each([
    ['A,cola,$2,', 'is not a deal such as'],
    ['A,cola,3 for 2,', 'is not a deal such as'],
    ['A,,2 for $5,', 'names nothing to buy'],
    ['A,Cup,10%,', '"Cup" could be "cup-a", "cup-b"'],
    ['A,cola,20%,\n,bec,,', 'could be for this row or for all'],
    ['A,cola,2 for $5,\n,coffee,,', 'takes one row'],
    ['A,cola,free,\n,bec,10%,2030-01-01', 'continues the offer of row 2'],
    ['A,cola,10%,\nA,bec,10%,', 'also the id of row 2'],
  ])('with the rows %j is refused', async (rows, reason) => {
    expect((await importOffers(`name,items,deal,ends\n${rows}`)).errors).toEqual([expect.stringContaining(reason)]);
    expect(await offers()).toEqual([]);
  });

  test('warns where a blank cell of items makes an offer one on every order', async () => {
    const { told } = await importOffers('name,items,deal\nA,,50%\nB,,$5 off $30\nC,cola,50%');
    expect(told).toBe('These name no goods, and are for the whole of every order: row 2: "A"');
  });

  test('never loses one part of an offer to --skip-invalid', async () => {
    await importOffers('name,items,qty,deal\nA,cola,1,free\n,bec,lots,\nB,cola,1,10%', { skipInvalid: true });
    expect(await offers()).toMatchObject([{ id: 'b' }]);
  });
});

test.each([
  [{ parts: [{ qty: 1, items: ['cola', 'fanta'] }], percent: 5 }, 'No menu has the item "fanta"'],
  [{ parts: [{ qty: 1, categories: ['Soup'] }], percent: 5 }, 'No menu has the category "Soup"'],
  [{ parts: [{ qty: 1, sizes: ['Huge'] }], percent: 5 }, 'No menu has the size "Huge"'],
  [{ parts: [drinks(1, { sizes: ['Large'] })], percent: 5 }, 'no item in the size Large'],
  [{ parts: [{ qty: 1, items: [] }], percent: 5 }, 'is empty'],
  [{ parts: [{ qty: 1, catagories: ['Drinks'] }], percent: 5 }, '"catagories" is not one of the keys'],
  [{ parts: [drinks(2)], cheapest: { quantity: 2, percent: 5 } }, '"quantity" is not one of the keys'],
  [{ percent: 5, limits: { per_custmer: 1 } }, '--ignore "limits.per_custmer"'],
  [{ percent: 5, exclude: { items: ['cola'] } }, '--ignore "exclude.items"'],
  [{ percent: 5, stores: ['moon'] }, 'There is no store "moon"'],
  [{ parts: [{ qty: 1, items: ['chowder'] }], percent: 5, stores: ['main'] }, "nothing that the offer's stores sell"],
  [{ parts: [drinks(1)] }, 'no benefit'],
  [{ parts: [drinks(1, { percent: 5 })], price: 1 }, 'both price and a benefit on a part'],
  [{ parts: [drinks(1, { percent: 5, price: 1 })] }, 'both price and percent'],
  [{ parts: [drinks(1)], price: 1, percent: 5 }, 'both price and percent'],
  [{ parts: [drinks(1)], free_delivery: true }, 'takes no items'],
  [{ free_delivery: true, order_type: 'takeout' }, 'Takeout has no delivery'],
  [{ parts: [drinks(2)], cheapest: { qty: 3, percent: 5 } }, 'the cheapest 3'],
  [{ percent: 101 }, 'not a percentage'],
  [{ percent: 5, starts: '2030-02-01', ends: '2030-01-01' }, 'before it starts'],
  [{ percent: 5, hours: 'closed' }, 'closed on every day'],
  [{ percent: 5, hours: 'Sat', starts: '2027-03-08', ends: '2027-03-12' }, 'None of its hours'],
  [{ parts: [{ qty: 1, categories: ['Combos'] }], percent: 5 }, 'only combos'],
  [{ parts: [drinks(3, { distinct: true })], percent: 5 }, 'needs 3 different items, and has 2'],
  [{ parts: [drinks(2)], price: 8 }, 'no lower'],
  [{ parts: [drinks(2)], price: 7, stores: ['main'] }, 'no lower'],
  [{ parts: [{ qty: 1, items: ['lager'] }], percent: 5, stores: ['main'] }, 'only alcohol or tobacco'],
  [{ price: 5 }, 'A whole order cannot have a price'],
  [{ percent: 5, max_per_order: 0 }, 'below 1'],
  [{ percent: 5, max_uses: 0 }, 'below 1'],
  [{ percent: 5, max_discount: 0 }, 'takes nothing off'],
  [{ parts: Array(7).fill(drinks(1)), percent: 5 }, 'the limit is 6'],
  [{ parts: [drinks(40), drinks(9)], percent: 5 }, 'the limit is 48'],
])('%j is refused: %s', async (terms, reason) => {
  expect((await importOffers([{ name: 'A', ...terms }])).errors).toEqual([expect.stringContaining(reason)]);
  expect(await offers()).toEqual([]);
});

test.each([
  { parts: [drinks(2)], price: 7 },
  { parts: [{ qty: 1, items: ['lager'] }], percent: 5 },
])('%j is taken, since one store can honour it', async (terms) => {
  expect(await termsOf([{ name: 'A', ...terms }])).toEqual(terms);
});

test('an import shows in a cart at once, a dry run does not, and an archived offer is gone', async () => {
  const file = 'name,items,deal\nTwo drinks,Drinks,2 for $5';
  const { id } = await fillCart(shop, { items: [{ id: 'cola' }, { id: 'coffee' }] });
  const cartOffers = async () => (await shop.get(`/orders/${id}`)).body.active_offers;
  expect((await importOffers(file, { dryRun: true })).counts).toEqual(changes({ added: 1 }));
  expect(await cartOffers()).toEqual([]);
  await importOffers(file);
  expect(await cartOffers()).toMatchObject([{ id: 'two-drinks', discount: 0.74 }]);
  expect((await importOffers('id,active\ntwo-drinks,no\nother,no')).counts).toEqual(changes({ removed: 1 }));
  expect(await cartOffers()).toEqual([]);
});

test('a code has one owner, and two offers may swap theirs', async () => {
  await importFile(shop, 'coupons', 'code,percent\nTEN,10');
  await importOffers('name,percent,code\nA,5,ONE\nB,5,TWO');
  const errorsOf = async (rows) => (await importOffers(`name,percent,code\n${rows}`)).errors.join();
  expect(await errorsOf('C,5,ten')).toContain('also the code of a coupon');
  expect(await errorsOf('C,5,one')).toContain('also the code of the offer "a"');
  expect(await errorsOf('C,5,NEW\nD,5,new')).toContain('also the code of row 2');
  expect((await importFile(shop, 'coupons', 'code,percent\none,10')).errors.join()).toContain('the offer "a"');

  await importOffers('name,percent,code\nC,5,ONE\nA,5,TEN\nD,5,', { skipInvalid: true });
  expect((await offers()).map(({ code }) => code)).toEqual(['ONE', 'TWO', undefined]);
  expect(await errorsOf('A,5,TWO\nB,5,ONE')).toBe('');
});

test('the chain has 1,000 offers at most', async () => {
  await importOffers(Array.from({ length: 1000 }, (_, index) => ({ name: `A${index}`, percent: 5 })));
  await expect(importOffers('name,percent\nB,5')).rejects.toThrow('limit of 1000 offers');
  expect((await importOffers('name,percent,archived\nB,5,\nA0,,yes')).counts).toEqual(
    changes({ added: 1, removed: 1 }),
  );
});

test('an offer that has ended is taken, with a warning', async () => {
  const { told, counts } = await importOffers('name,percent,ends\nOld,5,2027-03-02\nLast day,5,2027-03-03');
  expect(counts).toEqual(changes({ added: 2 }));
  expect(told).toBe('These offers have ended: row 2, column "ends": "Old"');
});

test('a menu import warns of the offers that it leaves behind, whose export still imports', async () => {
  await importOffers('name,items,percent\nMorning,bec,5\nSoup,chowder,5\nFizz,cola,5');
  const chain = await importFile(shop, 'menu', 'id,available\nbec,no', { update: true });
  expect(chain.told).toContain('Offers name items that were removed: "morning" names "bec"');
  const harbor = await importFile(shop, 'menu', [], { stores: ['harbor'] });
  expect(harbor.told).toMatch(/Offers name items that were removed: "soup" names "chowder"$/);

  const again = await importOffers(await exportFile(shop, 'offers'));
  expect(again.counts).toEqual(changes({ unchanged: 3 }));
  expect(again.told).toContain('No menu has the item "bec"');
});
