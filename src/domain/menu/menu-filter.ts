import type { MenuCategory } from '../generated/order-api.ts';
import type { RouteSearch } from '../site/routes.ts';

export interface MenuFilter {
  text: string;
  /** Keys from `dietsOf`; an item has to suit them all. */
  diets: string[];
}

export const NO_FILTER: MenuFilter = { text: '', diets: [] };

export function filterOfSearch({ q = '', diet = '' }: RouteSearch<'store', '/'>): MenuFilter {
  return { text: q, diets: diet.split(',').filter(Boolean) };
}

/** The filter as an address's query string, which is empty for the whole menu. */
export function searchOfFilter({ text, diets }: MenuFilter): string {
  const pairs = Object.entries({ q: text, diet: diets.join(',') }).filter(([, value]) => value);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : '';
}

/** Lower case, without accents or apostrophes, and with single spaces for all other punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export const kebabCase = (text: string): string => fold(text).replaceAll(' ', '-');

/** Whether the filter has a word to look for or a diet to suit. */
export const narrowsMenu = ({ text, diets }: MenuFilter): boolean => fold(text) !== '' || diets.length > 0;

/** Each category's anchor on the menu page: its kebab-cased name, numbered where two would be the same. */
export function categoryAnchors(menu: Pick<MenuCategory, 'name'>[]): Map<string, string> {
  const anchors = new Map<string, string>();
  // The page's own landmark has this id.
  const taken = new Set(['main']);
  for (const { name } of menu) {
    const base = kebabCase(name) || 'category';
    let anchor = base;
    for (let count = 2; taken.has(anchor); count++) anchor = `${base}-${count}`;
    taken.add(anchor);
    anchors.set(name, anchor);
  }
  return anchors;
}

export const dietLabel = (diet: string): string => diet.charAt(0).toUpperCase() + diet.slice(1).replaceAll('_', ' ');

/** The diets that some item is marked with. */
export function dietsOf(menu: MenuCategory[]): { key: string; label: string }[] {
  const spellings = new Set(menu.flatMap(({ items }) => items.flatMap((item) => item.dietary ?? [])));
  const labels = new Map([...spellings].map((diet) => [kebabCase(diet), dietLabel(diet)]));
  return [...labels.keys()].sort().map((key) => ({ key, label: labels.get(key) ?? key }));
}
