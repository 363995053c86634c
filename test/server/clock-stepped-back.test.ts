import { beforeEach, expect, test } from 'vitest';
import { CARDS, payByCard } from '../support/cards.ts';
import { fillCart, placeCart } from '../support/carts.ts';
import { joinMember } from '../support/members.ts';
import { setClock } from '../support/shop.ts';
import { hireStaff } from '../support/staff.ts';
import { NOON, openTill, refusal } from './payments/till.ts';

const shop = await openTill({ env: { RATE_LIMITS: 'on' } });
const PATIENCE = shop.services.settings.payments.outcomeTimeoutMs / 1000;

const waitSeconds = (seconds) => setClock(Date.now() + seconds * 1000);

beforeEach(() => setClock(NOON));

async function stepBackAnHour() {
  waitSeconds(-3600);
  await shop.runJobs('restart-payment-waits', 'restart-ticket-waits');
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

test('a cart with too many declines takes a card again after an hour, and no sooner', async () => {
  const cart = await fillCart(shop);
  for (let tries = 0; tries < 5; tries++) await payByCard(shop, cart, CARDS.declined);

  await stepBackAnHour();
  waitSeconds(3599);
  expect(refusal(await payByCard(shop, cart))).toEqual([429, 'rate_limited']);
  waitSeconds(1);
  expect((await payByCard(shop, cart)).status).toBe(200);
});

test('a spent limit starts a new window', async () => {
  const { limits } = shop.services;
  const limit = { name: 'once-a-minute', max: 1, seconds: 60 };
  await limits.take(limit, 'caller');

  await stepBackAnHour();
  await limits.check(limit, 'caller');
  await limits.take(limit, 'caller');
  await expect(limits.check(limit, 'caller')).rejects.toMatchObject({ status: 429, details: { retry_after: 60 } });
});

test('an order for now is started now and escalated after five minutes, and one for later keeps its time', async () => {
  const staff = await hireStaff(shop);
  const basics = { type: 'takeout', ordering_for: 'later', order_date: '2027-01-13', eta: '3:00 PM' };
  const orders = [await placeCart(shop), await placeCart(shop, { basics })];
  const starts = () => Promise.all(orders.map(async ({ id }) => (await staff.ticket(id)).start_timestamp));
  const [, laterStart] = await starts();
  async function isEscalatedAfter(seconds) {
    waitSeconds(seconds);
    await shop.runJobs('restart-ticket-waits', 'unattended-orders');
    return shop.logs.some(({ msg }) => msg === 'orders have not been acknowledged');
  }

  await stepBackAnHour();
  expect(await starts()).toEqual([Date.now() / 1000, laterStart]);
  expect([await isEscalatedAfter(299), await isEscalatedAfter(1)]).toEqual([false, true]);
});

test('a spent refresh token gets no longer grace', async () => {
  const { refresh_token } = await joinMember(shop);
  const refresh = async () => (await shop.post('/loyalty/refresh', { refresh_token })).status;
  expect(await refresh()).toBe(200);

  await stepBackAnHour();
  waitSeconds(31);
  expect(await refresh()).toBe(401);
});
