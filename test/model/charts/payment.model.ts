import { expect } from 'vitest';
import { defineModel, type Step } from '../../../src/testing/model.ts';
import samples, {
  CARD,
  CHALLENGE,
  CHALLENGED,
  CONTACT,
  EXPIRY,
  ORDER,
  PLACEMENT,
  UNKNOWN_OUTCOMES,
} from '../../../src/testing/samples/payment.ts';

const failed = ({ event }: Step, port) => event.port === port && 'error' in event;
const ended = ({ event }: Step, port) => event.port === port && !('error' in event);
const isMinuteUp = ({ event }: Step) => event.delay === 60_000;
const timedOut = (step: Step, port) =>
  Boolean(step.event.timer) && !isMinuteUp(step) && step.trail.at(-1)!.running.includes(port);
const gaveOut = (step: Step, port) => failed(step, port) || timedOut(step, port);
const startedPorts = ({ started }: Step) => started.map(({ port }) => port);
const paramsOf = ({ actions }: Step, type) =>
  actions.filter((action) => action.type === type).map(({ params }) => params);
const last = (step: Step, matches) => [...step.trail, step].findLast(matches);

const keyOf = (step) => last(step, (past) => ended(past, 'storeAttempt') || ended(past, 'recallAttempt'))?.event.output;
const detailsOf = (step) =>
  last(step, (past) => past.event.details && startedPorts(past).includes('obtainGrant'))!.event.details;
const grantOf = (step) => last(step, (past) => ended(past, 'obtainGrant'))?.event.output;
const cardOf = (step) => last(step, ({ event }) => event.type === 'card.changed')?.event.card;

/** Why an attempt placed nothing, where this step is the server saying so. */
function verdictOf(step: Step): string | undefined {
  const { output, error } = step.event;
  if (failed(step, 'submitOrder') && ![...UNKNOWN_OUTCOMES, CHALLENGED].includes(error)) return error.code;
  if (failed(step, 'askAttempt') && error.code === 'order_not_found') return error.code;
  if (ended(step, 'askAttempt') && !['placed', 'pending'].includes(output.state))
    return output.error ?? 'attempt_closed';
  return undefined;
}

/** The steps since the outcome became unknown. */
function whileUnknown(step: Step) {
  const steps = [...step.trail, step];
  return steps.slice(steps.findLastIndex(({ after }) => !after.hasTag('reconciling')) + 1);
}

const isChallenge = ({ event }: Step) => event.error === CHALLENGED || Boolean(event.output?.challenge);

const isPlacement = (step) =>
  ended(step, 'submitOrder') || (ended(step, 'askAttempt') && step.event.output.state === 'placed');

/** The token that may still be charged: the form has not changed since it was asked for, and no gateway has seen it. */
function cardTokenOf(step: Step) {
  const steps = [...step.trail, step];
  const since = steps.slice(steps.findLastIndex((past) => startedPorts(past).includes('tokenizeCard')) + 1);
  const isVoid = since.some((past) => past.event.type === 'card.changed' || verdictOf(past) === 'card_declined');
  return isVoid ? undefined : since.find((past) => ended(past, 'tokenizeCard'))?.event.output;
}

