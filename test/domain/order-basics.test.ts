import { expect, test } from 'vitest';
import { agreesToOrder } from '../../src/domain/ordering/cart-edits.ts';
import {
  basicsFault,
  basicsOf,
  basicsRequest,
  correctedAddress,
  DEFAULT_BASICS,
} from '../../src/domain/ordering/order-basics.ts';
import { describeRefusal, differsFromOrder, fitToDays, handoffLabel } from '../../src/domain/ordering/order-basics.ts';
import { resumeBasics, savedAddress, withHandoff } from '../../src/domain/ordering/order-basics.ts';
import { Refusal } from '../../src/domain/refusal.ts';

const STORE: any = { accepting_orders: true, takeout: true, delivery: true, curbside: { en: false } };
const NOW: any = {
  type: 'takeout',
  curbside: 'false',
  ordering_for: 'now',
  is_possible_submit: true,
  restaurant: STORE,
};
const LATER = { ordering_for: 'later', order_date: '2027-01-14', eta: '9:30 AM' };
const DELIVERY = { ...NOW, ...LATER, type: 'delivery', address: '12 Elm St', zip: '02116' };

test("the order types take the store's labels, or the usual ones", () => {
  const labels = (store) => (['takeout', 'curbside', 'delivery'] as const).map((type) => handoffLabel(store, type));
  expect(labels(STORE)).toEqual(['Takeout', 'Drive-through', 'Delivery']);
  const named = { takeout_label: 'Counter', delivery_label: 'To your door', curbside: { label_text: 'Curb' } };
  expect(labels(named)).toEqual(['Counter', 'Curb', 'To your door']);
});

test('a chosen time survives a move to the curb, but not to delivery', () => {
  const basics = basicsOf({ ...NOW, ...LATER });
  expect([withHandoff(basics, 'curbside').eta, withHandoff(basics, 'delivery').eta]).toEqual(['9:30 AM', '']);
});

test('a stored choice is taken up only while the store offers it', () => {
  expect(resumeBasics(NOW, { orderType: 'delivery' }).orderType).toBe('delivery');
  expect(resumeBasics(NOW, { curbside: 'true' }).curbside).toBe('false');
});

test('an order that cannot be made now starts as one for later, unless it is being paid for', () => {
  const closed = { ...NOW, is_possible_submit: false };
  expect([resumeBasics(closed).orderingFor, basicsFault(closed)]).toEqual([
    'later',
    'This time is no longer available.',
  ]);
  const paying = { ...closed, payment_pending: true };
  expect([resumeBasics(paying).orderingFor, basicsFault(paying)]).toEqual(['now', undefined]);
});

test.each([
  [{}, false],
  [{ orderType: 'takeout' }, true],
  [{ orderingFor: 'now' }, true],
  [{ orderDate: '2027-01-15' }, true],
  [{ eta: '9:45 AM' }, true],
  [{ primaryAddress: '14 Elm St 02116' }, true],
  [{ zip: '' }, true],
])('checkout data with %j counts as changed: %s', (changes: any, changed) => {
  expect(differsFromOrder({ ...basicsOf(DELIVERY), ...changes }, DELIVERY)).toBe(changed);
});

test('a time that the store cannot serve moves to the first free day', () => {
  const days = [
    { date: '2027-01-14', available: false },
    { date: '2027-01-15', available: true },
  ];
  const moved = { orderingFor: 'later', orderDate: '2027-01-15', eta: '' };
  expect(fitToDays(DEFAULT_BASICS, { asap: { available: false }, days })).toMatchObject(moved);
  expect(fitToDays(basicsOf(DELIVERY), { asap: { available: true }, days })).toMatchObject(moved);
  expect(fitToDays(DEFAULT_BASICS, { asap: { available: true }, days })).toBe(DEFAULT_BASICS);
});

test('the address is sent with a delivery only', () => {
  const basics = { ...basicsOf(DELIVERY), secondaryAddress: ' Apt 4 ' };
  expect(basicsRequest(basics).customer_address).toEqual({
    address: '12 Elm St',
    address_line_2: 'Apt 4',
    zip: '02116',
  });
  expect(basicsRequest(withHandoff(basics, 'takeout')).customer_address).toBeUndefined();
});

test('an address is corrected only for a wrong zip, and only from a whole answer', () => {
  const check = (error, location): any => ({ error, delivery_data: { location } });
  const location = { house: '12', street: 'Elm St', uzip: '02116' };
  expect(correctedAddress(check('Please Check Zip Code.', location))).toBe('12 Elm St 02116');
  expect(correctedAddress({ ...check('Did you mean 02116?', location), code: 'check_zip' })).toBe('12 Elm St 02116');
  expect(correctedAddress(check('Too far.', location))).toBeUndefined();
  expect(correctedAddress(check('check zip code', { ...location, house: '' }))).toBeUndefined();
});

test('a field error shows under the name of its field', () => {
  const refusal = new Refusal(422, 'invalid', 'No.', { field_errors: { order_date: 'is in the past' } });
  expect(describeRefusal(refusal)).toBe('Order date: is in the past');
});

test.each([
  [{ address: '5 Elm St', zip: '02116' }, '5 Elm St 02116'],
  [{ address: '5 Elm St, Boston 02116', zip: '02116' }, '5 Elm St, Boston 02116'],
  [{ address: '', zip: '02116' }, undefined],
])("a member's address %j is offered as %s", (address, offered) => {
  expect(savedAddress({ addresses: [address] })).toBe(offered);
});

test('only the takeout for now that an order has, and that can be served, is agreed to without the server', () => {
  const agrees = (order, changes = {}) => agreesToOrder(basicsRequest({ ...basicsOf(order), ...changes }), order);
  expect(agrees(NOW)).toBe(true);
  const others = [
    agrees(NOW, { curbside: 'true' }),
    agrees(NOW, { orderingFor: 'later' }),
    agrees({ ...NOW, is_possible_submit: false }),
    agrees({ ...NOW, ...LATER }),
    agrees({ ...DELIVERY, ordering_for: 'now' }),
  ];
  expect(others).not.toContain(true);
});
