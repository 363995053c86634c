import KDBush from 'kdbush';
import { boxAround, milesBetween, type Point } from '../../domain/geo.ts';
import { ORDER_ONLINE, withParents } from '../../domain/store-filters.ts';
import { refusesDefaults } from '../catalog/ordering-state.ts';
import { readRevision } from '../catalog/revisions.ts';
import { perShop, type Services } from '../services.ts';
import { TownList, townsOf } from './town-list.ts';

interface IndexedStore extends Point {
  id: string;
  city: string;
  state: string;
  /** With their parents. Stores with the same filters share one set. */
  filters: ReadonlySet<string>;
}

export interface Criteria {
  filters: string[];
  state?: string;
  near?: Point & { radius: number };
}

export interface Matches {
  total: number;
  page: { id: string; miles?: number }[];
}

/** The listed stores, reduced to what a search needs. */
export class StoreIndex {
  readonly towns: TownList;
  private readonly tree: KDBush;
  private readonly byState = new Map<string, IndexedStore[]>();

  constructor(private readonly stores: IndexedStore[]) {
    const compare = (a: string, b: string) => (a === b ? 0 : a < b ? -1 : 1);
    stores.sort((a, b) => compare(a.state, b.state) || compare(a.city, b.city) || compare(a.id, b.id));
    this.towns = new TownList(townsOf(stores));
    this.tree = new KDBush(stores.length);
    for (const store of stores) {
      this.tree.add(store.long, store.lat);
      if (!this.byState.has(store.state)) this.byState.set(store.state, []);
      this.byState.get(store.state)?.push(store);
    }
    this.tree.finish();
  }

  /** Nearest first around a point, and otherwise by state and town. */
  search({ filters, state, near }: Criteria, offset: number, limit: number): Matches {
    const suits = (store: IndexedStore) =>
      (!state || store.state === state) && filters.every((filter) => store.filters.has(filter));
    if (near) return this.nearest(near, suits, offset, limit);
    const found = (state ? (this.byState.get(state) ?? []) : this.stores).filter(suits);
    return { total: found.length, page: found.slice(offset, offset + limit).map(({ id }) => ({ id })) };
  }

  private nearest(
    near: Point & { radius: number },
    suits: (store: IndexedStore) => boolean,
    offset: number,
    limit: number,
  ): Matches {
    const { west, south, east, north } = boxAround(near, near.radius);
    const found: { id: string; miles: number }[] = [];
    for (const position of this.tree.range(west, south, east, north)) {
      const store = this.stores[position];
      if (!store || !suits(store)) continue;
      const miles = milesBetween(near, store);
      if (miles <= near.radius) found.push({ id: store.id, miles });
    }
    // Sorting bare numbers is fast; only the stores up to the end of the page are then sorted as objects.
    const farthest = new Float64Array(found.map(({ miles }) => miles)).sort()[offset + limit - 1] ?? Infinity;
    const leading = found
      .filter(({ miles }) => miles <= farthest)
      .sort((a, b) => a.miles - b.miles || (a.id < b.id ? -1 : 1));
    return { total: found.length, page: leading.slice(offset, offset + limit) };
  }
}

function shared<Value>(pool: Map<string, Value>, key: string, create: () => Value): Value {
  if (!pool.has(key)) pool.set(key, create());
  return pool.get(key) as Value;
}

async function buildIndex({ db, settings }: Services): Promise<StoreIndex> {
  const rows = await db
    .selectFrom('stores')
    .select(['id', 'lat', 'long', 'city', 'state', 'filters', 'orderable', 'defaulted'])
    .where('listed', '=', 1)
    .execute();
  const names = new Map<string, string>();
  const filterSets = new Map<string, Set<string>>();
  return new StoreIndex(
    rows.map(({ id, lat, long, city, state, filters, orderable, defaulted }) => {
      const takesOrders = orderable && !(defaulted && refusesDefaults(settings));
      const readFilters = () => {
        const own = (JSON.parse(filters) as string[]).filter((filter) => filter !== ORDER_ONLINE);
        return new Set(withParents(settings.site.chain, takesOrders ? [...own, ORDER_ONLINE] : own));
      };
      return {
        id,
        lat,
        long,
        city: shared(names, city, () => city),
        state: shared(names, state, () => state),
        filters: shared(filterSets, `${takesOrders}${filters}`, readFilters),
      };
    }),
  );
}

const cacheOf = perShop(() => ({ built: undefined as { revision: number; index: Promise<StoreIndex> } | undefined }));

/** Built on the first search, and again on the first one after an import. */
export async function currentIndex(services: Services): Promise<StoreIndex> {
  const revision = await readRevision(services.db, 'stores');
  const cache = cacheOf(services);
  if (!cache.built || cache.built.revision < revision) {
    cache.built = { revision, index: buildIndex(services) };
    cache.built.index.catch(() => (cache.built = undefined));
  }
  return cache.built.index;
}
