import { expect, test } from 'vitest';
import { failedRefunds } from '../../../src/domain/fulfilment/refund-status.ts';
import { hasFailedRefund } from '../../../src/domain/fulfilment/tickets.ts';
import { up as noteSettledRefunds } from '../../../src/server/infra/db/migrations/0012-settled-refunds.ts';
import { byCard, CARDS } from '../../support/cards.ts';
import { placeCart } from '../../support/carts.ts';
import { seedCatalog, testStore } from '../../support/catalog.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { hireStaff } from '../../support/staff.ts';

const shop = await openShop({ sandbox: true, now: '2027-01-13T17:00:00Z' });
await seedCatalog(shop.services, {
  stores: [testStore({ fee: 1, taxes: [{ name: 'Meals tax', type: 'tax', percent: 10 }] })],
  coupons: [{ code: 'HALF', name: 'Half off', percent: 50 }],
});
const staff = await hireStaff(shop);

async function payFor(wanted = {}, number = CARDS.approved) {
  const submit = byCard(shop, number);
  const placed = await placeCart(shop, { items: [{ id: 'sub' }, { id: 'soda', quantity: 2 }], ...wanted, submit });
  const returned = () =>
    shop.sandbox.ledger
      .ofCard(submit.token)
      .filter(({ transaction_type, state }) => transaction_type !== 'Purchase' && state === 'succeeded')
      .map(({ amount }) => amount);
  return { ...placed, returned, refund: (...line_ids) => staff.post(`/orders/${placed.id}/refunds`, { line_ids }) };
}

const cancel = (id) => staff.step(id, 'cancel', { reason: 'Closing early.' });

test('however many ask at once, a cancel refunds the card once, fee and tip included', async () => {
  const { id, token, returned } = await payFor({ tip: { amount: 3 } });
  const byDiner = () => shop.post(`/orders/${id}/cancel?token=${token}`);
  await Promise.all([cancel(id), byDiner(), cancel(id), byDiner(), cancel(id)]);
  await shop.runJobs('settle-refunds');
  expect(returned()).toEqual([1940]);
  expect((await staff.ticket(id)).order.refunds).toMatchObject([{ amount: 19.4, state: 'succeeded' }]);
});

