import { beforeEach, describe, expect, test } from 'vitest';
import { fillCart, placeCart, submitCart } from '../../support/carts.ts';
import { everyDay, seedCatalog } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { addStore, expectRefusal, NOON, readOrder } from './order-desk.ts';

const shop = await openShop({ now: NOON });
await seedCatalog(shop.services);
const daytime = await addStore(shop, {
  hours: everyDay('06:00-23:00'),
  lead_minutes: 30,
  closed_dates: ['2027-01-20'],
});
beforeEach(() => setClock(NOON));

const seconds = (moment) => Date.parse(moment) / 1000;
const setBasics = ({ id }, basics) => shop.post(`/orders/${id}`, basics);
const check = async ({ id }, address) => (await shop.post(`/orders/${id}/delivery_address`, address)).body;
const later = (order_date, eta) => ({ ordering_for: 'later', order_date, eta });
const DELIVERY = { type: 'delivery', customer_address: { address: '9 Elm St', zip: '02116' } };

describe('the order type', () => {
  test.each([
    [{}, { type: 'takeout', curbside: 'false', ordering_for: 'now' }],
    [
      { takeout: false, curbside: { en: false } },
      { type: 'delivery', curbside: 'false' },
    ],
    [{ takeout: false }, { type: 'delivery', curbside: 'false' }],
    [
      { takeout: false, delivery: false },
      { type: 'takeout', curbside: 'true' },
    ],
  ])('of a new cart at a store with %j', async (settings, expected) => {
    expect(await fillCart(shop, { store: await addStore(shop, settings), items: [] })).toMatchObject(expected);
  });

  test.each([
    [{ type: 'pickup' }, { type: 'takeout', curbside: 'false' }],
    [
      { type: 'pickup', curbside: 'true' },
      { type: 'takeout', curbside: 'true' },
    ],
    [{ curbside: true }, { curbside: 'true' }],
    [
      { type: 'delivery', curbside: 'true' },
      { type: 'delivery', curbside: 'false' },
    ],
    [
      { type: 'takeout', ordering_for: 'now', order_date: '', eta: '', customer_address: '', curbside: 'false' },
      { ordering_for: 'now' },
    ],
    [{ order_date: null, eta: null, customer_address: null }, { ordering_for: 'now' }],
    [{}, { type: 'takeout' }],
  ])('is read from %j', async (basics, expected) => {
    expect(await fillCart(shop, { basics })).toMatchObject(expected);
  });

  test('may be curbside at a store with no counter', async () => {
    const store = await addStore(shop, { takeout: false, delivery: false });
    expect((await shop.get(`/restaurants/${store}/allowed_order_time?type=pickup`)).body.times[0]).toBe(12 * 60 + 30);
    expect((await placeCart(shop, { store, basics: later('2027-01-15', '12:30 PM') })).order.curbside).toBe('true');
  });

  test('has to be one that the store offers, also at submit', async () => {
    const store = await addStore(shop);
    const delivered = await fillCart(shop, { store, basics: DELIVERY });
    await addStore(shop, { id: store, delivery: false, curbside: { en: false } });
    expectRefusal(await submitCart(shop, delivered), 409, 'type_not_offered', 'This store does not offer delivery.');
    const cart = await fillCart(shop, { store });
    expectRefusal(await setBasics(cart, DELIVERY), 422, 'type_not_offered');
    expectRefusal(await setBasics(cart, { curbside: 'true' }), 422, 'type_not_offered', /curbside/);
    expectRefusal(await setBasics(cart, { type: 'drone' }), 400, 'invalid_request', /takeout, pickup, delivery/);
    expect(await check(cart, DELIVERY.customer_address)).toEqual({
      error: 'This store does not offer delivery.',
      code: 'type_not_offered',
    });
  });
});

