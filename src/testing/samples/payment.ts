import { paymentMachine } from '../../../machines/payment.ts';
import { noReply, Refusal } from '../../domain/refusal.ts';
import { defineSamples } from '../model.ts';

export const CARD = { fullName: 'Test Diner', month: 12, year: 2030, billing: { zip: '02116' } };
export const CONTACT = { fullName: 'Test Diner', phone: '617-555-0123', email: 'diner@example.com' };
export const PLACEMENT = { id: 'cart', token: 'order-token' };
export const ORDER = { total_amount: 10.1, tip: 2.2, customer: CONTACT };
const refused = (status: number, code: string) => new Refusal(status, code, `Because of ${code}`);
export const EXPIRY = refused(401, 'session_expired');
export const CHALLENGE = { client_secret: 'secret' };
export const CHALLENGED = new Refusal(409, 'challenge_required', 'Confirm.', { challenge: CHALLENGE });
export const UNKNOWN_OUTCOMES = [
  noReply(),
  refused(503, 'unavailable'),
  refused(408, 'timeout'),
  refused(409, 'payment_pending'),
];

/** A name for the way of paying, which only these samples give. */
const wayOf = (details?: object): unknown => details && 'way' in details && details.way;
const request = (way: string, details: object) => ({
  type: 'payment.requested',
  details: { way, order: ORDER, paymentType: 'cc', contact: CONTACT, fields: {}, ...details },
});

export default defineSamples({
  machine: paymentMachine,
  inputs: [{ orderId: 'cart' }],
  events: [
    request('card', {}),
    request('in person', { paymentType: 'pip' }),
    request('wallet', { walletToken: 'wallet-token' }),
    request('free', { order: { total_amount: 0, tip: 0 } }),
    { type: 'card.changed', card: CARD },
    { type: 'card.changed' },
    { type: 'obstacle.cleared' },
  ],
  ports: {
    recallAttempt: { done: [undefined, 'stored-key'] },
    obtainGrant: (_, { context }) => ({
      done: wayOf(context.details) === 'card' ? ['grant', undefined] : [undefined],
      error: [refused(401, 'grant_failed'), EXPIRY],
    }),
    awaitLogin: { error: [refused(401, 'grant_failed')] },
    tokenizeCard: { done: ['card-token'], error: [refused(400, 'card_rejected')] },
    storeAttempt: { done: ['new-key'] },
    submitOrder: {
      done: [PLACEMENT],
      error: [
        ...UNKNOWN_OUTCOMES,
        CHALLENGED,
        refused(402, 'card_declined'),
        refused(409, 'total_changed'),
        refused(409, 'sold_out'),
        refused(409, 'order_placed'),
      ],
    },
    askAttempt: {
      done: [
        { state: 'placed', token: PLACEMENT.token },
        { state: 'pending' },
        { state: 'pending', challenge: CHALLENGE },
        { state: 'declined', error: 'card_declined' },
        { state: 'not_found' },
        { state: 'not_found', error: 'order_placed' },
      ],
      // The last is a proxy's, which says nothing about the order.
      error: [noReply(), refused(404, 'order_not_found'), refused(404, 'unexpected')],
    },
    recallOrderToken: { done: [PLACEMENT] },
    pollOrder: { done: [ORDER] },
  },
  key: ({ card, cardToken, cardEdited, details, grant, key, refusal, questions, isOverdue }) => [
    refusal?.code === 'sold_out',
    // Only an attempt from an earlier page is followed through a long wait, which keeps the walk short.
    !details && [Math.min(questions, 6), isOverdue],
    !card,
    cardToken,
    cardEdited,
    wayOf(details),
    grant,
    key,
  ],
});
