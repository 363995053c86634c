import { beforeEach, describe, expect, test } from 'vitest';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { markSoldOut } from '../../../src/server/workflows/mark-sold-out.ts';
import { saveMenu } from '../../../src/server/workflows/save-catalog.ts';
import { fillCart, submitCart } from '../../support/carts.ts';
import { seedCatalog, TEST_MENU, testItem } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';
import { addStore, expectRefusal, NOON, readOrder } from './order-desk.ts';

const group = (name, rules, ...options) => ({
  name,
  min: 0,
  max: 0,
  quantities: false,
  multiselect: true,
  ...rules,
  options,
});
const MENU = [
  ...TEST_MENU,
  testItem({
    id: 'wrap',
    name: 'Wrap',
    price: 6,
    prices: [
      { name: 'Half', price: 6 },
      { name: 'Full', price: 9 },
    ],
    option_groups: [
      group(
        'Bread',
        { min: 1, max: 1, multiselect: false },
        { name: 'Wheat', price: 0, is_default: true },
        { name: 'Lettuce', price: 1, size: 'Half' },
      ),
      group('Dips', { max: 3, quantities: true }, { name: 'Ranch', price: 0.25 }),
    ],
  }),
  testItem({ id: 'cake', name: 'Cake', enable_quantity: false }),
  testItem({
    id: 'pair',
    name: 'Two Drinks',
    price: 3,
    item_slots: [{ name: 'Drink', qty: 2, items: [{ id: 'soda' }, { id: 'cider', upcharge: 1 }] }],
  }),
];

const shop = await openShop({ now: NOON });
beforeEach(() => seedCatalog(shop.services, { menu: MENU }));

const pizza = (options, rest = {}) => ({ id: 'pizza', options, ...rest });
const picks = (...names) => names.map((name) => ({ name }));
const MEAL = { id: 'meal', slots: [{ id: 'sub' }, { id: 'soda' }] };

