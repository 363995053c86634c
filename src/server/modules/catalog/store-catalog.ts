import { LRUCache } from 'lru-cache';
import { Refusal } from '../../../domain/refusal.ts';
import { withParents } from '../../../domain/stores/store-filters.ts';
import type { Db } from '../../infra/db/database.ts';
import { perShop, type Services } from '../../infra/services.ts';
import { variedMenu } from './menu-cache.ts';
import { readStoreMenu } from './menus.ts';
import type { StoreRecord } from './records.ts';
import { readStoreRevisions, type Revisions } from './revisions.ts';
import type { StoreMenu } from './store-menu.ts';

/** A store and all that it offers. It is never changed: any change to the store makes a new one. */
export interface StoreCatalog {
  revisions: Revisions;
  store: StoreRecord;
  pausedUntil?: number;
  fullSlots: ReadonlySet<number>;
  /** What staff have marked. */
  soldOut: { items: string[]; options: string[] };
  menu: StoreMenu;
}

/** The port by which the catalog learns what orders have used up. Whoever changes that raises the store's revision. */
export type ReadShortages = (db: Db, store: StoreRecord) => Promise<{ fullSlots: Set<number>; emptiedItems: string[] }>;

const STORES_KEPT = 2000;

const cacheOf = perShop(
  () => new LRUCache<string, Revisions & { catalog: Promise<StoreCatalog> }>({ max: STORES_KEPT }),
);

export function storeNotFound(): Refusal {
  return new Refusal(404, 'store_not_found', "We couldn't find that store.");
}

async function loadStore(services: Services, id: string, revisions: Revisions): Promise<StoreCatalog> {
  const { db, settings } = services;
  const [row, overlays, marks] = await Promise.all([
    db.selectFrom('stores').select(['record', 'paused_until']).where('id', '=', id).executeTakeFirstOrThrow(),
    readStoreMenu(services, id),
    db.selectFrom('sold_out_marks').select(['kind', 'name']).where('store_id', '=', id).orderBy('name').execute(),
  ]);
  const store = JSON.parse(row.record) as StoreRecord;
  const { fullSlots, emptiedItems } = await services.readShortages(db, store);
  const marked = (kind: string) => marks.filter((mark) => mark.kind === kind).map(({ name }) => name);
  const soldOut = { items: marked('item'), options: marked('option') };
  const menu = await variedMenu(services, revisions.menu, {
    overlays,
    filters: withParents(settings.site.chain, store.filters),
    soldOutItems: [...soldOut.items, ...emptiedItems].sort(),
    soldOutOptions: soldOut.options,
  });
  return { revisions, store, pausedUntil: row.paused_until ?? undefined, fullSlots, soldOut, menu };
}

/**
 * The store as it is at this moment, whichever process last changed it. One statement reads the revisions; the rest
 * comes from memory while they stand. A caller that has just read them passes them in.
 */
export async function openStore(services: Services, id: string, read?: Revisions): Promise<StoreCatalog> {
  const stores = cacheOf(services);
  const current = read ?? (await readStoreRevisions(services.db, id));
  if (!current) throw storeNotFound();

  const known = stores.get(id);
  if (known?.store === current.store && known.menu === current.menu) return known.catalog;
  const catalog = loadStore(services, id, current);
  stores.set(id, { store: current.store, menu: current.menu, catalog });
  catalog.catch(() => stores.delete(id));
  return catalog;
}
