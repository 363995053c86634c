import { expect, test } from 'vitest';
import { failedRefunds, refundedCount } from '../../../src/domain/fulfilment/refund-status.ts';
import { hasUnitToDrop } from '../../../src/domain/fulfilment/unit-choices.ts';
import { dinerTotalCents } from '../../../src/domain/pricing/order-total.ts';
import { byCard, CARDS } from '../../support/cards.ts';
import { refusal } from '../payments/till.ts';
import { openOfferShop } from './offer-shop.ts';

const shop = await openOfferShop();
const IN_PERSON = { submit: { paymentType: 'pip' } };
const THIRD_FREE = { id: 'third', parts: [{ qty: 3, categories: ['Bakery'] }], cheapest: { qty: 1, percent: 100 } };

test('two of three units in a deal give back two thirds of what was paid', async () => {
  await shop.offer(THIRD_FREE);
  const paid = await shop.place({ muffin: 3 });
  const { body } = await paid.refund({ muffin: 2 });
  expect([paid.returned(), refundedCount(body.order, body.order.items[0])]).toEqual([[400], 2]);
  expect(body.refundable).toMatchObject([{ name: '1 × Muffin', amount: 2, first: 2, unit_amounts: [2] }]);
  expect(refusal(await paid.refund({ muffin: 2 }))).toEqual([409, 'line_not_refundable']);
  await paid.counter.post(`/orders/${paid.id}/refunds`, { line_ids: [paid.idOf('muffin')] });
  expect(paid.returned()).toEqual([400, 200]);
});

test("a line gives back its share of a coupon, and the other line's price stands", async () => {
  await shop.offer();
  await shop.coupon({ code: 'EIGHT', amount: 8 });
  const paid = await shop.place({ feast: 1, sub: 1 }, { coupons: ['EIGHT'] });
  const { body } = await paid.refund({ sub: 1 });
  expect([paid.returned(), body.refundable]).toMatchObject([[800], [{ amount: 24 }]]);
});

test('ten units refunded one at a time, and then a cancel, add up to the charge', async () => {
  await shop.offer({ id: 'percent', parts: [{ qty: 3, items: ['muffin'] }], percent: 17 });
  await shop.coupon({ code: 'ODD', percent: 13 });
  const paid = await shop.place({ muffin: 10 }, { store: 'taxed', coupons: ['ODD'], tip: { amount: 1.11 } });
  for (let unit = 0; unit < 10; unit++) await paid.refund({ muffin: 1 });
  await paid.cancel();
  const returned = paid.returned();
  expect([returned.length, returned.at(-1)]).toEqual([11, 50 + 111]);
  expect(returned.reduce((sum, cents) => sum + cents)).toBe(dinerTotalCents(paid.order));
});

test('a request that says where the line stood can be repeated safely, and a faulty one is refused', async () => {
  await shop.offer();
  const paid = await shop.place({ muffin: 3 });
  const replies = await Promise.all([1, 2].map(() => paid.refund({ muffin: 1 }, { first: 0 })));
  expect([replies.map(({ status }) => status).sort(), paid.returned()]).toEqual([[200, 409], [300]]);
  const line_id = paid.idOf('muffin');
  const twice = { line_ids: [line_id], units: [{ line_id, quantity: 1 }] };
  expect(refusal(await paid.counter.post(`/orders/${paid.id}/refunds`, twice))).toEqual([422, 'line_repeated']);
  expect((await paid.counter.post(`/orders/${paid.id}/refunds`, {})).status).toBe(400);
});

test('two failed refunds of one line are each owed, and a retry takes no further unit', async () => {
  await shop.offer();
  const paid = await shop.place({ muffin: 3 }, { submit: byCard(shop, CARDS.refusesRefunds) });
  await paid.refund({ muffin: 1 });
  const { order } = (await paid.refund({ muffin: 1 })).body;
  const { body } = await paid.counter.post(`/orders/${paid.id}/refund_retries`, { refund_id: order.refunds[0].id });
  expect(failedRefunds(body.order, body.history).map(({ units }) => units[0].first)).toEqual([1, 0]);
  expect(body.refundable).toMatchObject([{ first: 2, amount: 3 }]);
});

