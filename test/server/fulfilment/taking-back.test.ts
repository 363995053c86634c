import { beforeEach, expect, test } from 'vitest';
import { placeCart } from '../../support/carts.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { hireStaff } from '../../support/staff.ts';

const NOON = '2027-01-13T17:00:00Z';
const shop = await openShop({ now: NOON });
await seedCatalog(shop.services);
const staff = await hireStaff(shop);
beforeEach(() => setClock(NOON));

const DELIVERY = { type: 'delivery', customer_address: { address: '5 Boylston Street', zip: '02116' } };
const takeBack = (id, status) => staff.step(id, 'take_back', { undoes: `order.${status}` });
const errorOf = ({ status, body }) => [status, body.error];

test.each([
  [undefined, ['start'], 'received'],
  [undefined, ['start', 'ready'], 'preparing'],
  [undefined, ['start', 'ready', 'complete'], 'ready'],
  [DELIVERY, ['start', 'ready', 'dispatch'], 'ready'],
  [DELIVERY, ['start', 'ready', 'dispatch', 'complete'], 'out_for_delivery'],
])('the last step is taken back, and can be taken again (%#)', async (basics, steps, earlier) => {
  const { id } = await placeCart(shop, { basics });
  const { status_code } = (await staff.advance(id, ...steps)).order;
  const { body } = await takeBack(id, status_code);
  expect([body.order.status_code, body.acknowledged]).toEqual([earlier, earlier !== 'received']);
  expect(body.history.at(-1)).toMatchObject({
    event: 'order.taken_back',
    undoes: `order.${status_code}`,
    by: 'main@example.com',
  });
  expect((await staff.advance(id, steps.at(-1))).order.status_code).toBe(status_code);
  await staff.step(id, 'cancel', { reason: 'Tidying up.' });
});

test('it takes a minute for a step to stand', async () => {
  const [early, late] = [await placeCart(shop), await placeCart(shop)];
  for (const { id } of [early, late]) await staff.advance(id, 'start');
  setClock('2027-01-13T17:01:00Z');
  expect((await takeBack(early.id, 'preparing')).status).toBe(200);
  setClock('2027-01-13T17:01:01Z');
  expect(errorOf(await takeBack(late.id, 'preparing'))).toEqual([409, 'not_undoable']);
});

test('two tablets take back one step between them, and the step before it stands', async () => {
  const { id } = await placeCart(shop);
  await staff.advance(id, 'start', 'ready');
  const replies = await Promise.all([takeBack(id, 'ready'), takeBack(id, 'ready')]);
  expect(replies.map(({ body }) => body.order.status_code)).toEqual(['preparing', 'preparing']);
  expect(errorOf(await takeBack(id, 'preparing'))).toEqual([409, 'not_undoable']);
  expect(errorOf(await staff.step(id, 'take_back'))).toEqual([422, 'step_required']);
});

test.each(['cancel', 'no_show'])('a %s is never taken back', async (step) => {
  const { id } = await placeCart(shop);
  await staff.advance(id, 'start', 'ready');
  await staff.step(id, step, { reason: 'Closing.' });
  expect(errorOf(await takeBack(id, 'ready'))).toEqual([409, 'not_undoable']);
});

test('a handover that is taken back stays on the board, past newer finished orders', async () => {
  const { id } = await placeCart(shop);
  await staff.advance(id, 'start', 'ready', 'complete');
  await takeBack(id, 'completed');
  setClock('2027-01-13T17:00:30Z');
  for (let count = 0; count < 20; count++) await staff.step((await placeCart(shop)).id, 'cancel', { reason: 'No.' });
  expect((await staff.ticket(id)).order.status_code).toBe('ready');
});
