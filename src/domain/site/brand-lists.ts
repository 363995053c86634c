// The chain's brands, filters and mega-menu links: as the site has them, and as head office edits them.
import type { BrandsRecord } from '../generated/office-api.ts';
import { defaultChain, type Chain } from './chain.ts';

export type BrandLists = Pick<Chain, 'brands' | 'filters' | 'megaMenu'>;

const isSameList = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * The built-in brands and links are the demo chain's. A chain keeps only the brands whose filter one of its stores has,
 * and once it has a name of its own, only such links. Lists from its file stand as they are.
 */
export function givenLists(given: Chain, isNamed: boolean, inUse: readonly string[]): BrandLists {
  const { brands, filters, megaMenu } = given;
  const builtIn = defaultChain(given.name, given.slug);
  const isUsed = ({ filter }: { filter?: string }): boolean => !filter || inUse.includes(filter);
  const used = builtIn.brands.filter(isUsed);
  const unusedKeys = builtIn.brands.filter((brand) => !isUsed(brand)).map(({ filter }) => filter);
  const isKept = ({ key }: { key: string }): boolean => !unusedKeys.includes(key);
  return {
    brands: isSameList(brands, builtIn.brands) ? (used.some(({ filter }) => filter) ? used : []) : brands,
    filters: isSameList(filters, builtIn.filters)
      ? filters.filter(isKept).map((filter) => ({ ...filter, children: filter.children?.filter(isKept) }))
      : filters,
    megaMenu: isNamed && isSameList(megaMenu, builtIn.megaMenu) ? megaMenu.filter(isUsed) : megaMenu,
  };
}

export function recordOfLists({ brands, filters, megaMenu }: BrandLists): BrandsRecord {
  const record: BrandsRecord = {
    id: 'brands',
    brands: brands.map(({ type, label, ...rest }) => ({ id: type, name: label, ...rest })),
    amenities: filters.flatMap(({ key, label, children = [] }) => [
      { id: key, name: label },
      ...children.map((child) => ({ id: child.key, name: child.label, parent: key })),
    ]),
    links: megaMenu.map(({ label, ...rest }, at) => ({ id: `link-${at + 1}`, name: label, ...rest })),
  };
  // Without the keys that have no value, as a stored record is.
  return JSON.parse(JSON.stringify(record)) as BrandsRecord;
}

/** Of those lists that the record has. */
export function listsOfRecord({ brands, amenities, links }: Partial<BrandsRecord>): Partial<BrandLists> {
  const filtersIn = (id?: string): { key: string; label: string }[] =>
    (amenities ?? []).filter(({ parent }) => parent === id).map((each) => ({ key: each.id, label: each.name }));
  return {
    ...(brands && { brands: brands.map(({ id, name, ...rest }) => ({ type: id, label: name, ...rest })) }),
    ...(amenities && { filters: filtersIn().map((filter) => ({ ...filter, children: filtersIn(filter.key) })) }),
    ...(links && { megaMenu: links.map(({ id: _id, name, ...rest }) => ({ label: name, ...rest })) }),
  };
}