test('dropping units lowers each amount by their shares, and prices nothing again', async () => {
  await shop.offer(THIRD_FREE);
  await shop.coupon({ code: 'TENTH', percent: 10 });
  const unpaid = await shop.place({ muffin: 3, beer: 1 }, { ...IN_PERSON, store: 'taxed', coupons: ['TENTH'] });
  expect(unpaid.order.total_amount).toBe(19.78);
  const { body } = await unpaid.drop({ muffin: 1, beer: 1 });
  expect(await shop.read(unpaid)).toMatchObject({
    items: [{ quantity: 2, total_price: 6, discount: 2.4, deals: [{ discount: 2 }] }],
    subtotal: 6,
    active_offers: [{ discount: 2 }],
    active_coupons: [{ discount: 0.4 }],
    active_taxes: [{ amount: 0.25 }],
    tax: 0.25,
    total_amount: 4.35,
    payment: { amount: 4.35 },
    view_behaviors: { show_alcohol_warning: false },
    dropped: [
      { name: 'Muffin', quantity: 1, amount: 1.93 },
      { name: 'Beer', amount: 13.5 },
    ],
  });
  expect([body.history.at(-1).event, body.droppable]).toMatchObject([
    'order.units_dropped',
    [{ first: 1, amount: 3.85 }],
  ]);
  expect(refusal(await unpaid.drop({ muffin: 1 }, { first: 0 }))).toEqual([409, 'line_not_droppable']);
  expect(refusal(await unpaid.drop({ muffin: 2 }))).toEqual([409, 'nothing_left']);
  expect([body, (await unpaid.drop({ muffin: 1 })).body].map(hasUnitToDrop)).toEqual([true, false]);
});

test('a combo is dropped whole, and nothing is dropped from an order that is paid or over', async () => {
  await shop.offer();
  const combos = [{ id: 'meal', slots: [{ id: 'sub' }, { id: 'soda' }] }];
  const unpaid = await shop.place({ muffin: 2 }, { ...IN_PERSON, combos });
  expect((await unpaid.drop({ meal: 1 })).body.order).toMatchObject({
    items: [{ menuitem: 'muffin' }],
    combos: [],
    total_amount: 6,
  });
  expect((await unpaid.cancel()).body.droppable).toEqual([]);
  expect(refusal(await unpaid.drop({ muffin: 1 }))).toEqual([409, 'step_not_allowed']);
  expect(refusal(await (await shop.place({ muffin: 2 })).drop({ muffin: 1 }))).toEqual([409, 'already_paid']);
});

/** Puts in the bill as release 0.1.0 stored it for three muffins and a cola, with $1 off and 7% tax. */
async function placeAsReleased(more = {}) {
  await shop.offer();
  await shop.coupon({ code: 'ONE', amount: 1 });
  const placed = await shop.place({ muffin: 3, cola: 1 }, { store: 'taxed', coupons: ['ONE'], ...more });
  const charges = [
    { id: placed.idOf('muffin'), cents: 900, taxClass: 'meal', discountable: true, depositCents: 0 },
    { id: placed.idOf('cola'), cents: 225, taxClass: 'grocery', discountable: true, depositCents: 0 },
  ];
  const bill = JSON.stringify({ charges, taxes: placed.order.restaurant.taxes });
  await shop.services.db.updateTable('orders').set({ bill }).where('id', '=', placed.id).execute();
  return placed;
}

test('an order with a bill by lines refunds what it showed, also unit by unit', async () => {
  const paid = await placeAsReleased();
  expect((await paid.counter.ticket(paid.id)).refundable).toMatchObject([{ amount: 8.77 }, { amount: 2.05 }]);
  await paid.refund({ muffin: 1 });
  await paid.refund({ muffin: 2, cola: 1 });
  expect(paid.returned().reduce((sum, cents) => sum + cents)).toBe(877 + 205);
});

test('and can have units dropped, one after another', async () => {
  const unpaid = await placeAsReleased(IN_PERSON);
  for (let unit = 0; unit < 3; unit++) await unpaid.drop({ muffin: 1 });
  expect(await shop.read(unpaid)).toMatchObject({
    subtotal: 2.25,
    tax: 0,
    active_coupons: [{ discount: 0.2 }],
    total_amount: 2.55,
  });
});
