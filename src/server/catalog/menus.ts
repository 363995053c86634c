import type { Db } from '../db/database.ts';
import type { Services } from '../services.ts';
import { suspendHolds } from './holds.ts';
import type { ItemOverlay, ItemRecord, SaveCounts, SaveOptions } from './records.ts';
import { raiseRevision, raiseStoreRevision } from './revisions.ts';
import { changeBetween, inBatches, noChanges } from './saving.ts';
import { writeStock } from './stock.ts';

const CHAIN = '';

async function readItems<Item>(db: Db, storeId: string): Promise<Item[]> {
  const row = await db.selectFrom('menus').select('items').where('store_id', '=', storeId).executeTakeFirst();
  return row ? (JSON.parse(row.items) as Item[]) : [];
}

/** The chain's menu, in its order. */
export function readMenu({ db }: Services): Promise<ItemRecord[]> {
  return readItems(db, CHAIN);
}

export function readStoreMenu({ db }: Services, storeId: string): Promise<ItemOverlay[]> {
  return readItems(db, storeId);
}

/** Adds the differences to `counts`, and says whether there are any, a new order of the items included. */
function tally(before: ItemOverlay[], after: ItemOverlay[], counts: SaveCounts): boolean {
  const left = new Map(before.map((item) => [item.id, JSON.stringify(item)]));
  for (const item of after) {
    counts[changeBetween(left.get(item.id), JSON.stringify(item))]++;
    left.delete(item.id);
  }
  counts.removed += left.size;
  return changeBetween(JSON.stringify(before), JSON.stringify(after)) !== 'unchanged';
}

/** The items whose `stock` figure is new, different or gone, with the new figure. */
function restocked(before: ItemOverlay[], after: ItemOverlay[]): [string, number | undefined][] {
  const was = new Map(before.map(({ id, stock }) => [id, stock]));
  const is = new Map(after.map(({ id, stock }) => [id, stock]));
  const ids = new Set([...was.keys(), ...is.keys()]);
  return [...ids].filter((id) => was.get(id) !== is.get(id)).map((id) => [id, is.get(id)]);
}

async function writeItems(trx: Db, storeId: string, items: ItemOverlay[]): Promise<void> {
  await trx
    .insertInto('menus')
    .values({ store_id: storeId, items: JSON.stringify(items) })
    .onConflict((conflict) => conflict.column('store_id').doUpdateSet((row) => ({ items: row.ref('excluded.items') })))
    .execute();
}

/** Replaces the chain's menu. */
export async function saveMenu(
  { db }: Services,
  items: ItemRecord[],
  { dryRun }: SaveOptions = {},
): Promise<SaveCounts> {
  const counts = noChanges();
  const before = await readItems<ItemRecord>(db, CHAIN);
  if (!tally(before, items, counts) || dryRun) return counts;

  await db.transaction().execute(async (trx) => {
    await suspendHolds(trx, 'stock_levels');
    await raiseRevision(trx, 'menu');
    await writeItems(trx, CHAIN, items);
    for (const ids of inBatches(restocked(before, items).map(([id]) => id))) {
      await trx.deleteFrom('stock_levels').where('own_count', '=', 0).where('item_id', 'in', ids).execute();
    }
  });
  return counts;
}

/** Replaces the overlay of each store named. The counts are summed over the stores. */
export function saveStoreMenus(
  { db }: Services,
  storeIds: string[],
  overlays: ItemOverlay[],
  { dryRun }: SaveOptions = {},
): Promise<SaveCounts> {
  return db.transaction().execute(async (trx) => {
    if (!dryRun) await suspendHolds(trx, 'stock_levels');
    const counts = noChanges();
    for (const storeId of new Set(storeIds)) {
      const before = await readItems<ItemOverlay>(trx, storeId);
      if (!tally(before, overlays, counts) || dryRun) continue;
      await writeItems(trx, storeId, overlays);
      for (const [itemId, stock] of restocked(before, overlays)) await writeStock(trx, storeId, itemId, stock);
      await raiseStoreRevision(trx, storeId);
    }
    return counts;
  });
}