describe('the order time', () => {
  test('for now is accepted until closing and may be due after it', async () => {
    setClock('2027-01-15T22:37:00-05:00');
    const cart = await fillCart(shop, { store: daytime });
    expect((await placeCart(shop, { store: daytime })).order.due_timestamp).toBe(seconds('2027-01-15T23:07:00-05:00'));
    setClock('2027-01-15T23:01:00-05:00');
    expect((await readOrder(shop, cart)).is_possible_submit).toBe(false);
    expectRefusal(await submitCart(shop, cart), 409, 'no_order_time', 'Please select an order time.');
  });

  test('decides the menu: breakfast can be ordered at night for 8:00, and is refused by name for 13:00', async () => {
    setClock('2027-01-15T22:00:00-05:00');
    const breakfast = { store: daytime, basics: later('2027-01-16', '8:00 AM'), items: [{ id: 'omelet' }] };
    expect((await placeCart(shop, breakfast)).order).toMatchObject({
      ...later('2027-01-16', '8:00 AM'),
      time: 480,
      due_timestamp: seconds('2027-01-16T08:00:00-05:00'),
    });
    const { body: lunch } = await setBasics(await fillCart(shop, breakfast), { eta: '13:00' });
    expect(lunch).toMatchObject({ eta: '1:00 PM', items: [{ problem: { error: 'item_unavailable' } }] });
    expectRefusal(await submitCart(shop, lunch), 409, 'item_unavailable', /Omelet/);
  });

  test('has to be within the sale hours of alcohol', async () => {
    const store = await addStore(shop, { sale_hours: { alcohol: everyDay('08:00-21:00') } });
    const cart = await fillCart(shop, { store, items: [{ id: 'beer' }] });
    setClock('2027-01-15T20:50:00-05:00');
    expectRefusal(await submitCart(shop, cart), 409, 'outside_sale_hours', /Beer/);
  });

  test('is cleared by a new date, and by now', async () => {
    const cart = await fillCart(shop, { basics: later('2027-02-13', '9:30 AM') });
    const { body: dated } = await setBasics(cart, { order_date: '2027-01-17' });
    expect([dated.order_date, dated.eta]).toEqual(['2027-01-17', undefined]);
    expectRefusal(await submitCart(shop, dated), 409, 'no_order_time', 'Please select a date and time for your order.');
    expect((await setBasics(cart, { ordering_for: 'now' })).body.order_date).toBeUndefined();
  });

  test.each([
    ['2027-01-15', '12:15 PM', 'time_unavailable'],
    ['2027-01-16', '6:15 AM', 'time_unavailable'],
    ['2027-01-16', '9:10 AM', 'time_unavailable'],
    ['2027-01-16', '11:15 PM', 'time_unavailable'],
    ['2027-01-20', '9:00 AM', 'time_unavailable'],
    ['2027-01-14', undefined, 'time_unavailable'],
    ['2027-02-14', '9:00 AM', 'time_unavailable'],
    ['2027-02-30', '9:00 AM', 'invalid_date'],
    ['01/16/2027', '9:00 AM', 'invalid_date'],
    ['2027-01-16', 'noonish', 'invalid_time'],
  ])('%s at %s is refused', async (date, eta, error) => {
    expectRefusal(await setBasics(await fillCart(shop, { store: daytime }), later(date, eta)), 422, error);
  });

  test('that has come too close while the diner waited is refused by name', async () => {
    const cart = await fillCart(shop, { store: daytime, basics: later('2027-01-15', '12:30 PM') });
    setClock('2027-01-15T12:01:00-05:00');
    expectRefusal(await submitCart(shop, cart), 409, 'time_unavailable', /12:30 PM/);
  });
});

