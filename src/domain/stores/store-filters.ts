import type { Brand, Chain } from '../site/chain.ts';

/** A store's filters, with the parent of each child among them. */
export function withParents(chain: Pick<Chain, 'filters'>, filters: readonly string[]): string[] {
  const parents = chain.filters.filter(({ children }) => children?.some(({ key }) => filters.includes(key)));
  return [...new Set([...filters, ...parents.map(({ key }) => key)])];
}

export function brandsAt(chain: Pick<Chain, 'filters' | 'brands'>, filters: readonly string[]): Brand[] {
  const matched = withParents(chain, filters);
  return chain.brands.filter(({ filter }) => !filter || matched.includes(filter));
}

/** The filter that a store-type flag or a brand's type stands for; any other word is a filter itself. */
export function filterNamed(chain: Pick<Chain, 'brands'>, word: string): string {
  return chain.brands.find(({ flag, type }) => flag === word || type === word)?.filter ?? word;
}
