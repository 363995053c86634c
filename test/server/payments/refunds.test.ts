import { expect, test } from 'vitest';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { inUnitOfWork } from '../../../src/server/infra/unit-of-work.ts';
import { amendPlaced, lockOrder } from '../../../src/server/modules/orders/placed.ts';
import { chargeOf } from '../../../src/server/modules/payments/attempts.ts';
import { refundsOf, updateRefund } from '../../../src/server/modules/payments/refunds.ts';
import { refundOrder } from '../../../src/server/workflows/refund-order.ts';
import { CARDS, payByCard } from '../../support/cards.ts';
import { fillCart, placeCart } from '../../support/carts.ts';
import { openTill } from './till.ts';

const shop = await openTill();
const PATIENCE = shop.services.settings.payments.outcomeTimeoutMs / 1000;

const HOUR = 3600;

const pay = async (number = CARDS.approved) => (await payByCard(shop, await fillCart(shop), number)).body;
const givenBack = () => shop.books().slice(1);
const shown = async (order) => (await shop.read(order)).refunds.map(({ amount, state }) => `${amount} ${state}`);

function refund({ id }, key, cents, lineIds?, { crashes = false } = {}) {
  return inUnitOfWork(shop.services, SYSTEM, async (work) => {
    const afterCommit = crashes ? () => undefined : work.afterCommit;
    const locked = await lockOrder(work, id);
    const refunds = await refundOrder(shop.services, { ...work, afterCommit }, locked, { key, cents, lineIds });
    return amendPlaced(work, locked, { refunds });
  });
}

/** As a process does that dies right after its commit. */
const record = (order, key, cents, lineIds?) => refund(order, key, cents, lineIds, { crashes: true });

test('the whole charge is voided, once however often it is asked for', async () => {
  const order = await pay();
  await Promise.all(['cancel', 'cancel', 'other'].map((key) => refund(order, key, 'rest')));
  expect(givenBack()).toEqual(['Void 1000 succeeded']);
  expect(await shown(order)).toEqual(['10 succeeded']);
});

test('parts are credited, and never add up to more than the charge', async () => {
  const order = await pay();
  await Promise.all(['a', 'b', 'c', 'd'].map((key) => refund(order, key, 400)));
  await shop.settleAfter(1);
  expect(givenBack().sort()).toEqual(['Credit 200 succeeded', 'Credit 400 succeeded', 'Credit 400 succeeded']);
});

test('an approval counts although another process has just learnt its transaction', async () => {
  const order = await pay();
  await record(order, 'a', 300);
  const [queued] = await refundsOf(shop.services.db, (await chargeOf(shop.services.db, order.id))!.id);
  const update = (before, after) => inUnitOfWork(shop.services, SYSTEM, (work) => updateRefund(work, before, after));
  const sent = { ...queued!, state: 'sent', sends: 1, check_at: null };
  await update(queued, sent);
  await update(sent, { ...sent, transaction_id: 'credit' });
  expect(await update(sent, { ...sent, state: 'succeeded', transaction_id: 'another' })).toBe(false);
  expect(await update(sent, { ...sent, state: 'succeeded', transaction_id: 'credit' })).toBe(true);
});

test('a line is refunded once', async () => {
  const order = await pay();
  await record(order, 'a', 300, ['line']);
  await expect(record(order, 'b', 300, ['line'])).rejects.toMatchObject({ code: 'line_refunded' });
  await shop.settleAfter(1);
  expect(givenBack()).toEqual(['Credit 300 succeeded']);
});

test('an order paid in person has nothing to give back', async () => {
  const { receipt } = await refund(await placeCart(shop), 'cancel', 'rest');
  expect(receipt.refunds).toBeUndefined();
});

test('a refund that was recorded and never sent is sent by the job', async () => {
  const order = await pay();
  await record(order, 'a', 250);
  expect(await shown(order)).toEqual(['2.5 pending']);
  await shop.settleAfter(1);
  expect(await shown(order)).toEqual(['2.5 succeeded']);
});