describe('a delivery address', () => {
  test('has its zip and house number told apart', async () => {
    const cart = await fillCart(shop, { store: await addStore(shop, { delivery_zips: ['04101'], delivery_fee: 3 }) });
    expect(await check(cart, { address: '12345 Main St, Portland ME 04101-1234' })).toMatchObject({
      error: null,
      delivery_data: { fee: 3, location: { house: '12345', uzip: '04101' } },
    });
    expect((await setBasics(cart, { type: 'delivery' })).body).toMatchObject({ zip: '04101', total_amount: 13 });
  });

  test.each([
    { address: '9 Elm St', address_line_2: 'Apt 4', zip: '02116' },
    { address: '9 Elm St 02116', address_line_2: 'Apt 4', zip: '02116-1234' },
    { address: '9 Elm St, 02116', address2: 'Apt 4' },
  ])('reaches the placed order from %j', async (customer_address) => {
    const { order } = await placeCart(shop, { basics: { type: 'delivery', customer_address } });
    expect(order).toMatchObject({
      address: '9 Elm St',
      address2: 'Apt 4',
      zip: '02116',
      location: { formatted_address: '9 Elm St, Apt 4 02116' },
    });
  });

  test.each([
    [{}, 'Address and Zip are required'],
    [{ address: '12345 Main St' }, 'The address must contain a zip code.'],
    [{ address: '9 E', zip: '02116' }, 'We need a street address to deliver.'],
    [{ address: 'x'.repeat(101), zip: '02116' }, 'Address must be less than 100 characters'],
    [{ address: '9 Elm St, Portland ME', zip: '04101' }, 'Sorry, this store does not deliver to 04101.'],
    [{ address: '9 Elm St 04101', zip: '02116' }, 'Sorry, this store does not deliver to 04101.'],
  ])('%j fails, and takes the place of one that passed', async (address, message) => {
    const cart = await fillCart(shop, { basics: DELIVERY });
    expect((await setBasics(cart, { customer_address: address })).body.display_message).toBe(message);
    expect((await check(cart, address)).error).toBe(message);
    expect((await submitCart(shop, cart)).body.display_message).toBe(message);
  });

  test.each([
    ['PO Box 88', 'A driver cannot reach a mailbox.'],
    ['P.O. Box 10204, Boston, MA', 'A driver cannot reach a mailbox.'],
    ['RR 2 Box 15', 'A driver cannot reach a mailbox.'],
    ['PMB 12, Boston MA', 'A driver cannot reach a mailbox.'],
    ['General Delivery', 'A driver cannot reach a mailbox.'],
    ['Boston', 'We need a street address'],
    ['South Boston, Massachusetts, USA', 'We need a street address'],
    ['Apt 4, Boston MA', 'We need a street address'],
    ['1422, Boston', 'We need a street address'],
    ['9 Elm St Portland ME', 'The zip code 02116 is not in Portland, ME.'],
    ['9 Elm St, Worcester, Apt 4', 'The zip code 02116 is not in Worcester.'],
    [
      '9 Elm St, Chicago',
      'The zip code 02116 is not in Chicago. Please check the address, or give Boston as the town.',
    ],
    ['9 Elm St, Boston NH', 'The zip code 02116 is not in Boston, NH.'],
    ['9 Elm St, NH', 'The zip code 02116 is not in NH.'],
  ])('%j in 02116 is refused', async (address, message) => {
    const verdict = await check(await fillCart(shop, { items: [] }), { address, zip: '02116' });
    expect(verdict).toMatchObject({ code: 'invalid_address', error: expect.stringContaining(message) });
  });

  test.each([
    '9 Elm St, Boston MA 02116, Apt 10204',
    '9 Elm St 02116, gate code 12345',
    '9 Elm St, Boston MA 02116, buzzer 40112',
    'Building 32, MIT, Cambridge MA',
    '9 Elm St, Rear Unit',
    '9 Elm St, PO Box 88',
    '1 Post Office Square',
    '12 Box Elder Rd',
    'One Boston Place',
    'Broadway',
    'Logan Airport, Boston',
    '12 Portland St',
    '12 Old Salem NE',
    '9 Elm St, Madison Ct',
    '40 Route 9 West',
    '9 Elm St, Chinatown',
    '9 Elm St, Roxbury MA',
    '9 Elm St, 2ND FL',
    '9 Elm St, please call me',
  ])('%j in 02116 passes', async (address) => {
    const verdict = await check(await fillCart(shop, { items: [] }), { address, zip: '02116' });
    expect(verdict).toMatchObject({ error: null, delivery_data: { location: { uzip: '02116' } } });
  });

  test('in LA is not taken for one in Louisiana', async () => {
    const cart = await fillCart(shop, { store: await addStore(shop, { delivery_zips: ['90012'] }) });
    expect((await check(cart, { address: '9 Elm St, LA 90012' })).error).toBeNull();
  });

  test("in a town that is not its zip's gets that town's zip in the zone as a correction", async () => {
    const cart = await fillCart(shop, { store: await addStore(shop, { delivery_zips: ['02116', '01608'] }) });
    const { error } = await check(cart, { address: '9 Elm St, Worcester MA 02116' });
    expect(error).toBe('Please check zip code 02116. Did you mean 01608?');
  });

  test('with a slip in its zip gets a correction, which counts only once it is sent back', async () => {
    const cart = await fillCart(shop, { basics: { type: 'delivery' } });
    const { error, delivery_data } = await check(cart, { address: '9 Elm St, Boston MA', zip: '20116' });
    expect(error).toBe('Please check zip code 20116. Did you mean 02116?');
    const { house, street, uzip } = delivery_data.location;
    expectRefusal(await submitCart(shop, cart), 409, 'check_zip');
    expect((await check(cart, { address: `${house} ${street}`, zip: uzip })).error).toBeNull();
    expect((await submitCart(shop, cart)).status).toBe(200);
  });

  test('is required, and has to be in the zone as it is at submit', async () => {
    expectRefusal(
      await submitCart(shop, await fillCart(shop, { basics: { type: 'delivery' } })),
      409,
      'no_address',
      'Please enter your delivery address.',
    );
    const store = await addStore(shop);
    const cart = await fillCart(shop, { store, basics: DELIVERY });
    await addStore(shop, { id: store, delivery_zips: ['02115'] });
    expectRefusal(await submitCart(shop, cart), 409, 'outside_zone', /02116/);
  });

  test('gets no alcohol by default', async () => {
    const { body } = await setBasics(await fillCart(shop, { items: [{ id: 'beer' }] }), DELIVERY);
    expectRefusal(await submitCart(shop, body), 409, 'not_deliverable', 'Sorry, Beer cannot be delivered');
  });
});

