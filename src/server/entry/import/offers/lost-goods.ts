import type { Services } from '../../../infra/services.ts';
import type { ItemOverlay } from '../../../modules/catalog/records.ts';
import { listOffers } from '../../../modules/offers/offers.ts';
import { listed } from '../columns.ts';
import type { Report } from '../report.ts';
import { quoted } from '../values/reader.ts';

const NAMES_OF = {
  items: ({ id }: ItemOverlay) => [id],
  categories: ({ category }: ItemOverlay) => [category],
  sizes: ({ prices = [] }: ItemOverlay) => prices.map(({ name }) => name),
};

/** Names the offers that rely on an item, a category or a size which a new menu lacks. */
export async function warnOfLostGoods(
  { db }: Services,
  before: ItemOverlay[],
  after: ItemOverlay[],
  report: Report,
): Promise<void> {
  const offers = await listOffers(db);
  for (const kind of ['items', 'categories', 'sizes'] as const) {
    const had = new Set(before.flatMap(NAMES_OF[kind]));
    const has = new Set(after.flatMap(NAMES_OF[kind]));
    for (const { id, parts } of offers) {
      const lost = parts.flatMap((part) => part[kind] ?? []).filter((name) => had.has(name) && !has.has(name));
      if (lost.length === 0) continue;
      report.warn(`Offers name ${kind} that were removed`, {}, `${quoted(id)} names ${listed([...new Set(lost)])}`);
    }
  }
}
