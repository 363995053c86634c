import { expect, test } from 'vitest';
import { isPostgres } from '../../../src/server/infra/db/dialect.ts';
import { lockOrder } from '../../../src/server/modules/orders/placed.ts';
import { saveEdit } from '../../../src/server/modules/orders/save-edit.ts';
import { loadOrder } from '../../../src/server/modules/orders/stored-order.ts';
import { fillCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';

const shop = await openShop();
const { db } = shop.services;
await seedCatalog(shop.services);

const newCarts = (length) =>
  Promise.all(Array.from({ length }, async () => (await loadOrder(db, (await fillCart(shop)).id))!));
const save = (stored, note, applied?) =>
  saveEdit(db, stored, { cart: JSON.stringify({ note }), applied, expires_at: 2 ** 42 });

test('edits made together each reach their own cart, and one of a cart that has changed is not saved', async () => {
  const [first, second, stale] = await newCarts(3);
  const note = 'NULL, {"a\\b"} é';
  const saving = [save(first, note, 'one two'), save(second, 'plain'), save({ ...stale, version: 0 }, 'late')];
  expect(await Promise.all(saving)).toEqual([true, true, false]);
  expect(await Promise.all([first, second, stale].map(({ id }) => loadOrder(db, id)))).toEqual([
    { ...first, version: first.version + 1, cart: { note }, applied: ['one', 'two'] },
    { ...second, version: second.version + 1, cart: { note: 'plain' } },
    stale,
  ]);
});

test('of edits made together to one cart, one is saved, and only that one is told so', async () => {
  const [stored] = await newCarts(1);
  const saved = await Promise.all([0, 1, 2].map((note) => save(stored, note)));
  expect(saved.filter(Boolean)).toHaveLength(1);
  expect((await loadOrder(db, stored.id))?.cart).toEqual({ note: saved.indexOf(true) });
});

test('an edit of a locked cart waits for it, and on PostgreSQL holds up no other', async () => {
  const [locked, free] = await newCarts(2);
  const saving = await db.transaction().execute(async (trx) => {
    await lockOrder({ db: trx }, locked.id);
    const both = [save(locked, 'waited'), save(free, 'went on')];
    if (isPostgres(db)) await both[1];
    return both;
  });
  expect(await Promise.all(saving)).toEqual([true, true]);
});