test('two equal credits whose replies are lost are each found, and neither is sent twice', async () => {
  const order = await pay();
  shop.breakGateway({ 'credit after': 'hang-up' });
  await refund(order, 'a', 300);
  await refund(order, 'b', 300);
  expect(await shown(order)).toEqual(['3 pending', '3 pending']);
  for (let round = 0; round < 3; round++) await shop.settleAfter(PATIENCE);
  expect(givenBack()).toEqual(['Credit 300 succeeded', 'Credit 300 succeeded']);
  expect(await shown(order)).toEqual(['3 succeeded', '3 succeeded']);
});

test('a refund that never arrived is sent again, but only once the gateway has said so after the patience', async () => {
  const order = await pay();
  shop.breakGateway({ 'credit before': 'server-error' });
  await refund(order, 'a', 300);
  shop.breakGateway();
  await shop.settleAfter(2);
  shop.breakGateway({ 'history before': 'hang-up' });
  await shop.settleAfter(PATIENCE);
  expect(givenBack()).toEqual([]);
  shop.breakGateway();
  await shop.settleAfter(PATIENCE);
  expect(givenBack()).toEqual(['Credit 300 succeeded']);
});

test('a void that is refused becomes a credit; if that is refused too, the order and the log say so', async () => {
  const order = await pay(CARDS.refusesRefunds);
  await refund(order, 'cancel', 'rest');
  expect(givenBack()).toEqual(['Void 1000 failed', 'Credit 1000 failed']);
  expect(await shown(order)).toEqual(['10 failed']);
  expect(shop.logs).toContainEqual(expect.objectContaining({ msg: 'refund failed', cents: 1000 }));

  await refund(order, 'cancel', 'rest');
  expect(await shown(order)).toEqual(['10 failed', '10 failed']);
});

test('a purchase that has settled is credited', async () => {
  const order = await pay();
  await shop.settleAfter(25 * HOUR);
  await refund(order, 'cancel', 'rest');
  expect(givenBack()).toEqual(['Void 1000 gateway_processing_failed', 'Credit 1000 succeeded']);
});

test('a void that the gateway turns away is sent again as a void', async () => {
  const order = await pay(CARDS.refundsOnceSettled);
  shop.breakGateway({ 'void before': 'rate-limit' });
  await refund(order, 'cancel', 'rest');
  await shop.settleAfter(1);
  shop.breakGateway();
  await shop.settleAfter(2);
  expect(givenBack()).toEqual(['Void 1000 succeeded']);
});

test('credits that come before settlement stay pending, and go through after it', async () => {
  const order = await pay(CARDS.refundsOnceSettled);
  await refund(order, 'a', 300);
  await refund(order, 'cancel', 'rest');
  await shop.settleAfter(1);
  expect(givenBack()).toEqual(['Credit 300 gateway_processing_failed', 'Credit 700 gateway_processing_failed']);
  expect(await shown(order)).toEqual(['3 pending', '7 pending']);
  await shop.settleAfter(20 * HOUR);
  expect(givenBack().slice(2)).toEqual(['Credit 300 succeeded', 'Credit 700 succeeded']);
  expect(await shown(order)).toEqual(['3 succeeded', '7 succeeded']);
});

test("an earlier send's refusal is not taken for the answer to one that is still on its way", async () => {
  const order = await pay(CARDS.refundsOnceSettled);
  await refund(order, 'a', 300);
  shop.breakGateway({ 'credit before': 'hang-up' });
  await shop.settleAfter(HOUR);
  await shop.settleAfter(2);
  const [waiting] = await refundsOf(shop.services.db, (await chargeOf(shop.services.db, order.id))!.id);
  expect(waiting).toMatchObject({ state: 'sent', sends: 2 });
  shop.breakGateway();
  await shop.settleAfter(PATIENCE);
  expect(givenBack()).toEqual(['Credit 300 gateway_processing_failed', 'Credit 300 succeeded']);
});

test('a credit that the processor still declines three days after the purchase has failed', async () => {
  const order = await pay();
  const { ledger } = shop.sandbox!;
  // Somebody has refunded it at the processor.
  ledger.giveBack(ledger.transactions.at(-1)!, 'Credit');
  await refund(order, 'a', 300);
  await shop.settleAfter(71 * HOUR);
  expect(await shown(order)).toEqual(['3 pending']);
  await shop.settleAfter(6 * HOUR);
  expect(await shown(order)).toEqual(['3 failed']);
});
