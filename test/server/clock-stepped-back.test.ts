import { expect, test } from 'vitest';
import { payByCard } from '../support/cards.ts';
import { fillCart } from '../support/carts.ts';
import { setClock } from '../support/shop.ts';
import { openTill, refusal } from './payments/till.ts';

const shop = await openTill();
const PATIENCE = shop.services.settings.payments.outcomeTimeoutMs / 1000;

async function stepBackAnHour() {
  setClock(Date.now() - 3_600_000);
  await shop.runJobs('restart-payment-waits');
}

test('a payment that never reached the gateway is given up after the usual time, and no sooner', async () => {
  const cart = await fillCart(shop);
  shop.breakGateway({ 'purchase before': 'server-error' });
  expect(refusal(await payByCard(shop, cart, undefined, { key: 'k' }))).toEqual([409, 'payment_pending']);

  await stepBackAnHour();
  await shop.settleAfter(1);
  expect((await shop.ask(cart, 'k')).state).toBe('pending');
  await shop.settleAfter(PATIENCE);
  expect((await shop.ask(cart, 'k')).state).toBe('failed');
});

test('a refund that never reached the gateway is sent again after the usual time, and no sooner', async () => {
  const { id, token } = (await payByCard(shop, await fillCart(shop))).body;
  shop.breakGateway({ 'void before': 'server-error' });
  expect((await shop.post(`/orders/${id}/cancel?token=${token}`, {})).status).toBe(200);
  shop.breakGateway();

  await stepBackAnHour();
  for (const seconds of [1, 1]) await shop.settleAfter(seconds);
  expect(shop.books()).toEqual(['Purchase 1000 succeeded']);
  for (const seconds of [PATIENCE, 1]) await shop.settleAfter(seconds);
  expect(shop.books()).toEqual(['Purchase 1000 succeeded', 'Void 1000 succeeded']);
});
