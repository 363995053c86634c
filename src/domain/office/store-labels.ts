// A store and a group, in head office's words.
import type { StoreGroup, StoreSettings } from '../generated/office-api.ts';
import type { StoreTax } from '../generated/order-api.ts';
import { countOf } from '../plural.ts';
import type { Chain } from '../site/chain.ts';
import type { SiteConfig } from '../site/site-config.ts';
import { isInGroup } from '../stores/groups.ts';
import { brandsAt, withParents } from '../stores/store-filters.ts';
import { stateName } from '../stores/us-states.ts';
import { allOf, anyOf, capitalized } from '../wording.ts';

export type Standing = 'Taking orders' | 'Not taking orders' | 'Temporarily closed' | 'Closed for good';

export function standingOf(store: StoreSettings, { environment }: Pick<SiteConfig, 'environment'>): Standing {
  const { opening_status, accepting_orders, takeout, curbside, delivery, defaulted } = store;
  if (opening_status === 'permanently_closed') return 'Closed for good';
  if (opening_status === 'temporarily_closed') return 'Temporarily closed';
  if (environment === 'production' && defaulted?.length) return 'Not taking orders';
  return accepting_orders && (takeout || curbside.en || delivery) ? 'Taking orders' : 'Not taking orders';
}

export function describeTaxes(taxes: StoreTax[] = []): string {
  const each = taxes.map(
    ({ name, percent = 0, classes }) => `${name} ${percent}%${classes?.length ? ` on ${classes.join(', ')}` : ''}`,
  );
  return each.join('; ') || 'No tax';
}

/** The chain's filters, and then any other that these stores have. */
export function amenitiesOf(
  chain: Pick<Chain, 'filters'>,
  stores: { filters: string[] }[],
): { id: string; name: string }[] {
  const offered = chain.filters.flatMap((filter) => [filter, ...(filter.children ?? [])]);
  const names = new Map(offered.map(({ key, label }) => [key, label]));
  for (const key of stores.flatMap(({ filters }) => filters)) {
    if (!names.has(key)) names.set(key, capitalized(key).replaceAll('-', ' '));
  }
  return [...names].map(([id, name]) => ({ id, name }));
}

/** By their filters: the brands' kitchens that any of the stores has, and whatever else an import gave hours. */
export function kitchensOf(chain: Chain, stores: StoreSettings[]): { id: string; name: string }[] {
  const timed = new Set(stores.flatMap(({ kitchen_hours = {} }) => Object.keys(kitchen_hours)));
  const names = new Map<string, string>();
  for (const { filter, label } of brandsAt(chain, [...new Set(stores.flatMap(({ filters }) => filters))])) {
    if (filter) names.set(filter, label);
  }
  for (const { id, name } of amenitiesOf(chain, [{ filters: [...timed] }])) {
    if (timed.has(id) && !names.has(id)) names.set(id, name);
  }
  return [...names].map(([id, name]) => ({ id, name }));
}

export function storesIn(group: StoreGroup, stores: StoreSettings[], chain: Pick<Chain, 'filters'>): StoreSettings[] {
  return stores.filter(({ id, state, filters }) =>
    isInGroup({ id, state, filters: group.filters?.length ? withParents(chain, filters) : filters }, group),
  );
}

/** `Every store in Maine with Car Wash, and 2 stores chosen by name`. */
export function describeGroup(
  { states = [], filters = [], stores = [] }: StoreGroup,
  amenities: { id: string; name: string }[],
): string {
  const places = anyOf(states.map((state) => stateName(state) ?? state));
  const having = allOf(filters.map((key) => amenities.find(({ id }) => id === key)?.name ?? key));
  const rule = (places || having) && `Every store${places && ` in ${places}`}${having && ` with ${having}`}`;
  const list = stores.length > 0 && `${countOf(stores.length, 'store')} chosen by name`;
  return [rule, list].filter(Boolean).join(', and ') || 'No store yet';
}

/** Each different text with how often it comes, the most common first. */
export function tally(texts: string[]): { text: string; count: number; first: number }[] {
  const counted = new Map<string, { text: string; count: number; first: number }>();
  texts.forEach((text, first) => {
    const known = counted.get(text) ?? { text, count: 0, first };
    known.count++;
    counted.set(text, known);
  });
  return [...counted.values()].sort((a, b) => b.count - a.count);
}
