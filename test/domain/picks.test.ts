import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitPick, limitBrokenBy } from '../../src/domain/menu/draft-fit.ts';
import { lineOptions, unitCents } from '../../src/domain/menu/line-price.ts';
import { offeredSides, shownGroups } from '../../src/domain/menu/options.ts';
import { draftProblem, exceededLimit, notesProblem, unmetGroups } from '../../src/domain/menu/pick-checks.ts';
import { choicesOfDraft, draftOfChoices, draftOfLine } from '../../src/domain/menu/pick-wire.ts';
import { applyPick, changeSize, newDraft } from '../../src/domain/menu/picks.ts';
import { testItem, testStore } from '../support/catalog.ts';

const group = (name, options, rules = {}) => ({
  name,
  min: 0,
  max: 0,
  quantities: false,
  multiselect: true,
  options,
  ...rules,
});
const toppings = (name, pepperoni, others) =>
  group(
    name,
    [
      { name: 'Pepperoni', price: 9, prices: pepperoni },
      { name: 'Onion', price: others },
      { name: 'Olive', price: others },
    ],
    { max: 2 },
  );

const pizza = testItem({
  name: 'Pizza',
  price: 14,
  prices: [
    { name: 'Small', price: 9 },
    { name: 'Large', price: 14, is_default: true },
  ],
  option_groups: [
    group(
      'Crust',
      [
        { name: 'Classic', price: 0, is_default: true },
        { name: 'Thin', price: 0 },
        { name: 'Gluten free', price: 2, size: 'Small' },
      ],
      { min: 1, max: 1, multiselect: false },
    ),
    toppings('Toppings', { Small: 1, Large: 2 }, 1),
    toppings('Left', { Small: 0.6, Large: 1.25 }, 0.6),
    toppings('Right', { Small: 0.6, Large: 1.25 }, 0.6),
    group(
      'Dips',
      [
        { name: 'Ranch', price: 0.75 },
        { name: 'Garlic', price: 0.75, is_sold_out: true },
      ],
      { max: 3, quantities: true },
    ),
  ],
  pizza_groups: [
    { whole_group_name: 'Toppings', left_group_name: 'Left', right_group_name: 'Right', allow_doubling: true },
  ],
});

const after = (...changes) => changes.reduce((draft, change) => applyPick(pizza, draft, change), newDraft(pizza));
const toggle = (group, name) => ({ kind: 'toggle', group, name });
const place = (name, side) => ({ kind: 'side', group: 'Toppings', name, side });
const double = (name) => ({ kind: 'double', group: 'Toppings', name });
const sent = (options, rest = {}) =>
  draftOfChoices(pizza, { options: { Crust: [{ name: 'Thin' }], ...options }, ...rest }, newDraft(pizza));
const names = (draft) => draft.picks.map(({ group, name }) => `${group}: ${name}`);

describe('choosing options', () => {
  test('a new draft has the default size, else the first, and the default options', () => {
    expect(newDraft(pizza)).toMatchObject({ size: 'Large', quantity: 1, picks: [{ name: 'Classic' }] });
    expect(newDraft({ ...pizza, prices: pizza.prices.map(({ name, price }) => ({ name, price })) }).size).toBe('Small');
  });

  test('a single-select group keeps only the last choice', () => {
    expect(names(after(toggle('Crust', 'Thin')))).toEqual(['Crust: Thin']);
  });

  test('taking back a required choice leaves its group unmet', () => {
    expect(unmetGroups(pizza, after(toggle('Crust', 'Classic')))).toEqual([{ group: 'Crust', min: 1 }]);
  });

  test('a required group with nothing to offer in the size is not required', () => {
    const item = {
      ...pizza,
      pizza_groups: [],
      option_groups: [group('Box', [{ name: 'Gift', price: 1, size: 'Small' }], { min: 1 })],
    };
    expect(draftProblem(item, newDraft(item, 'Large'))).toBeUndefined();
    expect(draftProblem(item, newDraft(item, 'Small'))?.error).toBe('option_required');
  });

  test('a sold-out option, or one for another size, cannot be picked', () => {
    expect(after(toggle('Dips', 'Garlic'), toggle('Crust', 'Gluten free'))).toEqual(newDraft(pizza));
  });

  test('quantities count toward the limit and the price, and zero removes the pick', () => {
    const dips = (quantity) => ({ kind: 'count', group: 'Dips', name: 'Ranch', quantity });
    expect(unitCents(pizza, after(dips(3)))).toBe(1625);
    expect(exceededLimit(pizza, after(dips(3)))).toBeUndefined();
    expect(exceededLimit(pizza, after(dips(4)))).toEqual({ group: 'Dips', max: 3 });
    expect(after(dips(2), dips(0))).toEqual(newDraft(pizza));
  });

  test('changing size reprices the picks, and names those that it drops', () => {
    const small = applyPick(
      pizza,
      changeSize(pizza, after(place('Pepperoni', 'whole')), 'Small').draft,
      toggle('Crust', 'Gluten free'),
    );
    expect(unitCents(pizza, small)).toBe(900 + 100 + 200);
    const { draft, dropped } = changeSize(pizza, small, 'Large');
    expect([dropped, unitCents(pizza, draft)]).toEqual([['Gluten free'], 1400 + 200]);
  });

  test('an option that takes money off never makes a price negative', () => {
    const item = testItem({
      price: 1,
      option_groups: [group('Cup', [{ name: 'My own', price: -1.5, is_default: true }])],
    });
    expect(unitCents(item, newDraft(item))).toBe(0);
  });
});

