import { LRUCache } from 'lru-cache';
import { Refusal } from '../../domain/refusal.ts';
import { withParents } from '../../domain/stores/store-filters.ts';
import type { Db } from '../db/database.ts';
import { perShop, type Services } from '../services.ts';
import { variedMenu } from './menu-cache.ts';
import { readStoreMenu } from './menus.ts';
import type { StoreRecord } from './records.ts';
import { readStoreRevisions, type Revisions } from './revisions.ts';
import type { StoreMenu } from './store-menu.ts';

/** A store and all that it offers. It is never changed: any change to the store makes a new one. */
export interface StoreCatalog {
  store: StoreRecord;
  pausedUntil?: number;
  fullSlots: ReadonlySet<number>;
  /** What staff have marked. */
  soldOut: { items: string[]; options: string[] };
  menu: StoreMenu;
}

const STORES_KEPT = 2000;

const cacheOf = perShop(
  () => new LRUCache<string, Revisions & { catalog: Promise<StoreCatalog> }>({ max: STORES_KEPT }),
);

export function storeNotFound(): Refusal {
  return new Refusal(404, 'store_not_found', "We couldn't find that store.");
}

async function readFullSlots(db: Db, { id, slot_capacity }: StoreRecord): Promise<Set<number>> {
  if (!slot_capacity) return new Set();
  const rows = await db
    .selectFrom('slot_bookings')
    .select('slot_at')
    .where('store_id', '=', id)
    .where('taken', '>=', slot_capacity)
    .execute();
  return new Set(rows.map(({ slot_at }) => slot_at));
}

async function loadStore(services: Services, id: string, menuRevision: number): Promise<StoreCatalog> {
  const { db, settings } = services;
  const [row, overlays, marks, emptied] = await Promise.all([
    db.selectFrom('stores').select(['record', 'paused_until']).where('id', '=', id).executeTakeFirstOrThrow(),
    readStoreMenu(services, id),
    db.selectFrom('sold_out_marks').select(['kind', 'name']).where('store_id', '=', id).orderBy('name').execute(),
    db.selectFrom('stock_levels').select('item_id').where('store_id', '=', id).where('remaining', '<=', 0).execute(),
  ]);
  const store = JSON.parse(row.record) as StoreRecord;
  const marked = (kind: string) => marks.filter((mark) => mark.kind === kind).map(({ name }) => name);
  const soldOut = { items: marked('item'), options: marked('option') };
  const menu = await variedMenu(services, menuRevision, {
    overlays,
    filters: withParents(settings.site.chain, store.filters),
    soldOutItems: [...soldOut.items, ...emptied.map(({ item_id }) => item_id)].sort(),
    soldOutOptions: soldOut.options,
  });
  return {
    store,
    pausedUntil: row.paused_until ?? undefined,
    fullSlots: await readFullSlots(db, store),
    soldOut,
    menu,
  };
}

/**
 * The store as it is at this moment, whichever process last changed it. One statement reads the revisions; the rest
 * comes from memory while they stand. A caller that has just read them passes them in. Not for use inside a
 * transaction.
 */
export async function openStore(services: Services, id: string, read?: Revisions): Promise<StoreCatalog> {
  const stores = cacheOf(services);
  const current = read ?? (await readStoreRevisions(services.db, id));
  if (!current) throw storeNotFound();

  const known = stores.get(id);
  if (known?.store === current.store && known.menu === current.menu) return known.catalog;
  const catalog = loadStore(services, id, current.menu);
  stores.set(id, { store: current.store, menu: current.menu, catalog });
  catalog.catch(() => stores.delete(id));
  return catalog;
}
