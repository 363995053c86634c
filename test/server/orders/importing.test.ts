import { expect, test } from 'vitest';
import { DINER } from '../../../src/domain/events/shop-events.ts';
import { inUnitOfWork } from '../../../src/server/infra/unit-of-work.ts';
import { takeHold } from '../../../src/server/workflows/hold-goods.ts';
import { saveCoupons, saveMenu } from '../../../src/server/workflows/save-catalog.ts';
import { seedCatalog, testItem, saveOverlay } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';

const ROUNDS = 5;
const ORDERS = 6;
const IDS = Array.from({ length: 20 }, (_, index) => `id-${10 + index}`);
// Files list things in any order, and orders take them in the alphabet's.
const inFileOrder = (make) => IDS.toReversed().map(make);
const menuOf = (round) => inFileOrder((id) => testItem({ id, stock: 1000 + round }));
const couponsOf = (round) => inFileOrder((id) => ({ code: id.toUpperCase(), name: `Round ${round}`, amount: 1 }));

const { services } = await openShop();
await seedCatalog(services, { menu: menuOf(0), coupons: couponsOf(0) });

const hold = {
  storeId: 'main',
  stock: IDS.map((itemId) => ({ itemId, name: itemId, quantity: 1, initial: 1000 })),
  coupons: IDS.map((id) => ({ key: id.toUpperCase(), code: id })),
};

const IMPORTS = {
  "the chain's stock": (round) => saveMenu(services, menuOf(round)),
  "a store's stock": (round) => saveOverlay(services, ['main'], menuOf(round)),
  coupons: (round) => saveCoupons(services, couponsOf(round)),
};

test.each(Object.keys(IMPORTS))('an import of %s and the orders beside it all go through', async (subject) => {
  for (let round = 1; round <= ROUNDS; round++) {
    const orders = Array.from({ length: ORDERS }, () => inUnitOfWork(services, DINER, (work) => takeHold(work, hold)));
    const outcomes = await Promise.allSettled([orders[0].then(() => IMPORTS[subject](round)), ...orders]);
    expect(outcomes.filter(({ status }) => status === 'rejected')).toEqual([]);
  }
});