describe("a delivery provider's fee", () => {
  async function quotedBeforeRise() {
    const dsp = { name: 'Swift Couriers', quote_minutes: 10 };
    const store = await addStore(shop, { dsp, delivery_fee: 4 });
    const cart = await fillCart(shop, { store, basics: DELIVERY });
    await addStore(shop, { id: store, dsp, delivery_fee: 6 });
    return cart;
  }

  test('holds until its quote expires', async () => {
    const cart = await quotedBeforeRise();
    expect(cart).toMatchObject({ delivery_type: 'dsp', dsp: 'Swift Couriers', delivery_exp_display: '12:10 PM' });
    setClock('2027-01-15T12:09:59-05:00');
    expect((await submitCart(shop, cart, { expected_total: 14 })).status).toBe(200);
  });

  test('is then quoted afresh, and has to be agreed to', async () => {
    const cart = await quotedBeforeRise();
    setClock('2027-01-15T12:10:00-05:00');
    expectRefusal(await submitCart(shop, cart), 409, 'total_changed', /\$16\.00/);
    const renewed = { delivery_fee: 6, delivery_exp_display: '12:20 PM' };
    expect(await readOrder(shop, cart)).toMatchObject(renewed);
    setClock('2027-01-15T12:15:00-05:00');
    expect(await readOrder(shop, cart)).toMatchObject(renewed);
  });

  test('is quoted afresh for another address', async () => {
    const { body } = await setBasics(await quotedBeforeRise(), { customer_address: '1 Oak St 02115' });
    expect(body.delivery_fee).toBe(6);
  });
});

test("a check alone leaves the cart's address as it is, whatever the verdict", async () => {
  const cart = (await setBasics(await fillCart(shop), DELIVERY)).body;
  const checkOnly = async (zip) =>
    (await shop.post(`/orders/${cart.id}/delivery_address?check_only=true`, { address: '1 Oak St', zip })).body;
  expect(await checkOnly('02116')).toMatchObject({ error: null, delivery_data: { location: { street: 'Oak St' } } });
  expect(await checkOnly('04101')).toMatchObject({ code: 'outside_zone' });
  expect((await shop.get(`/orders/${cart.id}`)).body).toMatchObject({ address: '9 Elm St', version: cart.version });
});
