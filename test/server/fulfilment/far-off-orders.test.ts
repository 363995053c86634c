import { expect, test } from 'vitest';
import { placeCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openEventStream } from '../../support/event-stream.ts';
import { openShop } from '../../support/shop.ts';
import { hireStaff } from '../../support/staff.ts';

const shop = await openShop({ now: '2027-01-13T17:00:00Z' });
await seedCatalog(shop.services);
const staff = await hireStaff(shop);

const placeFor = async (eta) =>
  (await placeCart(shop, { basics: { ordering_for: 'later', order_date: '2027-01-13', eta } })).id;
const [seven, six, one, begun] = [
  await placeFor('7:00 PM'),
  await placeFor('6:00 PM'),
  await placeFor('1:00 PM'),
  await placeFor('8:00 PM'),
];
const { id: now } = await placeCart(shop);
await staff.advance(begun, 'start');

const idsOf = ({ tickets }) => tickets.map(({ order }) => order.id);

test('without a horizon the board holds every order', async () => {
  const { body } = await staff.get('/board');
  expect(idsOf(body).sort()).toEqual([seven, six, one, begun, now].sort());
  expect(body).not.toHaveProperty('far_off_ids');
});

test('an order that is to be started beyond the horizon is only named, by the call and by the stream', async () => {
  const stream = await openEventStream(`${staff.eventsUrl}?horizon=60`, staff.headers);
  for (const board of [(await staff.get('/board?horizon=60')).body, (await stream.next()).data]) {
    expect(idsOf(board).sort()).toEqual([one, begun, now].sort());
    expect(board.far_off_ids.sort()).toEqual([seven, six].sort());
  }
  await stream.close();
});

test('scheduled orders are read on demand, the soonest first', async () => {
  expect(idsOf((await staff.get('/scheduled?limit=2')).body)).toEqual([one, six]);
  expect(idsOf((await staff.get('/scheduled?limit=50')).body)).toEqual([one, six, seven]);
});
