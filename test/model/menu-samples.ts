import { Refusal } from '../../src/domain/refusal.ts';
import { testItem } from '../support/catalog.ts';

/** One sauce is required and one is the limit. Ranch comes only with a large. */
export const wings = testItem({
  id: 'wings',
  name: 'Wings',
  prices: [
    { name: 'Small', price: 6 },
    { name: 'Large', price: 9, is_default: true },
  ],
  option_groups: [
    {
      name: 'Sauce',
      min: 1,
      max: 1,
      quantities: false,
      multiselect: true,
      options: [
        { name: 'Hot', price: 0 },
        { name: 'Ranch', price: 1, size: 'Large' },
      ],
    },
  ],
});

export const toggleSauce = (name) => ({ type: 'pick.changed', change: { kind: 'toggle', group: 'Sauce', name } });
export const saucesOf = (draft) => draft?.picks.map(({ name }) => name) ?? [];
export const SAUCE_LIMIT = { group: 'Sauce', max: 1 };
export const SOLD_OUT = new Refusal(409, 'sold_out', 'Sorry, Wings is sold out');

export const EMPTY_CART = { id: 'empty', items: [], combos: [] };
export const ranchWingsLine = {
  id: 'line',
  menuitem: 'wings',
  size: 'Large',
  quantity: 1,
  notes: '',
  options: [{ group_name: 'Sauce', option_name: 'Ranch', quantity: 1 }],
};

/** The cart as the chart was last told of it. */
export const cartAt = ({ trail, event }) =>
  [...trail.map((step) => step.event), event].findLast(({ type }) => type === 'cart.changed')?.order;
