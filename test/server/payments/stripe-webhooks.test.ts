import Stripe from 'stripe';
import { expect, test } from 'vitest';
import { hasFailedRefund } from '../../../src/domain/fulfilment/tickets.ts';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { listReviews } from '../../../src/server/modules/payments/reviews.ts';
import { settleByHand } from '../../../src/server/workflows/review-payments.ts';
import { byCard, CARDS, STRIPE_CARDS } from '../../support/cards.ts';
import { fillCart, placeCart, submitCart } from '../../support/carts.ts';
import { setClock } from '../../support/shop.ts';
import { hireStaff } from '../../support/staff.ts';
import { openTill, refusal } from './till.ts';

const shop = await openTill({ gateway: 'stripe' });
const { ledger, webhooks, gateway } = shop.sandbox;
const staff = await hireStaff(shop);
const ENDPOINT = `${shop.url}/webhooks/stripe`;

const eventsOf = ({ id }) => webhooks.events.filter(({ body }) => body.includes(id));
const statusOf = async (cart) =>
  (await shop.services.db.selectFrom('orders').select('status').where('id', '=', cart.id).executeTakeFirst())?.status;

/** Newest first, and each twice at once. */
async function deliverBadly(intent) {
  for (const event of eventsOf(intent).reverse()) {
    expect(await Promise.all([1, 2].map(() => webhooks.deliver(event, ENDPOINT)))).toEqual([200, 200]);
  }
}

async function passChallenge() {
  const [cart, card] = [await fillCart(shop), byCard(shop, STRIPE_CARDS.challenged)];
  await submitCart(shop, cart, card);
  return { cart, intent: ledger.answerChallenge(ledger.ofCard(card.token)[0], true) };
}

async function refundSoda(number) {
  const submit = byCard(shop, number);
  const placed = await placeCart(shop, { items: [{ id: 'sub' }, { id: 'soda' }], submit });
  return {
    id: placed.id,
    intent: ledger.ofCard(submit.token)[0],
    send: () => staff.post(`/orders/${placed.id}/refunds`, { line_ids: [placed.order.items[1].id] }),
    states: async () => (await shop.read(placed)).refunds.map(({ state }) => state),
  };
}

function letBankAnswer() {
  setClock(Date.now() + 20_000);
  ledger.catchUp();
}

test('events that come twice and out of order place an order once', async () => {
  const { cart, intent } = await passChallenge();
  await deliverBadly(intent);
  expect(await statusOf(cart)).toBe('received');
  const { history } = await staff.ticket(cart.id);
  expect([history.length, ledger.balanceOf(intent)]).toEqual([1, 1000]);
});

test('the stand-in sends its events by itself', async () => {
  webhooks.sendTo(ENDPOINT);
  const { cart } = await passChallenge();
  webhooks.sendTo();
  await expect.poll(() => statusOf(cart)).toBe('received');
});

test('an event counts only with a fresh signature over its very bytes', async () => {
  const { cart, intent } = await passChallenge();
  const { body: payload } = eventsOf(intent).at(-1);
  const sign = (more = {}) =>
    Stripe.webhooks.generateTestHeaderString({ payload, secret: gateway.webhookSecret, ...more });
  async function post(body, signature) {
    const headers = { 'content-type': 'application/json', ...(signature && { 'stripe-signature': signature }) };
    const response = await fetch(ENDPOINT, { method: 'POST', headers, body });
    return refusal({ status: response.status, body: await response.json() });
  }

  for (const [body, signature] of [
    [payload, undefined],
    ['', sign()],
    [JSON.stringify(JSON.parse(payload)), sign()],
    [payload, sign({ secret: 'whsec_other' })],
    [payload, sign({ timestamp: Date.now() / 1000 - 301 })],
  ]) {
    expect(await post(body, signature)).toEqual([400, 'invalid_signature']);
  }
  expect(await statusOf(cart)).toBe('open');
  // While a secret is being replaced, Stripe signs with both.
  const withBoth = `${sign({ secret: 'whsec_other' })},${sign().split(',')[1]}`;
  expect(await post(payload, withBoth)).toEqual([200, undefined]);
  expect(await statusOf(cart)).toBe('received');
});

test("an event is asked for again while Stripe cannot be read, and another shop's is let pass", async () => {
  const { intent } = await passChallenge();
  shop.breakGateway({ 'history before': 'server-error' });
  expect(await webhooks.deliver(eventsOf(intent).at(-1), ENDPOINT)).toBe(503);
  for (const metadata of [{}, { reference: 'elsewhere' }])
    await deliverBadly(ledger.cancel(ledger.addIntent(500, metadata)));
});

