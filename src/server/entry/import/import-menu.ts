import type { Services } from '../../infra/services.ts';
import { readMenu, readStoreMenu } from '../../modules/catalog/menus.ts';
import type { ItemOverlay, ItemRecord } from '../../modules/catalog/records.ts';
import { readStores } from '../../modules/catalog/stores.ts';
import { withImportedPhotos } from '../../modules/photos/item-photos.ts';
import { saveMenu, saveStoreMenus } from '../../workflows/save-catalog.ts';
import { listed } from './columns.ts';
import type { Source } from './files/source.ts';
import { maySave, requireRows, type ImportOptions, type ImportResult } from './job.ts';
import { readMenuItems } from './menu/read-menu.ts';
import { BadFile, Report } from './report.ts';

export async function requireStores(services: Services, ids: string[]): Promise<void> {
  const known = new Set((await readStores(services, ids)).map(({ id }) => id));
  const unknown = ids.filter((id) => !known.has(id));
  if (unknown.length > 0)
    throw new BadFile(`There is no store with the id ${listed(unknown)}. Import the stores first.`);
}

/** Replaces the chain's menu or, given `stores`, their changes to it. */
export async function importMenu(
  services: Services,
  source: Source,
  options: ImportOptions & { stores?: string[] } = {},
): Promise<ImportResult> {
  const { stores = [] } = options;
  const isOverlay = stores.length > 0;
  await requireStores(services, stores);
  const report = new Report();
  const chainItems = await readMenu(services);
  const read = readMenuItems(source, { chain: services.settings.site.chain, chainItems, isOverlay }, report, options);
  // An empty file returns a store to the chain's menu, but never empties the chain's.
  if (!isOverlay) requireRows([...read, ...report.errors], 'items for sale');
  if (!maySave(report, read.filter(({ item }) => item).length, options)) return { report };

  // A skipped row leaves its item as it was.
  const before: ItemOverlay[] = isOverlay ? await readStoreMenu(services, stores[0] ?? '') : chainItems;
  const kept = new Map(stores.length > 1 ? [] : before.map((item) => [item.id, item]));
  const items = read.flatMap(({ id, item }) => item ?? kept.get(id) ?? []);
  const counts = isOverlay
    ? await saveStoreMenus(services, stores, items, options)
    : await saveMenu(services, await withImportedPhotos(services.db, items as ItemRecord[]), options);
  return { report, counts };
}