describe('half/half pizzas', () => {
  test('the halves are reached through the whole group', () => {
    expect(shownGroups(pizza).map(({ name }) => name)).toEqual(['Crust', 'Toppings', 'Dips']);
    expect(offeredSides(pizza, 'Toppings', 'Onion', 'Large')).toEqual(['left', 'whole', 'right']);
    expect(offeredSides(pizza, 'Dips', 'Ranch', 'Large')).toEqual([]);
  });

  test("a half topping is priced by its side's group, and a double costs twice", () => {
    expect(lineOptions(pizza, after(place('Pepperoni', 'left'), double('Pepperoni'))).at(-1)).toEqual({
      group_name: 'Left',
      option_name: 'Pepperoni',
      quantity: 1,
      level: 'double',
      side: 'left',
      price: 2.5,
    });
  });

  test('a double topping counts once toward the limit', () => {
    expect(exceededLimit(pizza, after(double('Pepperoni'), double('Onion')))).toBeUndefined();
  });

  test('the limit applies to each side, counting the whole toppings', () => {
    const twoEach = [place('Pepperoni', 'whole'), place('Onion', 'left'), place('Olive', 'right')];
    expect(exceededLimit(pizza, after(...twoEach))).toBeUndefined();
    expect(exceededLimit(pizza, after(...twoEach, place('Olive', 'left')))).toEqual({ group: 'Toppings', max: 2 });
  });

  test.each([
    ['left', 'Right'],
    ['right', 'Left'],
  ])('with the %s half full, a new topping goes on the other', (side, other) => {
    const draft = after(place('Pepperoni', side), place('Onion', side));
    const olive = toggle('Toppings', 'Olive');
    const next = fitPick(pizza, draft, olive);
    expect([limitBrokenBy(pizza, draft, olive), names(next).at(-1)]).toEqual([undefined, `${other}: Olive`]);
    expect(draftProblem(pizza, draftOfChoices(pizza, choicesOfDraft(next), newDraft(pizza)))).toBeUndefined();
    for (const full of [side, 'whole'])
      expect(limitBrokenBy(pizza, next, place('Olive', full))).toEqual({ group: 'Toppings', max: 2 });
  });

  test('with both halves full, a new topping is refused', () => {
    const draft = after(toggle('Toppings', 'Pepperoni'), toggle('Toppings', 'Onion'));
    expect(limitBrokenBy(pizza, draft, toggle('Toppings', 'Olive'))).toEqual({ group: 'Toppings', max: 2 });
  });

  test('a minimum has to be met on both sides', () => {
    const item = {
      ...pizza,
      option_groups: pizza.option_groups.map((each) => (each.name === 'Toppings' ? { ...each, min: 1 } : each)),
    };
    expect(unmetGroups(item, after(place('Onion', 'left')))).toEqual([{ group: 'Toppings', min: 1 }]);
    expect(unmetGroups(item, after(place('Onion', 'left'), place('Olive', 'right')))).toEqual([]);
  });

  test('the same topping on both halves is the whole topping, at its price', () => {
    const draft = sent({ Left: [{ name: 'Pepperoni' }], Right: [{ name: 'Pepperoni' }] });
    expect([names(draft), unitCents(pizza, draft)]).toEqual([['Crust: Thin', 'Toppings: Pepperoni'], 1600]);
  });

  test('a topping that is double on one half only stays two halves', () => {
    const draft = sent({ Left: [{ name: 'Pepperoni', level: 'double' }], Right: [{ name: 'Pepperoni' }] });
    expect([draftProblem(pizza, draft), unitCents(pizza, draft)]).toEqual([undefined, 1400 + 250 + 125]);
  });
});