export default defineModel({
  ...samples,
  rules: {
    'a stored attempt is asked about before the diner may pay'(step) {
      if (step.event.type === 'xstate.init') expect(step.started).toEqual([{ port: 'recallAttempt', input: 'cart' }]);
      if (step.event.port !== 'recallAttempt') return;
      if (step.event.output) expect(startedPorts(step)).toEqual(['askAttempt']);
      else expect(step.after.value).toEqual({ ready: 'idle' });
    },
    'a request starts a payment only when none is under way, and by card only with a whole card'(step) {
      if (step.event.type !== 'payment.requested') return;
      const begins = step.before.hasTag('payable') && (step.event.details.way !== 'card' || Boolean(cardOf(step)));
      expect(startedPorts(step)).toEqual(begins ? ['obtainGrant'] : []);
      if (begins) expect([step.after.context.refusal, step.after.context.challenge]).toEqual([undefined, undefined]);
    },
    'a card is tokenized unless an unspent token stands for it, and nothing else is'(step) {
      if (ended(step, 'tokenizeCard')) expect(startedPorts(step)).toEqual(['storeAttempt']);
      if (!ended(step, 'obtainGrant')) return;
      const tokenizes = detailsOf(step).way === 'card' && !cardTokenOf(step);
      if (!tokenizes) expect(step.started).toEqual([{ port: 'storeAttempt', input: 'cart' }]);
      else expect(step.started).toEqual(cardOf(step) ? [{ port: 'tokenizeCard', input: CARD }] : []);
    },
    'a card that has left the form before it is tokenized is asked for again'(step) {
      if (!ended(step, 'obtainGrant') || detailsOf(step).way !== 'card' || cardOf(step)) return;
      expect(step.after.value).toEqual({ ready: 'refused' });
      expect(step.after.context.refusal.message).toBe('Please check your card details.');
    },
    'a change of card neither starts nor stops anything'({ before, event, after, started }) {
      if (event.type === 'card.changed') expect([after.value, started]).toEqual([before.value, []]);
    },
    'the tokenizer has 30 seconds, the server 20 for a submit or a question, and 3 for the last poll'(step) {
      const [port] = startedPorts(step);
      const patience = { tokenizeCard: [30_000], submitOrder: [20_000], askAttempt: [20_000], pollOrder: [3000] };
      if (port) expect(step.timers.filter((delay) => delay !== 60_000)).toEqual(patience[port] ?? []);
    },
    'a member whose session has ended signs in, and the payment goes on with a new grant'(step) {
      expect(startedPorts(step).includes('awaitLogin')).toBe(step.event.error === EXPIRY);
      if (ended(step, 'awaitLogin')) expect(startedPorts(step)).toEqual(['obtainGrant']);
    },
    'a failure before the submit is shown, and the diner may try again'(step) {
      if (step.event.error === EXPIRY) return;
      if (!['obtainGrant', 'awaitLogin', 'tokenizeCard', 'storeAttempt'].some((port) => gaveOut(step, port))) return;
      expect(step.after.value).toEqual({ ready: 'refused' });
      expect(step.after.context.refusal.code).toBe(step.event.error?.code ?? 'unexpected');
    },
    'a submit follows the storing of its key and nothing else, with the total that was on screen'(step) {
      expect(startedPorts(step).includes('submitOrder')).toBe(ended(step, 'storeAttempt'));
      if (!ended(step, 'storeAttempt')) return;
      const { way, paymentType, walletToken } = detailsOf(step);
      const card = way === 'card' ? { token: 'card-token', billingInfo: CARD.billing } : { token: null };
      const body = {
        paymentType,
        wallet_token: walletToken,
        grant: grantOf(step),
        expected_total: way === 'free' ? 0 : 12.3,
        ...card,
      };
      expect(step.started[0].input).toMatchObject({ orderId: 'cart', key: 'new-key', body });
    },
    'an unknown outcome is asked about, with pauses that grow to 10 seconds, until the server knows'(step) {
      if (isChallenge(step)) return;
      if (gaveOut(step, 'submitOrder') && !verdictOf(step)) expect(startedPorts(step)).toEqual(['askAttempt']);
      if (startedPorts(step).includes('askAttempt'))
        expect(step.started[0].input).toEqual({ orderId: 'cart', key: keyOf(step) });
      if (!step.before.hasTag('reconciling') || verdictOf(step) || isPlacement(step)) return;
      expect(step.after.hasTag('reconciling')).toBe(true);
      const asked = whileUnknown(step).filter((past) => startedPorts(past).includes('askAttempt')).length;
      const pause = [2000, 4000, 6000, 8000][asked - 1] ?? 10_000;
      if (step.event.port || timedOut(step, 'askAttempt')) expect([step.running, step.timers]).toEqual([[], [pause]]);
      else if (step.event.timer && !isMinuteUp(step)) expect(startedPorts(step)).toEqual(['askAttempt']);
    },
    "a bank's challenge is run under the attempt's key, and however it ends the server is asked"(step) {
      const challenge = { ...CHALLENGE, isNew: step.event.port === 'submitOrder' };
      expect(step.started.filter(({ port }) => port === 'challenge')).toEqual(
        isChallenge(step) ? [{ port: 'challenge', input: { orderId: 'cart', key: keyOf(step), challenge } }] : [],
      );
      if (step.running.includes('challenge')) expect([step.after.hasTag('payable'), step.timers]).toEqual([false, []]);
      if (step.event.port === 'challenge') expect(startedPorts(step)).toEqual(['askAttempt']);
    },
    'an outcome is overdue after a minute, and the asking goes on'(step) {
      const { before, after, timers } = step;
      if (!after.hasTag('reconciling')) return;
      expect(timers.includes(60_000)).toBe(!before.hasTag('reconciling'));
      expect(after.context.isOverdue).toBe(whileUnknown(step).some(isMinuteUp));
      if (isMinuteUp(step)) expect([after.value, step.running]).toEqual([before.value, step.trail.at(-1)!.running]);
    },
    'a sold-out refusal ends with its obstacle, and news of the card or the total stays'({ before, event, after }) {
      if (event.type !== 'obstacle.cleared') return;
      if (before.context.refusal?.code !== 'sold_out') return expect(after).toBe(before);
      expect([after.value, after.context.refusal]).toEqual([{ ready: 'idle' }, undefined]);
    },
    "the key is forgotten only once nothing was placed, or the order's token is kept"(step) {
      const attempt = { orderId: 'cart', key: keyOf(step) };
      expect(paramsOf(step, 'forgetAttempt')).toEqual(
        verdictOf(step) || ended(step, 'clearCurrentOrder') ? [attempt] : [],
      );
      expect(paramsOf(step, 'refreshOrder')).toEqual(verdictOf(step) ? [attempt] : []);
    },
    'a refusal is shown by its kind, and only a tried card is spent'(step) {
      const verdict = verdictOf(step);
      expect(step.emitted).toEqual(verdict === 'card_declined' ? [{ type: 'card.spent' }] : []);
      if (verdict === 'card_declined') expect(step.after.context.cardToken).toBeUndefined();
      if (!verdict || verdict === 'order_placed') return;
      expect(step.after.value).toEqual({
        ready: { card_declined: 'declined', total_changed: 'totalChanged' }[verdict] ?? 'refused',
      });
      expect(step.after.context.refusal.code).toBe(verdict);
    },
    'an order that another attempt placed is never paid again'(step) {
      if (verdictOf(step) === 'order_placed') expect(startedPorts(step)).toEqual(['recallOrderToken']);
      if (failed(step, 'recallOrderToken')) expect(step.after.value).toBe('placedElsewhere');
    },
    'the marker is cleared, then the order polled, and whatever fails the diner ends on the status page'(step) {
      if (isPlacement(step)) expect(step.started).toEqual([{ port: 'clearCurrentOrder', input: PLACEMENT }]);
      if (step.event.port === 'clearCurrentOrder')
        expect(step.started).toEqual([{ port: 'pollOrder', input: PLACEMENT }]);
      const leaves = ended(step, 'pollOrder') || gaveOut(step, 'pollOrder') || ended(step, 'recallOrderToken');
      expect(paramsOf(step, 'showStatusPage')).toEqual(leaves ? [PLACEMENT] : []);
    },
    'a placed order is reported once, as anonymous unless a member had a grant'(step) {
      const fact = { type: 'order.placed', order: ORDER, contact: CONTACT, anonymous: !grantOf(step) };
      expect(paramsOf(step, 'reportPlaced')).toEqual(ended(step, 'pollOrder') ? [fact] : []);
    },
  },
});
