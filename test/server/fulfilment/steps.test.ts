import { beforeEach, expect, test } from 'vitest';
import { laneOf } from '../../../src/domain/fulfilment/tickets.ts';
import { fillCart, placeCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { hireStaff } from '../../support/staff.ts';

const NOON = '2027-01-13T17:00:00Z';
const shop = await openShop({ now: NOON });
await seedCatalog(shop.services);
const staff = await hireStaff(shop);
beforeEach(() => setClock(NOON));

const DELIVERY = { type: 'delivery', customer_address: { address: '5 Boylston Street', zip: '02116' } };
const CURBSIDE = { type: 'takeout', curbside: 'true' };
const LATER = { ordering_for: 'later', order_date: '2027-01-13', eta: '6:00 PM' };
const asDiner = ({ id, token }, action) => shop.post(`/orders/${id}/${action}?token=${token}`);
const errorOf = ({ status, body }) => [status, body.error];
const eventsOf = ({ history }) => history.map(({ event }) => event.replace('order.', ''));
const ciderLeft = async () => (await staff.get('/sold_out')).body.entries.find(({ id }) => id === 'cider').stock;

test('a takeout order passes through the kitchen, and its history says who moved it', async () => {
  const { id, token } = await placeCart(shop);
  expect(await staff.ticket(id)).toMatchObject({ acknowledged: false, order: { status_code: 'received' } });
  const ticket = await staff.advance(id, 'acknowledge', 'acknowledge', 'start', 'ready', 'complete');
  expect(eventsOf(ticket)).toEqual(['placed', 'acknowledged', 'preparing', 'ready', 'completed']);
  expect(ticket.history.at(-1).by).toBe('main@example.com');
  expect((await shop.get(`/orders/${id}?token=${token}`)).body.status_code).toBe('completed');
});

test('no step can be skipped, and only a delivery goes out', async () => {
  const takeout = await placeCart(shop);
  for (const step of ['ready', 'dispatch', 'complete', 'no_show']) {
    expect(errorOf(await staff.step(takeout.id, step))).toEqual([409, 'step_not_allowed']);
  }
  await staff.advance(takeout.id, 'start', 'ready');
  expect(errorOf(await staff.step(takeout.id, 'dispatch'))).toEqual([409, 'step_not_allowed']);

  const delivery = await placeCart(shop, { basics: DELIVERY });
  await staff.advance(delivery.id, 'start', 'ready');
  expect(errorOf(await staff.step(delivery.id, 'complete'))).toEqual([409, 'step_not_allowed']);
  expect((await staff.advance(delivery.id, 'dispatch', 'complete')).order.status_code).toBe('completed');
});

test('alcohol is handed over only with ID checked, which the history keeps', async () => {
  const { id } = await placeCart(shop, { items: [{ id: 'beer' }] });
  await staff.advance(id, 'start', 'ready');
  expect(errorOf(await staff.step(id, 'complete'))).toEqual([409, 'id_required']);
  const { body } = await staff.step(id, 'complete', { id_checked: true });
  expect(body.history.at(-1)).toMatchObject({ event: 'order.completed', id_checked: true });
});

test('a delay has to move the time forward, by a day at most', async () => {
  const { id, order } = await placeCart(shop);
  for (const seconds of [0, -60, 86_401]) {
    const reply = await staff.step(id, 'delay', { due_timestamp: order.due_timestamp + seconds });
    expect(errorOf(reply)).toEqual([422, 'invalid_time']);
  }
  const due_timestamp = order.due_timestamp + 600;
  expect((await staff.step(id, 'delay', { due_timestamp })).body.order).toMatchObject({ due_timestamp, delayed: true });
});

test('a delay that is repeated moves the time once', async () => {
  const { id, order } = await placeCart(shop);
  const delay = () => staff.step(id, 'delay', { due_timestamp: order.due_timestamp + 600 });
  const [first, repeat] = [await delay(), await delay()];
  expect([repeat.status, repeat.body]).toEqual([200, first.body]);
  expect(eventsOf(repeat.body)).toEqual(['placed', 'delayed']);
});

test("each step raises the order's version by one", async () => {
  const placed = await placeCart(shop, { basics: CURBSIDE });
  const versions = [
    (await staff.step(placed.id, 'delay', { due_timestamp: placed.order.due_timestamp + 600 })).body.order.version,
    (await asDiner(placed, 'arrival')).body.version,
    (await staff.advance(placed.id, 'start')).order.version,
    (await staff.step(placed.id, 'cancel', { reason: 'Closing.' })).body.order.version,
  ];
  expect(versions.map((version) => version - placed.order.version)).toEqual([1, 2, 3, 4]);
});

test("I'm here brings a scheduled order to the kitchen", async () => {
  const placed = await placeCart(shop, { basics: { ...CURBSIDE, ...LATER } });
  await asDiner(placed, 'arrival');
  const { tickets } = (await staff.get('/board?horizon=0')).body;
  expect(
    laneOf(
      tickets.find(({ order }) => order.id === placed.id),
      Date.now(),
    ),
  ).toBe('new');
});

test('an order for later surfaces one lead time before it is due, and again after a delay', async () => {
  const { id, order } = await placeCart(shop, { basics: LATER });
  const ticket = await staff.ticket(id);
  expect(laneOf(ticket, Date.parse('2027-01-13T22:39:59Z'))).toBe('scheduled');
  expect(laneOf(ticket, Date.parse('2027-01-13T22:40:00Z'))).toBe('new');

  setClock('2027-01-13T22:41:00Z');
  const { body } = await staff.step(id, 'delay', { due_timestamp: order.due_timestamp + 3600 });
  expect([body.order.eta, body.acknowledged, laneOf(body, Date.now())]).toEqual(['7:00 PM', false, 'scheduled']);
});

test('cancelling needs a reason and returns the stock; a no-show returns nothing', async () => {
  const cancelled = await placeCart(shop, { items: [{ id: 'cider' }] });
  const unclaimed = await placeCart(shop, { items: [{ id: 'cider' }] });
  expect(errorOf(await staff.step(cancelled.id, 'cancel', { reason: '  ' }))).toEqual([422, 'reason_required']);
  expect(await ciderLeft()).toBe(1);

  const { body } = await staff.step(cancelled.id, 'cancel', { reason: ' The oven broke. ' });
  expect(body.order).toMatchObject({ status_code: 'cancelled', cancel_reason: 'The oven broke.' });
  await staff.advance(unclaimed.id, 'start', 'ready', 'no_show');
  expect(await ciderLeft()).toBe(2);
});

test('a diner may cancel until preparing starts', async () => {
  const early = await placeCart(shop);
  await staff.advance(early.id, 'acknowledge');
  expect((await asDiner(early, 'cancel')).body.status_code).toBe('cancelled');
  expect((await asDiner(early, 'cancel')).status).toBe(200);

  const late = await placeCart(shop);
  await staff.advance(late.id, 'start');
  expect(errorOf(await asDiner(late, 'cancel'))).toEqual([409, 'too_late']);
});

test('of a cancel and a start that race, exactly one wins', async () => {
  for (let round = 0; round < 5; round++) {
    const placed = await placeCart(shop);
    const [cancel, start] = await Promise.all([asDiner(placed, 'cancel'), staff.step(placed.id, 'start')]);
    expect([cancel.status, start.status].sort()).toEqual([200, 409]);
    expect(eventsOf(await staff.ticket(placed.id))).toEqual([
      'placed',
      cancel.status === 200 ? 'cancelled' : 'preparing',
    ]);
  }
});

test("I'm here is for curbside orders, and counts once", async () => {
  const curbside = await placeCart(shop, { basics: CURBSIDE });
  await Promise.all([asDiner(curbside, 'arrival'), asDiner(curbside, 'arrival')]);
  const ticket = await staff.ticket(curbside.id);
  expect([ticket.order.arrived_timestamp, eventsOf(ticket)]).toEqual([Date.parse(NOON) / 1000, ['placed', 'arrived']]);
  expect(errorOf(await asDiner(await placeCart(shop), 'arrival'))).toEqual([409, 'not_curbside']);
});

test("a diner's requests need the order's own token, and a placed order", async () => {
  const [mine, theirs, cart] = [
    await placeCart(shop, { basics: CURBSIDE }),
    await placeCart(shop),
    await fillCart(shop),
  ];
  for (const action of ['cancel', 'arrival']) {
    expect((await asDiner({ id: mine.id, token: theirs.token }, action)).status).toBe(403);
    expect(errorOf(await asDiner({ id: cart.id, token: '' }, action))).toEqual([409, 'order_not_placed']);
  }
  expect(eventsOf(await staff.ticket(mine.id))).toEqual(['placed']);
});
