import type { Db } from '../../infra/db/database.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { ItemOverlay, ItemRecord, SaveCounts } from './records.ts';
import { raiseRevision, raiseStoreRevision } from './revisions.ts';
import { changeBetween } from './saving.ts';

const CHAIN = '';

async function readItems<Item>(db: Db, storeId: string): Promise<Item[]> {
  const row = await db.selectFrom('menus').select('items').where('store_id', '=', storeId).executeTakeFirst();
  return row ? (JSON.parse(row.items) as Item[]) : [];
}

/** The chain's menu, in its order. */
export function readMenu({ db }: { db: Db }): Promise<ItemRecord[]> {
  return readItems(db, CHAIN);
}

export function readStoreMenu({ db }: { db: Db }, storeId: string): Promise<ItemOverlay[]> {
  return readItems(db, storeId);
}

/** Every store's changes. Stores whose changes are the same come together. */
export async function listStoreMenus({ db }: { db: Db }): Promise<{ storeIds: string[]; overlays: ItemOverlay[] }[]> {
  const storesByText = new Map<string, string[]>();
  for (const { store_id, items } of await db.selectFrom('menus').selectAll().where('store_id', '!=', CHAIN).execute()) {
    if (!storesByText.get(items)?.push(store_id)) storesByText.set(items, [store_id]);
  }
  return [...storesByText].map(([text, storeIds]) => ({ storeIds, overlays: JSON.parse(text) as ItemOverlay[] }));
}

/** Adds the differences to `counts`, and says whether there are any, a new order of the items included. */
export function tallyItems(before: ItemOverlay[], after: ItemOverlay[], counts: SaveCounts): boolean {
  const left = new Map(before.map((item) => [item.id, JSON.stringify(item)]));
  for (const item of after) {
    counts[changeBetween(left.get(item.id), JSON.stringify(item))]++;
    left.delete(item.id);
  }
  counts.removed += left.size;
  return changeBetween(JSON.stringify(before), JSON.stringify(after)) !== 'unchanged';
}

async function writeItems(trx: Db, storeId: string, items: ItemOverlay[]): Promise<void> {
  await trx
    .insertInto('menus')
    .values({ store_id: storeId, items: JSON.stringify(items) })
    .onConflict((conflict) => conflict.column('store_id').doUpdateSet((row) => ({ items: row.ref('excluded.items') })))
    .execute();
}

export async function writeMenu(work: Work, items: ItemRecord[]): Promise<void> {
  await raiseRevision(work, 'menu');
  await writeItems(work.db, CHAIN, items);
}

export async function writeStoreMenu(work: Work, storeId: string, overlays: ItemOverlay[]): Promise<void> {
  await writeItems(work.db, storeId, overlays);
  await raiseStoreRevision(work, storeId);
}
