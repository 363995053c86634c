import { join } from 'node:path';
import { paymentMachine } from '../../../../machines/payment.ts';
import { noReply, Refusal } from '../../../../src/domain/refusal.ts';
import { openLedger } from '../../../../src/server/adapters/spreedly/sandbox/ledger.ts';
import { CARDS } from '../../../support/cards.ts';
import { submitCart } from '../../../support/carts.ts';
import { logIn } from '../../../support/members.ts';
import { expect } from '../../fixtures.ts';
import { button, endSessionOnServer, submitLogin } from '../../steps/account.ts';
import { expectStatusPage, fillCard, fillContact, framedInput, placeOrderButton } from '../../steps/payment.ts';
import { defineTour, done, fails, timer } from '../define-tour.ts';
import { bringCart, bringLogin } from '../returning-diner.ts';

const PLACEMENT = { id: 'order', token: 'token' };
const REQUEST = { type: 'payment.requested', details: { order: { total_amount: 10, tip: 0 }, paymentType: 'cc' } };
const CHALLENGED = { state: 'pending', challenge: { client_secret: 'secret' } };
const CARD_SPENT = { type: 'card.changed' };

const charges = ({ data }) => openLedger(join(data.dataDir, 'sandbox-ledger.jsonl')).charges();
const alertSaying = (page, text) => page.getByRole('main').getByRole('alert').filter({ hasText: text });
const expectCharged = ({ shop, earlierCharges }, cents) =>
  expect(
    charges(shop)
      .slice(earlierCharges)
      .map(({ amount }) => amount),
  ).toEqual(cents);

async function reachPayment(diner) {
  diner.earlierCharges = charges(diner.shop).length;
  await diner.page.goto(`/checkout/${(await bringCart(diner)).id}?step=payment`);
  await fillContact(diner.page);
}

const typesCard = (card) => ({
  when: ({ matches, context }) => matches('ready') && !context.card,
  events: [{ type: 'card.changed', card: {} }, REQUEST],
  facts: { card, attempt: 'not_found' },
  act: ({ page }) => fillCard(page, { number: CARDS[card] }).then(() => placeOrderButton(page).click()),
});

/** The server's answer about the attempt, when that is what became of it. */
const learns = (attempt, ...more) => ({
  when: ({ facts }) => facts.attempt === attempt.state,
  events: [done('askAttempt', attempt), ...more],
  act: ({ network }) => network.pass('ask'),
});

async function expectLocked({ page }) {
  await expect(button(page, 'Placing Order ...')).toBeDisabled();
  await expect(page.getByLabel('Name on Card')).not.toBeEditable();
}

async function expectConfirming({ page }, { context }) {
  await expect(
    page.getByText(context.challenge ? 'Checking your payment ...' : 'Confirming your order ...'),
  ).toBeVisible();
  await expect(page.getByText("You won't be charged twice.")).toBeVisible();
  await expect(placeOrderButton(page)).toHaveCount(0);
}

