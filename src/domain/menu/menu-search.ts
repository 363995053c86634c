import type { MenuCategory, MenuItem } from '../generated/order-api.ts';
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
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

const kebabCase = (text: string) => fold(text).replaceAll(' ', '-');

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

export const dietLabel = (diet: string) => diet.charAt(0).toUpperCase() + diet.slice(1).replaceAll('_', ' ');

/** The diets that some item is marked with. */
export function dietsOf(menu: MenuCategory[]): { key: string; label: string }[] {
  const spellings = new Set(menu.flatMap(({ items }) => items.flatMap((item) => item.dietary ?? [])));
  const labels = new Map([...spellings].map((diet) => [kebabCase(diet), dietLabel(diet)]));
  return [...labels.keys()].sort().map((key) => ({ key, label: labels.get(key) ?? key }));
}

const entries = new WeakMap<MenuItem, { words: string; diets: string[] }>();

function entryOf(item: MenuItem) {
  let entry = entries.get(item);
  if (!entry) {
    const diets = (item.dietary ?? []).map(kebabCase);
    if (diets.includes('vegan')) diets.push('vegetarian');
    entry = { diets, words: ` ${fold([item.name, item.category, item.description, ...diets].join(' '))}` };
    entries.set(item, entry);
  }
  return entry;
}

/** Reads the items ahead of a search, which spares the first keystroke that work. */
export const prepareSearch = (items: MenuItem[]): void => items.forEach(entryOf);

/** "tacos" finds a taco, and "sandwiches" a sandwich. */
const singular = (word: string) => (word.length > 3 ? word.replace(/(?<=ch|sh|x|o)es$|s$/, '') : word);

/** A short word has to begin one, so that "cola" finds no chocolate. Scripts without spaces have no such beginnings. */
const sought = (word: string) => (/^[a-z]{1,4}$/.test(word) ? ` ${word}` : word);

/** The menu with only the items that hold every word and suit every diet. Emptied categories go. */
export function filterMenu(menu: MenuCategory[], { text, diets }: MenuFilter): MenuCategory[] {
  const words = fold(text).split(' ').filter(Boolean).map(singular).map(sought);
  if (words.length === 0 && diets.length === 0) return menu;
  const matches = (item: MenuItem) => {
    const entry = entryOf(item);
    return words.every((word) => entry.words.includes(word)) && diets.every((diet) => entry.diets.includes(diet));
  };
  return menu.map(({ name, items }) => ({ name, items: items.filter(matches) })).filter(({ items }) => items.length);
}
