import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  categoryAnchors,
  dietsOf,
  filterMenu,
  filterOfSearch,
  searchOfFilter,
} from '../../src/domain/menu/menu-search.ts';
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
const found = (text, diets: string[] = []) =>
  filterMenu(menu, { text, diets }).flatMap(({ items }) => items.map(({ name }) => name));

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
  for (const text of ['', '  ', '.*(']) expect(filterMenu(menu, { text, diets: [] })).toBe(menu);
  expect(filterMenu(menu, { text: 'taco', diets: [] }).map(({ name }) => name)).toEqual(['Grill']);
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
