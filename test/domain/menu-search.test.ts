import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  categoryAnchors,
  dietsOf,
  narrowsMenu,
  filterOfSearch,
  searchOfFilter,
} from '../../src/domain/menu/menu-filter.ts';
import { searchMenu } from '../../src/domain/menu/menu-search.ts';
import { testItem } from '../support/catalog.ts';

const category = (name, ...items) => ({ name, items: items.map((item) => testItem({ category: name, ...item })) });
const menu = [
  category(
    'Grill',
    { name: 'Jalapeño Taco', dietary: ['Gluten Free'] },
    { name: "Chef's Sandwich", description: 'Ham & Swiss.' },
    { name: 'Bean Burger', dietary: ['vegan', 'gluten_free'] },
  ),
  category(
    'Drinks',
    { name: 'Hot Chocolate', dietary: ['vegetarian'] },
    { name: '抹茶ラテ' },
    { name: 'Steak Sauce Shot' },
    { name: 'Iced Tea' },
  ),
];
const namesIn = (categories) => categories.flatMap(({ items }) => items.map(({ name }) => name));
const found = (text, diets: string[] = []) => namesIn(searchMenu(menu, [], { text, diets }).now);

test.each([
  ['JALAPENO', ['Jalapeño Taco']],
  ['tacos', ['Jalapeño Taco']],
  ['sandwiches', ["Chef's Sandwich"]],
  ['chef’s', ["Chef's Sandwich"]],
  ['swiss   ham', ["Chef's Sandwich"]],
  ['choc', ['Hot Chocolate']],
  ['drinks hot', ['Hot Chocolate']],
  ['tea', ['Iced Tea']],
  ['cola', []],
  ['urger', ['Bean Burger']],
  ['ラテ', ['抹茶ラテ']],
  ['vegan', ['Bean Burger']],
  ['taco swiss', []],
])('"%s" finds %j', (text, names) => {
  expect(found(text)).toEqual(names);
});

test('a search without a word leaves the menu as it is, and an emptied category goes', () => {
  for (const text of ['', '  ', '.*(']) expect(narrowsMenu({ text, diets: [] })).toBe(false);
  expect(searchMenu(menu, [], { text: '', diets: ['vegan'] }).now.map(({ name }) => name)).toEqual(['Grill']);
});

const diner = [
  category('Fried Chicken', { name: 'Fried Thigh' }, { name: 'Tender Box', description: 'With fries and a pickle.' }),
  category(
    'Sides',
    { name: 'Curlyfries' },
    { name: 'Seasoned Fries' },
    { name: 'Hotdog', option_groups: [{ options: [{ name: 'Sauerkraut' }, { name: 'Pickle' }] }] },
    { name: 'Pickle' },
  ),
  category('Drinks', { name: 'Iced Tea' }, { name: 'Cappuccino' }, { name: 'Break Time Mocha' }),
];

test.each([
  ['fries', 'Matches', ['Seasoned Fries', 'Curlyfries', 'Tender Box']],
  ['pickles', 'Matches', ['Pickle', 'Tender Box']],
  ['icedtea', 'Matches', ['Iced Tea']],
  ['hot dog', 'Matches', ['Hotdog']],
  ['pickel', 'Closest matches', ['Pickle', 'Tender Box']],
  ['chiken thigh', 'Closest matches', ['Fried Thigh']],
  ['capucino', 'Closest matches', ['Cappuccino']],
  ['icetea', 'Closest matches', ['Iced Tea']],
  ['moccha', 'Closest matches', ['Break Time Mocha']],
  ['sauerkraut', 'Closest matches', ['Hotdog']],
  ['sea', 'Matches', ['Seasoned Fries']],
  ['pea', undefined, []],
  ['sushi', undefined, []],
])('"%s" lists %s, names first: %j', (text, heading, names) => {
  const { now } = searchMenu(diner, [], { text, diets: [] });
  expect([now[0]?.name, namesIn(now)]).toEqual([heading, names]);
});

test('words also find what is served at other times, and then nothing is guessed', () => {
  const morning = { ...category('Breakfast', { name: 'Omelet' }), name: 'Served early' };
  const search = (text, diets: string[] = []) => searchMenu(diner, [morning], { text, diets });
  expect(search('breakfast')).toEqual({ now: [], later: [morning] });
  expect(search('omlet').later).toEqual([morning]);
  expect(search('breakfast', ['vegan']).later).toEqual([]);
});

test('diets are listed once however they are spelled, and an item has to suit them all', () => {
  expect(dietsOf(menu).map(({ key }) => key)).toEqual(['gluten-free', 'vegan', 'vegetarian']);
  expect(found('', ['gluten-free'])).toEqual(['Jalapeño Taco', 'Bean Burger']);
  expect(found('', ['gluten-free', 'vegan'])).toEqual(['Bean Burger']);
  expect(found('hot', ['vegetarian'])).toEqual(['Hot Chocolate']);
});

test('vegan food is vegetarian too', () => {
  expect(found('', ['vegetarian'])).toEqual(['Bean Burger', 'Hot Chocolate']);
});

test('anchors are kebab-cased names, and never the same twice', () => {
  const names = ['Beer & Wine', 'Beer, Wine', "Kids' Café", '🍕', 'Main'];
  expect([...categoryAnchors(names.map((name) => ({ name }))).values()]).toEqual([
    'beer-wine',
    'beer-wine-2',
    'kids-cafe',
    'category',
    'main-2',
  ]);
});

test('any filter survives the address bar', () => {
  const filters = fc.record(
    { text: fc.string({ unit: 'grapheme' }), diets: fc.subarray(['vegan', 'gluten-free']) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(filters, (filter) => {
      expect(filterOfSearch(Object.fromEntries(new URLSearchParams(searchOfFilter(filter))))).toEqual(filter);
    }),
    { seed: 3 },
  );
  expect(searchOfFilter({ text: '', diets: [] })).toBe('');
});