test('a line is refunded once, with its share of the discount and tax, also after completion', async () => {
  const { id, order, returned, refund } = await payFor({ coupons: ['HALF'] });
  const { refundable } = await staff.advance(id, 'start', 'ready', 'complete');
  expect(refundable).toMatchObject([
    { name: '1 × Sub', amount: 5.5 },
    { name: '2 × Soda', amount: 2.2 },
  ]);
  const replies = await Promise.all([1, 2, 3].map(() => refund(order.items[0].id)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(returned()).toEqual([550]);
  expect((await staff.ticket(id)).refundable).toMatchObject([{ name: '2 × Soda' }]);
});

test('a cancel after a refunded line returns only the rest', async () => {
  const { id, order, returned, refund } = await payFor();
  await refund(order.items[1].id);
  expect((await cancel(id)).body.refundable).toEqual([]);
  expect(returned()).toEqual([440, 1200]);
});

test('a combo is refunded whole', async () => {
  const combos = [{ id: 'meal', slots: [{ id: 'sub' }, { id: 'cider' }] }];
  const { order, returned, refund } = await payFor({ items: [], combos });
  expect((await refund(order.items[1].id)).body.error).toBe('line_not_refundable');
  await refund(order.combos[0].id);
  expect(returned()).toEqual([1320]);
});

test('an order paid in person has nothing to refund', async () => {
  const { id, order } = await placeCart(shop);
  const reply = await staff.post(`/orders/${id}/refunds`, { line_ids: [order.items[0].id] });
  expect([reply.status, reply.body.error]).toEqual([409, 'not_refundable']);
});

test('a refunded beer needs no ID, unless its refund failed', async () => {
  const handovers = [];
  for (const card of [CARDS.approved, CARDS.refusesRefunds]) {
    const { id, order, refund } = await payFor({ items: [{ id: 'beer' }, { id: 'sub' }] }, card);
    await refund(order.items[0].id);
    await staff.advance(id, 'start', 'ready');
    handovers.push((await staff.step(id, 'complete')).body.error);
  }
  expect(handovers).toEqual([undefined, 'id_required']);
});

test('a handover is not taken back once a refund is paid another way, which a cancel would send again', async () => {
  const { id, order, refund } = await payFor({}, CARDS.refusesRefunds);
  const [{ id: refund_id }] = (await refund(order.items[0].id)).body.order.refunds;
  await staff.advance(id, 'start', 'ready', 'complete');
  await staff.post(`/orders/${id}/refund_settlements`, { refund_id });
  expect((await staff.step(id, 'take_back', { undoes: 'order.completed' })).body.error).toBe('not_undoable');
});

test("a refund that only a ticket's history knew as paid another way reaches the diner's order", async () => {
  const { id, token } = await payFor({}, CARDS.refusesRefunds);
  const [{ id: refund_id }] = (await cancel(id)).body.order.refunds;
  const { db } = shop.services;
  const unsettled = await db.selectFrom('orders').select('receipt').where('id', '=', id).executeTakeFirst();
  await staff.post(`/orders/${id}/refund_settlements`, { refund_id });
  await db.updateTable('orders').set(unsettled).where('id', '=', id).execute();
  const read = async () => (await shop.get(`/orders/${id}?token=${token}`)).body;
  const before = await read();
  await noteSettledRefunds(db);
  expect([before.settled_refund_ids, await read()]).toEqual([
    undefined,
    { ...before, settled_refund_ids: [refund_id] },
  ]);
});

test('a failed refund is not marked as paid another way while a cancel could still send it', async () => {
  const { id, order, refund } = await payFor({}, CARDS.refusesRefunds);
  const [{ id: refund_id }] = (await refund(order.items[0].id)).body.order.refunds;
  expect((await staff.post(`/orders/${id}/refund_settlements`, { refund_id })).body.error).toBe('order_unfinished');
});

test('a failed refund stays on the board, past newer orders, until it is tried again or settled', async () => {
  const { id, returned } = await payFor({}, CARDS.refusesRefunds);
  const [first] = (await cancel(id)).body.order.refunds;
  expect(first.state).toBe('failed');

  setClock('2027-01-13T17:01:00Z');
  for (let count = 0; count < 20; count++) await cancel((await placeCart(shop)).id);
  expect(hasFailedRefund(await staff.ticket(id))).toBe(true);

  const retry = () => staff.post(`/orders/${id}/refund_retries`, { refund_id: first.id });
  const [, second] = (await retry()).body.order.refunds;
  expect([second.state, second.amount]).toEqual(['failed', first.amount]);
  expect((await retry()).body.error).toBe('refund_not_failed');

  const settled = await staff.post(`/orders/${id}/refund_settlements`, { refund_id: second.id });
  expect(hasFailedRefund(settled.body)).toBe(false);
  expect(settled.body.order.settled_refund_ids).toEqual([second.id]);
  expect(await staff.ticket(id)).toBeUndefined();
  expect(returned()).toEqual([]);
});

test('a failed refund of a line is not owed a second time once a cancel has taken it in', async () => {
  const { id, order, refund } = await payFor({}, CARDS.refusesRefunds);
  const [{ id: refund_id }] = (await refund(order.items[0].id)).body.order.refunds;
  const ticket = (await cancel(id)).body;
  expect(failedRefunds(ticket.order, ticket.history)).toMatchObject([{ amount: order.payment.amount }]);
  expect((await staff.post(`/orders/${id}/refund_settlements`, { refund_id })).body.error).toBe('refund_not_failed');
});
