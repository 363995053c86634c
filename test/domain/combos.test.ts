import { expect, test } from 'vitest';
import { comboCents, comboSteps, slotRequests, slotsProblem } from '../../src/domain/menu/combos.ts';
import { applyPick, newDraft } from '../../src/domain/menu/picks.ts';
import { TEST_MENU, testItem } from '../support/catalog.ts';

const combo = testItem({
  name: 'Pizza Night',
  price: 16,
  item_slots: [
    { name: 'Pizza', qty: 1, items: [{ id: 'pizza', size: 'Small' }] },
    { name: 'Drink', qty: 2, items: [{ id: 'soda' }, { id: 'cider', upcharge: 1 }] },
  ],
});

function fill(id, size?) {
  const item = TEST_MENU.find((each) => each.id === id)!;
  return { item, draft: newDraft(item, size) };
}

const [pizza, soda, cider] = [fill('pizza', 'Small'), fill('soda'), fill('cider')];

test('a slot of two is filled twice', () => {
  expect(comboSteps(combo).map(({ name, turn }) => `${name} ${turn}`)).toEqual(['Pizza 1', 'Drink 1', 'Drink 2']);
  expect(slotRequests([pizza, soda, soda]).map(({ id }) => id)).toEqual(['pizza', 'soda', 'soda']);
});

test("the price is the combo's plus each pick's upcharge and options", () => {
  const topped = {
    ...pizza,
    draft: applyPick(pizza.item, pizza.draft, { kind: 'double', group: 'Toppings', name: 'Pepperoni' }),
  };
  expect(comboCents(combo, [])).toBe(1600);
  expect(comboCents(combo, [topped, cider, cider])).toBe(1600 + 200 + 100 + 100);
});

test.each([
  [undefined, [pizza, soda, cider]],
  ['Please choose your Drink for Pizza Night.', [pizza, soda]],
  ['Pizza Night comes with 3 items.', [pizza, soda, soda, soda]],
  ['Soda is not a choice of Pizza in Pizza Night.', [soda, pizza, soda]],
  ['Large Pizza is not a choice of Pizza in Pizza Night.', [fill('pizza', 'Large'), soda, soda]],
  [
    'Each choice of Drink in Pizza Night is one item.',
    [pizza, soda, { ...soda, draft: { ...soda.draft, quantity: 6 } }],
  ],
])('the slots are checked: %s', (message, fills) => {
  expect(slotsProblem(combo, fills)?.display_message).toBe(message);
});
