import { beforeEach, expect, test } from 'vitest';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { pauseStore } from '../../../src/server/workflows/pause-store.ts';
import { fillCart, submitCart } from '../../support/carts.ts';
import { everyDay, seedCatalog, testStore } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';

const NOW = '2027-01-16T05:30:00Z';
const shop = await openShop({ now: NOW });
await seedCatalog(shop.services, {
  stores: [
    testStore({ manager_email: 'manager@example.com', delivery_lead_minutes: 60 }),
    testStore({ id: 'west', tz: 'America/Los_Angeles', delivery: false }),
    testStore({ id: 'small', slot_capacity: 2, hours: everyDay('11:00-11:30') }),
    testStore({ id: 'resting', opening_status: 'temporarily_closed' }),
    testStore({ id: 'paused' }),
  ],
});
beforeEach(() => setClock(NOW));

const read = async (path) => (await shop.get(`/restaurants/${path}`)).body;
const times = async (store, query = '') => (await read(`${store}/allowed_order_time?${query}`)).times;

test('today and its slots are those of the store, and private settings stay private', async () => {
  expect(await read('main')).toMatchObject({ today: '2027-01-16', open_label: 'Open 24 hours' });
  expect(await read('main')).not.toHaveProperty('manager_email');
  expect((await read('west')).today).toBe('2027-01-15');
  expect([(await times('main'))[0], (await times('west'))[0]]).toEqual([60, 22 * 60]);
});

test('each order type has its own times, where the store offers it', async () => {
  expect((await times('main', 'type=pickup'))[0]).toBe(60);
  expect((await times('main', 'type=delivery'))[0]).toBe(90);
  expect(await times('west', 'type=delivery')).toEqual([]);
  expect(await times('resting')).toEqual([]);
  expect((await read('resting/order_days')).days.some(({ available }) => available)).toBe(false);
});

test('a date outside the 30 days has no times, and one that does not exist is refused', async () => {
  expect(await times('main', 'date=2027-02-14')).toHaveLength(96);
  expect(await times('main', 'date=2027-02-15')).toEqual([]);
  expect((await read('main/allowed_order_time?date=2027-02-30')).error).toBe('invalid_date');
});

test('of five diners racing for two places, two get one, and every server stops offering the slot', async () => {
  const other = await openShop({ data: shop.data });
  const basics = { ordering_for: 'later', order_date: '2027-01-17', eta: '11:30 AM' };
  expect(await times('small', 'date=2027-01-17')).toEqual([690]);
  const carts = await Promise.all(Array.from({ length: 5 }, () => fillCart(other, { store: 'small', basics })));
  const replies = await Promise.all(carts.map((cart) => submitCart(other, cart)));
  expect(replies.map(({ body }) => body.error ?? 'placed').sort()).toEqual([
    'placed',
    'placed',
    ...Array(3).fill('slot_full'),
  ]);

  expect(await times('small', 'date=2027-01-17')).toEqual([]);
  expect((await read('small/order_days')).days.slice(0, 3).map(({ available }) => available)).toEqual([
    true,
    false,
    true,
  ]);
});

test('a pause says when it ends, and ends by itself', async () => {
  await pauseStore(shop.services, SYSTEM, 'paused', Date.parse('2027-01-16T06:00:00Z'));
  expect(await read('paused')).toMatchObject({
    accepting_orders: false,
    offline_message: 'This store has paused online orders. Please try again at 1:00 AM.',
  });
  expect(await times('paused')).toEqual([]);
  setClock('2027-01-16T06:00:00Z');
  expect((await read('paused')).accepting_orders).toBe(true);
});
