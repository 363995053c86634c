import type { Db } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { Services } from '../services.ts';
import type { StoreMenu } from './store-menu.ts';

/** Starts a store's own count of an item, or with no figure returns it to the chain's. */
export async function writeStock(trx: Db, storeId: string, itemId: string, remaining?: number): Promise<void> {
  await trx.deleteFrom('stock_levels').where('store_id', '=', storeId).where('item_id', '=', itemId).execute();
  if (remaining === undefined) return;
  await trx
    .insertInto('stock_levels')
    .values({ store_id: storeId, item_id: itemId, remaining, own_count: 1 })
    .execute();
}

const selectLevel = prepared((db, { storeId, itemId }: { storeId: string; itemId: string }) =>
  db.selectFrom('stock_levels').select('remaining').where('store_id', '=', storeId).where('item_id', '=', itemId),
);

/** The units that can still be sold, where the item is counted at all. */
export async function stockLeft(
  { db }: Services,
  { store, menu }: { store: { id: string }; menu: StoreMenu },
  itemId: string,
): Promise<number | undefined> {
  if (!menu.stocked.has(itemId)) return undefined;
  const [level] = (await selectLevel(db, { storeId: store.id, itemId })).rows;
  return level?.remaining ?? menu.stocked.get(itemId);
}