export default defineTour({
  machine: paymentMachine,
  requests: {
    grant: /request_grant/,
    token: /^POST \/iframe\//,
    submit: /\/submit/,
    abandon: /\/abandon/,
    ask: /\/attempts\//,
    poll: /^GET \/api\/v1\/orders\/[^/]+\?.*token=/,
  },
  instant: ({ facts }) => [
    done('recallAttempt', facts.reloaded && 'key'),
    ...(facts.member ? [] : [done('obtainGrant')]),
    done('storeAttempt', 'key'),
    fails('recallOrderToken'),
    done('clearCurrentOrder'),
    ...(facts.holdsOrder ? [done('pollOrder', {})] : []),
  ],
  key: ({ card, cardToken, challenge }) => [!card, cardToken, !challenge],
  starts: {
    'a guest is ready to pay': { input: { orderId: 'order' }, events: [], act: reachPayment },
    'a member is ready to pay': {
      input: { orderId: 'order' },
      events: [],
      facts: { member: true },
      act: (diner) => bringLogin(diner).then(() => reachPayment(diner)),
    },
  },
  moves: {
    'pays with a card that will be declined': typesCard('declined'),
    'pays with a good card': typesCard('approved'),
    'presses Place Order again': {
      events: [REQUEST],
      facts: { attempt: 'not_found' },
      act: ({ page }) => placeOrderButton(page).click(),
    },
    'the grant is refused twice': {
      events: [fails('obtainGrant', new Refusal(401, 'grant_failed', 'Please login again'))],
      act: ({ network }) => network.reply('grant', 502),
    },
    'the session has ended': {
      when: ({ facts }) => !facts.signedInAgain,
      events: [fails('obtainGrant', new Refusal(401, 'session_expired', 'Please login again'))],
      act: ({ page, shop, network }) => endSessionOnServer(page, shop).then(() => network.pass('grant')),
    },
    'signs in again': {
      events: [done('awaitLogin')],
      facts: { signedInAgain: true },
      act: ({ page, member }) => submitLogin(page.getByRole('dialog'), member),
    },
    'the grant is issued': { events: [done('obtainGrant', 'grant')], act: ({ network }) => network.pass('grant') },
    'the tokenizer stays silent': { events: [timer(30_000)], act: ({ network }) => network.swallow('token') },
    'the card is tokenized': { events: [done('tokenizeCard', 'token')], act: ({ network }) => network.pass('token') },
    'the total has changed meanwhile': {
      when: ({ facts }) => !facts.tipped,
      events: [fails('submitOrder', new Refusal(409, 'total_changed', 'Changed.'))],
      facts: { tipped: true },
      async act({ shop, order, member, network }) {
        // The member's first session may have been ended on the way.
        const token = member && (await logIn(shop, member.email)).body.access_token;
        expect((await shop.post(`/orders/${order.id}/tip`, { amount: 2 }, { token })).status).toBe(200);
        await network.pass('submit');
        await network.pass('ask');
      },
    },
    'the submit never arrives': {
      events: [fails('submitOrder', noReply())],
      act: ({ network }) => network.drop('submit'),
    },
    'no reply comes for 20 seconds': { events: [timer(20_000)] },
    'the card is declined': {
      when: ({ facts }) => facts.card === 'declined',
      events: [fails('submitOrder', new Refusal(402, 'card_declined', 'Declined.')), CARD_SPENT],
      act: ({ network }) => network.pass('submit'),
    },
    'the reply to the submit is lost': {
      events: [fails('submitOrder', noReply())],
      facts: ({ facts }) => ({ attempt: facts.card === 'approved' ? 'placed' : 'declined' }),
      act: ({ network }) => network.loseReply('submit'),
    },
    'the order is placed': {
      when: ({ facts }) => facts.card === 'approved',
      events: [done('submitOrder', PLACEMENT)],
      facts: { holdsOrder: true },
      ends: true,
      offstage: true,
      act: ({ network }) => network.pass('submit'),
    },
    'another device has placed the order': {
      when: ({ facts }) => !facts.member,
      events: [fails('submitOrder', new Refusal(409, 'order_placed', 'Placed.'))],
      ends: true,
      async act({ shop, order, network }) {
        await submitCart(shop, (await shop.get(`/orders/${order.id}`)).body);
        await network.pass('submit');
      },
    },
    'the question is dropped': { events: [fails('askAttempt', noReply())], act: ({ network }) => network.drop('ask') },
    'the pause is over': { events: ({ context }) => [timer(Math.min(2000 * context.questions, 10_000))] },
    reloads: {
      when: ({ matches, facts }) => matches('reconciling') && facts.attempt === 'placed',
      events: [],
      facts: { reloaded: true },
      reloads: true,
      act: ({ page }) => page.reload(),
    },
    // This shop's gateway has no challenges, so the answer is made up. `payment/stripe.spec.ts` meets real ones.
    'learns of an open challenge': {
      when: ({ facts, context }) => facts.attempt === 'not_found' && !context.challenge,
      events: [done('askAttempt', CHALLENGED)],
      act: ({ network }) => network.reply('ask', 200, CHALLENGED),
    },
    'gives the challenge up': {
      events: [done('challenge')],
      act: ({ page, network }) =>
        button(page, 'Cancel Payment')
          .click()
          .then(() => network.pass('abandon')),
    },
    'learns that nothing arrived': learns({ state: 'not_found' }),
    'learns of a decline': learns({ state: 'declined', error: 'card_declined' }, CARD_SPENT),
    'learns that the order is in': learns({ state: 'placed', token: PLACEMENT.token }),
    'the poll is answered': {
      events: [done('pollOrder', {})],
      ends: true,
      offstage: true,
      act: ({ network }) => network.pass('poll'),
    },
    'the poll takes three seconds': { events: [timer(3000)], ends: true, offstage: true },
  },
  screens: {
    async 'ready.idle'({ page }) {
      await expect(placeOrderButton(page)).toBeDisabled();
      await expect(placeOrderButton(page)).toHaveAccessibleDescription('Enter your card details to continue.');
    },
    async 'ready.declined'(diner) {
      await expect(alertSaying(diner.page, 'Your card was declined')).toBeVisible();
      await expect(framedInput(diner.page, 'cvv')).toHaveValue('');
      expectCharged(diner, []);
    },
    async 'ready.totalChanged'(diner) {
      await expect(diner.page.getByText('Your total has changed to $12.00.')).toBeVisible();
      await expect(placeOrderButton(diner.page)).toContainText('$12.00');
      expectCharged(diner, []);
    },
    async 'ready.refused'(diner, { context: { refusal } }) {
      await expect(alertSaying(diner.page, refusal.message)).toBeVisible();
      await expect(placeOrderButton(diner.page)).toBeEnabled();
      expectCharged(diner, []);
    },
    authorizing: expectLocked,
    signingIn: ({ page }) => expect(page.getByRole('dialog', { name: 'Please login again' })).toBeVisible(),
    tokenizing: expectLocked,
    submitting: expectLocked,
    async challenged({ page }) {
      await expect(page.getByText('Your bank needs to confirm this payment.')).toBeVisible();
      await expect(button(page, 'Continue To Your Bank')).toBeEnabled();
      await expect(placeOrderButton(page)).toHaveCount(0);
    },
    'reconciling.asking': expectConfirming,
    'reconciling.pausing': expectConfirming,
    async placedElsewhere(diner) {
      await expect(diner.page.getByRole('heading', { name: 'This order has been placed.' })).toBeVisible();
      expectCharged(diner, []);
    },
    'placed.polling': ({ page }) => expect(page.getByText(/Placing Order|Your order is in/)).toBeVisible(),
    async done(diner, { facts }) {
      expect((await expectStatusPage(diner.page)).id).toBe(diner.order.id);
      expectCharged(diner, [facts.tipped ? 1200 : 1000]);
    },
  },
  unseen: {
    recalling: 'It only reads storage.',
    recording: 'It only writes to storage.',
    unplaced: 'It only chooses the next state.',
    seekingToken: 'It only reads storage.',
    'placed.clearing': 'It only writes to storage.',
  },
});