describe('adding an item', () => {
  test.each<any>([
    ['the default size', { id: 'pizza' }, 14],
    ['the first size where none is the default', { id: 'wrap' }, 6],
    ['an empty size', { id: 'sub', size: '', quantity: 99 }, 990],
    ["a topping at its size's price", pizza({ Toppings: picks('Pepperoni') }, { size: 'Small', quantity: 2 }), 22],
    ["a half topping at its side's price", pizza({ Left: picks('Pepperoni'), Right: picks('Onion') }), 15.5],
    [
      'a double at twice the price, counted once',
      pizza({
        Toppings: [
          { name: 'Pepperoni', quantity: 1, level: 'double' },
          { name: 'Onion', level: null },
        ],
      }),
      19,
    ],
    [
      'limits that hold for each side',
      pizza({ Toppings: picks('Olive'), Left: picks('Onion'), Right: picks('Pepperoni') }),
      16.5,
    ],
    [
      'counted options',
      { id: 'wrap', options: { Bread: picks('Lettuce'), Dips: [{ name: 'Ranch', quantity: 3 }] } },
      7.75,
    ],
    ['one of an item without a stepper', { id: 'cake', quantity: 1 }, 2],
    ["the menu's price, whatever the request says", { id: 'sub', price: 0.01, total_price: 0.01 }, 10],
  ])('takes %s', async (_, item, subtotal) => {
    expect(await fillCart(shop, { items: [item] })).toMatchObject({ subtotal, items: [{ total_price: subtotal }] });
  });

  test('gives the default options when options are left out', async () => {
    const { items } = await fillCart(shop, { items: [{ id: 'wrap', size: 'Full' }] });
    expect(items[0].options).toEqual([{ group_name: 'Bread', option_name: 'Wheat', quantity: 1, price: 0 }]);
  });

  test('makes the same topping on both halves a whole one', async () => {
    const { items } = await fillCart(shop, { items: [pizza({ Left: picks('Onion'), Right: picks('Onion') })] });
    expect(items[0].options).toEqual([
      { group_name: 'Toppings', option_name: 'Onion', quantity: 1, side: 'whole', price: 1 },
    ]);
  });

  test('keeps notes as typed, up to 200 characters of any script', async () => {
    const notes = ['🍕'.repeat(200), `<b>"no" onions'; -- \\`];
    const cart = await fillCart(shop, { items: notes.map((text) => ({ id: 'sub', notes: text })) });
    expect((await readOrder(shop, cart)).items.map((line) => line.notes)).toEqual(notes);
  });

  test.each<any>([
    [{ id: 'caviar' }, 404, 'item_not_found', /not on this store's menu/],
    [{ id: 'pizza', size: 'Huge' }, 422, 'invalid_size', 'Pizza does not come in Huge.'],
    ...[0, -1, 100, 1.5, '2', true, null].map((quantity) => [
      { id: 'sub', quantity },
      400,
      'invalid_request',
      /quantity/,
    ]),
    [{ quantity: 1 }, 400, 'invalid_request', /id/],
    [pizza({ Sauce: picks('Red') }), 422, 'invalid_option', 'Pizza has no choice of Sauce.'],
    [pizza({ Toppings: picks('Gold') }), 422, 'invalid_option', 'Gold is not offered with Pizza.'],
    [pizza({ Toppings: picks('Onion', 'Onion') }), 422, 'invalid_option', 'Onion can be chosen only once.'],
    [
      pizza({ Toppings: picks('Onion'), Left: picks('Onion') }),
      422,
      'invalid_option',
      'Onion can be chosen only once.',
    ],
    [pizza({ Toppings: [{ name: 'Onion', level: 'triple' }] }), 400, 'invalid_request', /level.*double/],
    [
      pizza({ Toppings: picks('Onion', 'Olive'), Left: picks('Pepperoni') }),
      422,
      'option_limit',
      'You can only select up to 2 items from Toppings',
    ],
    [{ id: 'wrap', options: {} }, 422, 'option_required', 'Please choose at least 1 from Bread for Wrap.'],
    [{ id: 'wrap', options: { Bread: picks('Wheat', 'Lettuce') } }, 422, 'option_limit', /up to 1 items from Bread/],
    [
      { id: 'wrap', size: 'Full', options: { Bread: picks('Lettuce') } },
      422,
      'invalid_option',
      'Lettuce is not offered with Full Wrap.',
    ],
    [
      { id: 'wrap', options: { Bread: [{ name: 'Wheat', level: 'double' }] } },
      422,
      'invalid_option',
      'Wheat cannot be doubled.',
    ],
    [{ id: 'sub', notes: 'x'.repeat(201) }, 422, 'notes_too_long', /200 characters/],
    [{ id: 'cake', quantity: 2 }, 422, 'invalid_quantity', 'Please add each Cake by itself.'],
    [{ id: 'omelet' }, 422, 'item_unavailable', /Omelet is only served/],
    [{ id: 'cider', quantity: 4 }, 422, 'low_stock', 'Sorry, we only have 3 Cider left'],
    [{ id: 'meal' }, 422, 'invalid_combo', /Meal Deal is a combo/],
  ])('refuses %j and leaves the cart as it was', async (item, status, error, message) => {
    const cart = await fillCart(shop);
    expectRefusal(await shop.post(`/orders/${cart.id}/items`, item), status, error, message);
    expect(await readOrder(shop, cart)).toEqual(cart);
  });

  test("follows the store's own rules for notes, filters and sold-out marks", async () => {
    const store = await addStore(shop, { allow_notes: false, filters: [] });
    await markSoldOut(shop.services, SYSTEM, store, { kind: 'item', id: 'soda', sold_out: true });
    await markSoldOut(shop.services, SYSTEM, store, { kind: 'option', id: 'Onion', sold_out: true });
    const { id } = await fillCart(shop, { store });
    const add = (item) => shop.post(`/orders/${id}/items`, item);
    expectRefusal(await add({ id: 'sub', notes: 'Toasted' }), 422, 'notes_not_allowed');
    expectRefusal(await add({ id: 'beer' }), 404, 'item_not_found');
    expectRefusal(await add({ id: 'soda' }), 422, 'sold_out', 'Sorry, Soda is sold out');
    expectRefusal(await add(pizza({ Left: picks('Onion') })), 422, 'sold_out', 'Sorry, Onion is sold out');
  });

  test('counts stock over all lines and combos', async () => {
    const { id } = await fillCart(shop, {
      items: [{ id: 'cider' }],
      combos: [{ id: 'pair', slots: [{ id: 'cider' }, { id: 'cider' }] }],
    });
    expectRefusal(await shop.post(`/orders/${id}/items`, { id: 'cider' }), 422, 'low_stock');
  });

  test('stops at 100 lines', async () => {
    const cart = await fillCart(shop, { items: Array(99).fill({ id: 'soda' }) });
    expectRefusal(await shop.post(`/orders/${cart.id}/combos`, MEAL), 422, 'too_many_lines', /100 lines/);
    expect((await shop.post(`/orders/${cart.id}/items`, { id: 'soda' })).body.items).toHaveLength(100);
    expectRefusal(await shop.post(`/orders/${cart.id}/items`, { id: 'soda' }), 422, 'too_many_lines');
  });
});

describe('changing a line', () => {
  test('keeps its place, its id and whatever is left out', async () => {
    const cart = await fillCart(shop, {
      items: [pizza({ Toppings: picks('Pepperoni') }, { notes: 'Crisp' }), { id: 'sub' }],
    });
    const [line] = cart.items;
    const { body } = await shop.post(`/orders/${cart.id}/items/${line.id}`, {
      id: 'pizza',
      size: 'Small',
      quantity: 3,
    });
    expect(body.items).toMatchObject([
      { id: line.id, notes: 'Crisp', price: 11, total_price: 33 },
      { menuitem: 'sub' },
    ]);
  });

  test('does not turn it into another item, or drop a pick unasked', async () => {
    const cart = await fillCart(shop, { items: [{ id: 'wrap', options: { Bread: picks('Lettuce') } }] });
    const path = `/orders/${cart.id}/items/${cart.items[0].id}`;
    expectRefusal(await shop.post(path, { id: 'sub' }), 422, 'other_item');
    expectRefusal(await shop.post(path, { size: 'Full' }), 422, 'invalid_option', /Lettuce/);
  });

  test('removes it once', async () => {
    const cart = await fillCart(shop);
    const path = `/orders/${cart.id}/items/${cart.items[0].id}`;
    expect((await shop.delete(path)).body).toMatchObject({ items: [], total_amount: 0 });
    expectRefusal(await shop.delete(path), 404, 'line_not_found');
    expectRefusal(await shop.post(path, { quantity: 2 }), 404, 'line_not_found');
  });

  test('lets a diner step down towards what is left', async () => {
    const cart = await fillCart(shop, { items: [{ id: 'cider', quantity: 3 }] });
    await saveMenu(shop.services, [testItem({ id: 'cider', name: 'Cider', stock: 1 })]);
    const step = async (quantity) =>
      (await shop.post(`/orders/${cart.id}/items/${cart.items[0].id}`, { quantity })).body;
    expect((await step(2)).items[0]).toMatchObject({ quantity: 2, problem: { error: 'low_stock' } });
    expect((await step(1)).items[0].problem).toBeUndefined();
  });

  test('a line that has left the menu is named, blocks only the submit, and can be removed', async () => {
    const cart = await fillCart(shop);
    const [{ id: line_id }] = cart.items;
    await saveMenu(shop.services, [testItem()]);
    const { body } = await shop.post(`/orders/${cart.id}/items`, { id: 'soda' });
    const problem = { error: 'item_gone', display_message: 'Sorry, Sub is no longer on the menu' };
    expect(body).toMatchObject({ subtotal: 2, items: [{ name: 'Sub', problem }, { name: 'Soda' }] });
    expect((await submitCart(shop, body)).body).toEqual({ ...problem, line_id });
    expect((await submitCart(shop, (await shop.delete(`/orders/${cart.id}/items/${line_id}`)).body)).status).toBe(200);
  });
});

describe('a combo', () => {
  test('costs its own price plus upcharges and options, and is edited and removed whole', async () => {
    const slots = [pizza({ Toppings: picks('Pepperoni') }, { notes: 'Crisp' }), { id: 'cider' }];
    const cart = await fillCart(shop, { items: [], combos: [{ id: 'meal', slots }] });
    const [{ id: combo_id }] = cart.combos;
    expect(cart).toMatchObject({
      subtotal: 13,
      combos: [{ name: 'Meal Deal', combo_item_id: 'meal', total_price: 13 }],
      items: [
        { combo_id, size: 'Small', notes: 'Crisp', price: 1 },
        { combo_id, price: 1 },
      ],
    });

    const linePath = `/orders/${cart.id}/items/${cart.items[0].id}`;
    expectRefusal(await shop.delete(linePath), 422, 'part_of_combo');
    expectRefusal(await shop.post(linePath, { quantity: 5 }), 422, 'part_of_combo');
    const path = `/orders/${cart.id}/combos/${combo_id}`;
    expect((await shop.post(path, MEAL)).body).toMatchObject({ subtotal: 11, combos: [{ id: combo_id }] });
    expect((await shop.delete(path)).body).toMatchObject({ items: [], combos: [] });
    expectRefusal(await shop.delete(path), 404, 'line_not_found');
  });

  test('fills a slot as often as its qty says', async () => {
    const cart = await fillCart(shop, {
      items: [],
      combos: [{ id: 'pair', slots: [{ id: 'soda' }, { id: 'cider' }] }],
    });
    expect(cart).toMatchObject({ subtotal: 4, items: [{ name: 'Soda' }, { name: 'Cider' }] });
  });

  test.each<any>([
    [{ id: 'pair', slots: [{ id: 'soda' }] }, 'invalid_combo', 'Please choose your Drink for Two Drinks.'],
    [{ id: 'pair', slots: [{ id: 'soda', quantity: 2 }] }, 'invalid_combo', /is one item/],
    [{ id: 'pair', slots: Array(3).fill({ id: 'soda' }) }, 'invalid_combo', 'Two Drinks comes with 2 items.'],
    [
      { id: 'meal', slots: [{ id: 'soda' }, { id: 'sub' }] },
      'invalid_combo',
      'Soda is not a choice of Main in Meal Deal.',
    ],
    [
      { id: 'meal', slots: [{ id: 'pizza', size: 'Large' }, { id: 'soda' }] },
      'invalid_combo',
      /Large Pizza is not a choice/,
    ],
    [{ id: 'meal', slots: [pizza({ Toppings: picks('Gold') }), { id: 'soda' }] }, 'invalid_option', /Gold/],
    [{ id: 'sub', slots: [] }, 'invalid_combo', 'Sub is not a combo.'],
    [{ ...MEAL, quantity: 2 }, 'invalid_quantity', /each Meal Deal/],
  ])('is refused as %j', async (combo, error, message) => {
    const { id } = await fillCart(shop);
    expectRefusal(await shop.post(`/orders/${id}/combos`, combo), 422, error, message);
  });
});
