import type { MenuCategory, MenuItem } from '../generated/order-api.ts';
import { fold, kebabCase, type MenuFilter } from './menu-filter.ts';

/** An item's texts, folded, with a space around every word. */
interface Entry {
  name: string;
  /** The name from each of its words on, without spaces: `icedtea` and `tea`. */
  runs: string[];
  details: string;
  /** Only a forgiving search reads them, or "bacon" would list all that bacon can be added to. */
  options: string;
  diets: string[];
}

/** How far an item is from what a word means. An item's distance is the sum for all the words. */
const DISTANCE = {
  nameWord: 0,
  inName: 1,
  slipInName: 2,
  inDetails: 10,
  inOptions: 15,
  slipInDetails: 20,
  none: Infinity,
};

const entries = new WeakMap<MenuItem, Entry>();

function entryOf(item: MenuItem): Entry {
  let entry = entries.get(item);
  if (!entry) {
    const diets = (item.dietary ?? []).map(kebabCase);
    if (diets.includes('vegan')) diets.push('vegetarian');
    const name = fold(item.name);
    const runs = name.split(' ').map((_, first, words) => words.slice(first).join(''));
    const options = item.option_groups.flatMap((group) => group.options.map((option) => option.name));
    entry = {
      options: ` ${fold(options.join(' '))} `,
      name: ` ${name} `,
      runs,
      details: ` ${fold([item.category, item.description, ...diets].join(' '))} `,
      diets,
    };
    entries.set(item, entry);
  }
  return entry;
}

/** Reads the items ahead of a search, which spares the first keystroke that work. */
export const prepareSearch = (items: MenuItem[]): void => items.forEach(entryOf);

/** "tacos" finds a taco, and "sandwiches" a sandwich. */
const singular = (word: string): string => (word.length > 3 ? word.replace(/(?<=ch|sh|x|o)es$|s$/, '') : word);

/** A short word has to begin one, so that "cola" finds no chocolate. Scripts without spaces have no such beginnings. */
const sought = (word: string): string => (/^[a-z]{1,4}$/.test(word) ? ` ${word}` : word);

function exactDistance(word: string): (entry: Entry) => number {
  const one = singular(word);
  // The singular has to end a word, so that "fries" finds nothing fried.
  const [asTyped, asSingular] = [sought(word), `${sought(one)} `];
  const isIn = (text: string): boolean => text.includes(asTyped) || text.includes(asSingular);
  return ({ name, runs, details }) => {
    if (name.includes(` ${word} `) || name.includes(` ${one} `)) return DISTANCE.nameWord;
    if (isIn(name) || runs.some((run) => run.startsWith(word) || run === one)) return DISTANCE.inName;
    return isIn(details) ? DISTANCE.inDetails : DISTANCE.none;
  };
}

/** Whether the text begins as typed, but for that many letters wrong, missing, extra or swapped. */
function beginsNearly(text: string, typed: string, slips: number): boolean {
  let at = 0;
  while (at < typed.length && text[at] === typed[at]) at++;
  if (at === typed.length) return true;
  if (slips === 0) return false;
  const after = (inText: number, inTyped: number): boolean =>
    beginsNearly(text.slice(at + inText), typed.slice(at + inTyped), slips - 1);
  const isSwap = text[at] === typed[at + 1] && text[at + 1] === typed[at];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}

/** Forgives one slip from four letters, and two from eight. */
function forgivingDistance(word: string): (entry: Entry) => number {
  const exact = exactDistance(word);
  const slips = Math.min(2, Math.floor(word.length / 4));
  const isNear = (text: string): boolean => beginsNearly(text, singular(word), slips);
  return (entry) => {
    const distance = exact(entry);
    if (distance < DISTANCE.slipInName || slips === 0) return distance;
    if (entry.runs.some(isNear)) return DISTANCE.slipInName;
    if (entry.options.includes(sought(singular(word)))) return Math.min(distance, DISTANCE.inOptions);
    return Math.min(distance, entry.details.split(' ').some(isNear) ? DISTANCE.slipInDetails : DISTANCE.none);
  };
}

/** Each category with its items that are at any distance, nearest first. Emptied categories go. */
function nearest<Category extends MenuCategory>(menu: Category[], distanceOf: (entry: Entry) => number): Category[] {
  return menu.flatMap((category) => {
    const items = category.items
      .map((item) => ({ item, distance: distanceOf(entryOf(item)) }))
      .filter(({ distance }) => distance < DISTANCE.none)
      .sort((a, b) => a.distance - b.distance)
      .map(({ item }) => item);
    return items.length > 0 ? { ...category, items } : [];
  });
}

/**
 * The items that hold every word and suit every diet. Diets alone keep the menu's categories. Words make one list,
 * names first, and also look through `otherTimes`. Slips are forgiven only where nothing matches as typed.
 */
export function searchMenu<Period extends MenuCategory>(
  menu: MenuCategory[],
  otherTimes: Period[],
  { text, diets }: MenuFilter,
): { now: MenuCategory[]; later: Period[] } {
  const words = fold(text).split(' ').filter(Boolean);
  const suits = (entry: Entry): boolean => diets.every((diet) => entry.diets.includes(diet));
  if (words.length === 0) return { now: nearest(menu, (entry) => (suits(entry) ? 0 : DISTANCE.none)), later: [] };

  const items = menu.flatMap((category) => category.items);
  function find(name: string, measure: typeof exactDistance): { now: MenuCategory[]; later: Period[] } {
    const byWord = words.map(measure);
    // "hot dog" finds a hotdog.
    const joined = exactDistance(words.join(''));
    const distanceOf = (entry: Entry): number => {
      if (!suits(entry)) return DISTANCE.none;
      return Math.min(
        joined(entry),
        byWord.reduce((sum, distance) => sum + distance(entry), 0),
      );
    };
    return { now: nearest([{ name, items }], distanceOf), later: nearest(otherTimes, distanceOf) };
  }
  const found = find('Matches', exactDistance);
  return found.now.length + found.later.length > 0 ? found : find('Closest matches', forgivingDistance);
}