test('a charge that is made after its attempt has ended is given back', async () => {
  const card = byCard(shop, CARDS.declined);
  await submitCart(shop, await fillCart(shop), card);
  const intent = ledger.confirm(ledger.ofCard(card.token)[0], ledger.addCard(CARDS.approved), { inSdk: true });
  await deliverBadly(intent);
  expect([intent.status, ledger.balanceOf(intent)]).toEqual(['succeeded', 0]);
});

test('a purchase that stays processing goes before a person, and back to the card once it succeeds', async () => {
  const [cart, card] = [await fillCart(shop), byCard(shop, STRIPE_CARDS.approvesSlowly)];
  expect(refusal(await submitCart(shop, cart, card, { key: 'k' }))).toEqual([409, 'payment_pending']);
  await shop.settleAfter(10);
  expect((await shop.ask(cart, 'k')).error).toBe('payment_unconfirmed');
  const listed = () =>
    shop.services.db.selectFrom('payment_reviews').select('reason').where('closed_at', 'is', null).execute();
  expect(await listed()).toEqual([{ reason: 'charge_unknown' }]);

  letBankAnswer();
  const [intent] = ledger.ofCard(card.token);
  await deliverBadly(intent);
  expect([await listed(), intent.status, ledger.balanceOf(intent)]).toEqual([[], 'succeeded', 0]);
});

test('a refund is pending for as long as it is at Stripe', async () => {
  const { intent, send, states } = await refundSoda(STRIPE_CARDS.refundsSlowly);
  await send();
  await shop.settleAfter(2);
  expect(await states()).toEqual(['pending']);
  letBankAnswer();
  await deliverBadly(intent);
  expect(await states()).toEqual(['succeeded']);
});

test('a refund that succeeds and later fails comes back to the board, and can be tried again', async () => {
  const { id, intent, send, states } = await refundSoda(STRIPE_CARDS.recallsRefunds);
  await send();
  await staff.advance(id, 'start', 'ready', 'complete');
  expect(await states()).toEqual(['succeeded']);

  letBankAnswer();
  await deliverBadly(intent);
  const ticket = await staff.ticket(id);
  expect([await states(), hasFailedRefund(ticket)]).toEqual([['failed'], true]);
  expect(ticket.history.filter(({ event }) => event === 'order.refund_failed')).toHaveLength(1);
  expect(shop.logs.filter(({ msg }) => msg === 'refund failed')).toHaveLength(1);

  await staff.post(`/orders/${id}/refund_retries`, { refund_id: ticket.order.refunds[0].id });
  expect([await states(), ledger.balanceOf(intent)]).toEqual([['failed', 'succeeded'], 1000]);
});

test("news of a refund's failure that overtakes the reply of its success stands", async () => {
  const { intent, send, states } = await refundSoda(STRIPE_CARDS.recallsRefunds);
  shop.sandbox.intercept(async ({ name, stage }) => {
    if (name !== 'credit' || stage !== 'after') return;
    letBankAnswer();
    await deliverBadly(intent);
  });
  await send();
  expect(await states()).toEqual(['failed']);
});

test('a refund whose reply is lost, and whose repeat meets a changed key, is not sent again', async () => {
  const { intent, send, states } = await refundSoda(CARDS.approved);
  const { secretKey } = gateway;
  shop.sandbox.intercept(({ name, stage }) => {
    if (name !== 'credit' || stage !== 'after') return undefined;
    gateway.secretKey = 'sk_test_changed';
    return 'hang-up';
  });
  await send();
  gateway.secretKey = secretKey;
  shop.breakGateway({ 'history before': 'server-error' });
  await shop.settleAfter(2);
  expect(await states()).toEqual(['pending']);

  shop.breakGateway();
  await shop.settleAfter(4);
  expect([await states(), ledger.refundsOf(intent).length]).toEqual([['succeeded'], 1]);
});

test('a slow refund that a person gives up is taken up by its retry, and paid once', async () => {
  const { id, intent, send, states } = await refundSoda(STRIPE_CARDS.refundsSlowly);
  await send();
  ledger.refundsOf(intent)[0].changesAt = Date.now() + 15_000;
  await shop.settleAfter(10);
  const [review] = await listReviews(shop.services.db);
  await settleByHand(shop.services, SYSTEM, review.id, { note: 'Not on the statement', outcome: 'not-refunded' });
  await staff.post(`/orders/${id}/refund_retries`, { refund_id: (await staff.ticket(id)).order.refunds[0].id });
  expect(await states()).toEqual(['failed', 'pending']);

  letBankAnswer();
  await deliverBadly(intent);
  expect([await states(), ledger.refundsOf(intent).length]).toEqual([['failed', 'succeeded'], 1]);
});
