// What an import saves. Each is all or nothing, and with `dryRun` only counts.
import type { Coupon } from '../../domain/pricing/coupons.ts';
import { OPERATOR } from '../../domain/events/shop-events.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork } from '../infra/unit-of-work.ts';
import { readMenu, readStoreMenu, tallyItems, writeMenu, writeStoreMenu } from '../modules/catalog/menus.ts';
import type { ItemOverlay, ItemRecord, SaveCounts, SaveOptions, StoreRecord } from '../modules/catalog/records.ts';
import { noChanges } from '../modules/catalog/saving.ts';
import { changedStores, writeStores } from '../modules/catalog/stores.ts';
import { restockChain, restockStore, suspendStockTaking } from '../modules/inventory/restock.ts';
import { changedCoupons, writeCoupons } from '../modules/offers/coupons.ts';
import { withPhoto, writePhoto, type Photo } from '../modules/photos/item-photos.ts';

/** Adds or replaces stores by id. */
export async function saveStores(
  services: Services,
  stores: StoreRecord[],
  { dryRun }: SaveOptions = {},
): Promise<SaveCounts> {
  const counts = noChanges();
  const changed = await changedStores(services, stores, counts);
  if (!dryRun && changed.length > 0) await inUnitOfWork(services, OPERATOR, (work) => writeStores(work, changed));
  return counts;
}

/** Adds or replaces coupons by code. */
export async function saveCoupons(
  services: Services,
  coupons: Coupon[],
  { dryRun }: SaveOptions = {},
): Promise<SaveCounts> {
  const counts = noChanges();
  const changed = await changedCoupons(services, coupons, counts);
  if (!dryRun && changed.length > 0) await inUnitOfWork(services, OPERATOR, (work) => writeCoupons(work, changed));
  return counts;
}

/** Replaces the chain's menu. */
export async function saveMenu(
  services: Services,
  items: ItemRecord[],
  { dryRun }: SaveOptions = {},
): Promise<SaveCounts> {
  const counts = noChanges();
  const before = await readMenu(services);
  if (!tallyItems(before, items, counts) || dryRun) return counts;
  await inUnitOfWork(services, OPERATOR, async (work) => {
    await suspendStockTaking(work);
    await writeMenu(work, items);
    await restockChain(work, before, items);
  });
  return counts;
}

/** Replaces the overlay of each store named. The counts are summed over the stores. */
export function saveStoreMenus(
  services: Services,
  storeIds: string[],
  overlays: ItemOverlay[],
  { dryRun }: SaveOptions = {},
): Promise<SaveCounts> {
  return inUnitOfWork(services, OPERATOR, async (work) => {
    if (!dryRun) await suspendStockTaking(work);
    const counts = noChanges();
    for (const storeId of new Set(storeIds)) {
      const before = await readStoreMenu(work, storeId);
      if (!tallyItems(before, overlays, counts) || dryRun) continue;
      await restockStore(work, storeId, before, overlays);
      await writeStoreMenu(work, storeId, overlays);
    }
    return counts;
  });
}

/** Gives the chain's items their photos, by item id. */
export function savePhotos(services: Services, photos: Map<string, { item: ItemRecord; photo: Photo }>): Promise<void> {
  return inUnitOfWork(services, OPERATOR, async (work) => {
    for (const { item, photo } of photos.values()) await writePhoto(work, item, photo);
    // Read again, since the menu may have been replaced while the photos were fetched.
    const pictured = (await readMenu(work)).map((item) => {
      const photo = photos.get(item.id)?.photo;
      return photo ? withPhoto(item, photo.path) : item;
    });
    await writeMenu(work, pictured);
  });
}
