import { describe, expect, test } from 'vitest';
import { countItems, previewOrder } from '../../src/domain/ordering/cart-edits.ts';
import {
  cartProblem,
  cleanTip,
  fieldAnswers,
  holdsWantedTip,
  paymentDetails,
} from '../../src/domain/ordering/checkout-form.ts';
import {
  paymentTypeOf,
  prefill,
  submitBlocker,
  tipChoiceOf,
  tipEdit,
} from '../../src/domain/ordering/checkout-form.ts';

const tips = { allowed: true, allowed_payment_types: ['cc'], percents: [10, 15], default_percent: 15 };
const CONTACT = { fullName: ' Test Diner ', phone: '(617) 555-0123', email: ' diner@example.com ' };

const order = ({ types = ['pip', 'cc'], store = {}, ...changes }: any = {}) => ({
  type: 'takeout',
  ordering_for: 'now',
  is_possible_submit: true,
  items: [{ id: 'line', quantity: 1 }],
  combos: [],
  subtotal: 20,
  tip: 0,
  restaurant: { accepting_orders: true, fields: [], ...store },
  checkout_behaviors: { allowed_payment_types: types, tips },
  ...changes,
});

test.each([
  [['pip', 'cc'], undefined, 'cc'],
  [['pip', 'cc'], 'pip', 'pip'],
  [['pip'], 'cc', 'pip'],
  [[], 'cc', undefined],
])('allowed %j and chosen %s pays by %s', (types, paymentType: any, expected) => {
  expect(paymentTypeOf(order({ types }), { paymentType })).toBe(expected);
});

describe('the tip', () => {
  test.each([
    [{}, { percent: 15 }],
    [{ tipSelection: '10', tip: '3' }, { percent: 10 }],
    [{ tipSelection: 'custom', tip: '3.25' }, { amount: 3.25 }],
    [{ tipSelection: 'custom', tip: '.' }, undefined],
    [{ tipSelection: '0' }, undefined],
    [{ paymentType: 'pip', tipSelection: '10' }, undefined],
  ])('of the form %j is %j', (form: any, tip) => {
    expect(tipEdit(order(), form)).toEqual(tip ? { kind: 'setTip', tip } : { kind: 'removeTip' });
  });

  test('is not sent again when the order holds it, and a percent never passes for an amount', () => {
    const tipped = order({ tip: 3, tip_percent: 15 });
    expect(holdsWantedTip(tipped, {})).toBe(true);
    expect(holdsWantedTip(tipped, { tipSelection: 'custom', tip: '3' })).toBe(false);
    expect(holdsWantedTip(tipped, { tipSelection: '0' })).toBe(false);
  });

  test('that another device gave is shown as it is, until the diner chooses here', () => {
    expect(tipChoiceOf(order({ tip: 2 }), {})).toEqual({ tipSelection: 'custom', tip: '2.00' });
    expect(tipChoiceOf(order({ tip: 2 }), { tipSelection: '0' }).tipSelection).toBe('0');
  });

  test.each([
    ['3.456', '3.45'],
    ['$ 4', '4'],
    ['2,5', '2.5'],
    ['-3', '3'],
    ['1.2.3', '1.2'],
    ['1,000', '50.00'],
    ['none', ''],
  ])('typed as %s reads %s', (typed, kept) => {
    expect(cleanTip(typed, 50)).toBe(kept);
  });
});

test.each([
  [{ store: { accepting_orders: false, offline_message: 'Back soon.' } }, true, 'Back soon.'],
  [{}, false, 'Please select an order time.'],
  [{ items: [] }, true, 'Please add items to your order.'],
  [{ ordering_for: 'later' }, true, 'Please select a date and time for your order.'],
  [{ type: 'delivery' }, true, 'Please enter your delivery address.'],
  [{ types: [] }, true, 'No payment types available for this order.'],
  [{}, true, undefined],
])('the cart %j with basics confirmed %s is held back by %s', (changes, confirmed, message) => {
  expect(cartProblem(order(changes), {}, confirmed)?.display_message).toBe(message);
});

test('a disabled Place Order always names what is missing', () => {
  const cart = { order: order(), pending: false, basicsConfirmed: true };
  expect(submitBlocker(cart, {})).toBe('Enter your full name to continue.');
  expect(submitBlocker(cart, { ...CONTACT, phone: '617' })).toBe('Enter your phone number to continue.');
  expect(submitBlocker(cart, { ...CONTACT, email: 'diner' })).toBe('Enter your email to continue.');
  expect(submitBlocker({ ...cart, pending: true }, CONTACT)).toBe('Updating your total ...');
  expect(submitBlocker(cart, CONTACT)).toBe('Update your tip to continue.');
  expect(submitBlocker(cart, { ...CONTACT, tipSelection: '0' })).toBeUndefined();
  expect(paymentDetails(cart.order, CONTACT).contact).toMatchObject({
    fullName: 'Test Diner',
    email: 'diner@example.com',
  });
});

test('a newer profile replaces what the older one filled in, and nothing that was typed', () => {
  const older: any = { name: 'Test Member', phones: ['6175550199'], email: 'member@example.com' };
  const newer = { ...older, name: 'New Name', phones: ['6175550100'] };
  const form = { ...prefill({}, older), fullName: 'For a friend' };
  expect(prefill(form, newer, older)).toEqual({
    fullName: 'For a friend',
    phone: '(617) 555-0100',
    email: older.email,
  });
  expect(prefill(form, { ...older, phones: [] }, older).phone).toBeUndefined();
});

test('a profile never refills a field that the diner emptied', () => {
  const profile: any = { name: 'Test Member', phones: ['6175550199'], email: 'member@example.com' };
  expect(prefill({ email: '' }, profile)).toEqual({ fullName: 'Test Member', phone: '(617) 555-0199', email: '' });
});

test("only this order type's questions are answered, and an emptied default stays empty", () => {
  const fields = [
    { form_name: 'car', order_type: 'takeout', default_option: 'Sedan' },
    { form_name: 'cutlery', order_type: 'both', default_option: 'No' },
    { form_name: 'gate', order_type: 'delivery' },
  ];
  const form = { fields: { car: ' ', gate: '12' } };
  expect(fieldAnswers(order({ store: { fields } }), form)).toEqual({ car: '', cutlery: 'No' });
});

test('waiting edits change quantities and the count, and never an amount', () => {
  const items = [
    { id: 'line', quantity: 1, total_price: 9 },
    { id: 'part', quantity: 1, combo_id: 'meal' },
  ];
  const held = order({ items, combos: [{ id: 'meal' }] });
  const queue: any[] = [
    { kind: 'updateItem', lineId: 'line', choices: { quantity: 3 } },
    { kind: 'removeCombo', comboId: 'meal' },
    { kind: 'addItem', item: { quantity: 2 } },
  ];
  expect(previewOrder(held, queue)).toMatchObject({
    items: [{ quantity: 3, total_price: 9 }],
    combos: [],
    subtotal: 20,
  });
  expect([countItems(held), countItems(held, queue)]).toEqual([2, 5]);
});