test.each([
  [{}, { size: 'Huge' }, 'Pizza does not come in Huge.'],
  [{}, { quantity: 100 }, 'Please choose a quantity from 1 to 99.'],
  [{ Crust: [] }, {}, 'Please choose at least 1 from Crust for Pizza.'],
  [{ Crust: [{ name: 'Thin' }, { name: 'Classic' }] }, {}, 'You can only select up to 1 items from Crust'],
  [{ Crust: [{ name: 'Gluten free' }] }, {}, 'Gluten free is not offered with Large Pizza.'],
  [{ Toppings: [{ name: 'Anchovy' }] }, {}, 'Anchovy is not offered with Pizza.'],
  [{ constructor: [{ name: 'Onion' }] }, {}, 'Pizza has no choice of constructor.'],
  [{ Dips: [{ name: 'Garlic' }] }, {}, 'Sorry, Garlic is sold out'],
  [{ Dips: [{ name: 'Ranch', level: 'double' }] }, {}, 'Ranch cannot be doubled.'],
  [{ Toppings: [{ name: 'Onion', quantity: 2 }] }, {}, 'Onion can be chosen only once.'],
  [{ Toppings: [{ name: 'Onion' }, { name: 'Onion' }] }, {}, 'Onion can be chosen only once.'],
  [{ Toppings: [{ name: 'Onion' }], Left: [{ name: 'Onion' }] }, {}, 'Onion can be chosen only once.'],
])('the choices %j %j are refused: %s', (options, rest, message) => {
  expect(draftProblem(pizza, sent(options, rest))?.display_message).toBe(message);
});

test("notes are held to the store's limit, or 200, in characters", () => {
  expect(notesProblem(testStore(), '🍕'.repeat(200))).toBeUndefined();
  expect(notesProblem(testStore(), 'a'.repeat(201))?.error).toBe('notes_too_long');
  expect(notesProblem(testStore({ notes_limit: 5 }), 'sixsix')?.error).toBe('notes_too_long');
  expect(notesProblem(testStore({ allow_notes: false }), 'a')?.error).toBe('notes_not_allowed');
});

test('whatever the screen lets a diner build is accepted, and survives the wire and the order line', () => {
  const topping = fc.constantFrom('Pepperoni', 'Onion', 'Olive');
  const change = fc.oneof(
    topping.map((name) => toggle('Toppings', name)),
    topping.map(double),
    fc.tuple(topping, fc.constantFrom('left', 'right', 'whole')).map(([name, side]) => place(name, side)),
    fc.constantFrom('Classic', 'Thin', 'Gluten free').map((name) => toggle('Crust', name)),
    fc.nat(5).map((quantity) => ({ kind: 'count', group: 'Dips', name: 'Ranch', quantity })),
    fc.constantFrom('Small', 'Large'),
  );
  const step = (draft, next) => {
    const candidate = typeof next === 'string' ? changeSize(pizza, draft, next).draft : applyPick(pizza, draft, next);
    return exceededLimit(pizza, candidate) ? draft : candidate;
  };
  const property = fc.property(fc.array(change, { maxLength: 20 }), (changes) => {
    const draft = changes.reduce(step, newDraft(pizza));
    const received = draftOfChoices(pizza, choicesOfDraft(draft), newDraft(pizza));
    const reopened = draftOfLine({ ...received, options: lineOptions(pizza, received) });
    expect(draftProblem(pizza, received)?.error).toBe(unmetGroups(pizza, draft)[0] && 'option_required');
    expect(names(reopened).sort()).toEqual(names(draft).sort());
    expect(unitCents(pizza, reopened)).toBe(unitCents(pizza, draft));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
