import type { Chain, StoreFilter } from '../site/chain.ts';
import type { PlaceSuggestion } from '../generated/campaign-api.ts';
import type { RouteSearch } from '../site/routes.ts';
import type { Point } from './geo.ts';
import { parsePoint } from './parse-point.ts';
import { ORDER_ONLINE } from './order-online.ts';
import { filterNamed } from './store-filters.ts';
import { stateCode, stateName } from './us-states.ts';

/** What the locator is asked. It lives in the URL. */
export interface StoreSearch {
  address?: string;
  state?: string;
  point?: Point;
  /** Miles around `point`. */
  radius?: number;
  filters: string[];
}

export const LONGEST_ADDRESS = 200;
const LONGEST_STATE = 50;
const MOST_FILTERS = 30;
const WIDEST_RADIUS_MILES = 3000;

type Texts = Record<string, string | undefined>;
type Query = RouteSearch<'locator', '/'>;

export function searchInUrl(chain: Pick<Chain, 'brands'>, params: Texts, query: Query): StoreSearch {
  const words = [params.storeType, ...(query.filters?.split(',') ?? [])];
  if (query.ordernow !== undefined && query.ordernow !== 'false') words.push(ORDER_ONLINE);
  const point = parsePoint(query.latitude, query.longitude);
  const radius = Number(query.radius);
  return {
    address: query.address?.trim().slice(0, LONGEST_ADDRESS) || undefined,
    state: (params.locationState ?? query.state)?.slice(0, LONGEST_STATE) || undefined,
    point,
    radius: point && radius > 0 ? Math.min(radius, WIDEST_RADIUS_MILES) : undefined,
    filters: [...new Set(words.flatMap((word) => (word ? filterNamed(chain, word) : [])))].slice(0, MOST_FILTERS),
  };
}

/** The query string that `searchInUrl` reads back. A position is kept to a city block, since links get shared. */
export function urlQueryOf({ address, state, point, radius, filters }: StoreSearch): Query {
  return {
    address,
    state,
    latitude: point?.lat.toFixed(3),
    longitude: point?.long.toFixed(3),
    radius: radius === undefined ? undefined : String(Math.ceil(radius)),
    filters: filters.join(','),
  };
}

export function namesPlace({ address, state, point }: StoreSearch): boolean {
  return Boolean(address ?? state ?? point);
}

/** Whether an address asks for no stores yet. `ordernow` alone says nothing of which. */
export function isBlankUrl(chain: Pick<Chain, 'brands'>, params: Texts, query: Query): boolean {
  const search = searchInUrl(chain, params, { ...query, ordernow: undefined });
  return !namesPlace(search) && search.filters.length === 0;
}

/** The query for a search on the present path, unless that path names a state or a type that the search has dropped. */
export function queryOnPath(chain: Pick<Chain, 'brands'>, params: Texts, search: StoreSearch): Query | undefined {
  const { state, filters } = searchInUrl(chain, params, {});
  if ((state && state !== search.state) || filters.some((filter) => !search.filters.includes(filter))) return undefined;
  return urlQueryOf({
    ...search,
    state: state ? undefined : search.state,
    filters: search.filters.filter((filter) => !filters.includes(filter)),
  });
}

export function suggestionLabel({ store, city, state }: PlaceSuggestion): string {
  return [store, city, state].filter(Boolean).join(', ');
}

/** Ticking a child ticks its parent, and unticking a parent unticks its children. */
export function toggleFilter(tree: StoreFilter[], chosen: string[], key: string): string[] {
  const childrenOf = (parent?: StoreFilter) => parent?.children?.map((child) => child.key) ?? [];
  if (chosen.includes(key)) {
    const dropped = [key, ...childrenOf(tree.find((filter) => filter.key === key))];
    return chosen.filter((filter) => !dropped.includes(filter));
  }
  const parents = tree.filter((filter) => childrenOf(filter).includes(key)).map((filter) => filter.key);
  return [...new Set([...chosen, ...parents, key])];
}

export function filterLabel(tree: StoreFilter[], key: string): string {
  if (key === ORDER_ONLINE) return 'Online ordering';
  const known = tree.flatMap((filter) => [filter, ...(filter.children ?? [])]).find((filter) => filter.key === key);
  return known?.label ?? key.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
}

export function searchTitle({ state }: StoreSearch): string {
  const name = stateName(stateCode(state ?? '') ?? '');
  return name ? `Stores in ${name}` : 'Find a Store';
}
