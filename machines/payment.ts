import { assertEvent, assign, emit, setup } from 'xstate';
import type { ShopFact } from '../src/domain/telemetry/facts.ts';
import type { Attempt, Order, Placement, SubmitRequest } from '../src/domain/generated/order-api.ts';
import { leavesOutcomeUnknown, needsCard, refusalOfAttempt, submitRequest } from '../src/domain/paying/payment.ts';
import type { CardEntry, PaymentDetails } from '../src/domain/paying/payment.ts';
import { asRefusal, type Refusal } from '../src/domain/refusal.ts';
import { actionPort, port } from './port.ts';

export interface Context {
  orderId: string;
  /** Present while the card form is complete and valid. */
  card?: CardEntry;
  /** Kept until it is charged or the form changes, so that agreeing to a new total needs no retyping. */
  cardToken?: string;
  details?: PaymentDetails;
  grant?: string;
  /** The attempt's idempotency key. */
  key: string;
  orderToken: string;
  refusal?: Refusal;
}

type Events = { type: 'payment.requested'; details: PaymentDetails } | { type: 'card.changed'; card?: CardEntry };
type Emitted = { type: 'card.spent' };
type AttemptId = { orderId: string; key: string };

const outputOf = <Output>(event: object) => (event as { output: Output }).output;
const refusalOf = (event: object) => asRefusal((event as { error?: unknown }).error);
const attemptOf = ({ context: { orderId, key } }: { context: Context }): AttemptId => ({ orderId, key });
const placementOf = ({ context }: { context: Context }): Placement => ({
  id: context.orderId,
  token: context.orderToken,
});
const placedFact = ({ context, event }: { context: Context; event: object }): ShopFact => {
  const order = outputOf<Order>(event);
  const contact = order.customer ?? { fullName: '', phone: '', email: '' };
  return { type: 'order.placed', order, contact, anonymous: !context.grant };
};

export const paymentMachine = setup({
  types: {} as { context: Context; input: { orderId: string }; events: Events; emitted: Emitted },
  actors: {
    recallAttempt: port<string | undefined, string>('recallAttempt'),
    obtainGrant: port<string | undefined>('obtainGrant'),
    awaitLogin: port('awaitLogin'),
    tokenizeCard: port<string, CardEntry | undefined>('tokenizeCard'),
    storeAttempt: port<string, string>('storeAttempt'),
    submitOrder: port<Placement, AttemptId & { body?: SubmitRequest }>('submitOrder'),
    askAttempt: port<Attempt, AttemptId>('askAttempt'),
    recallOrderToken: port<Placement, string>('recallOrderToken'),
    clearCurrentOrder: port<void, Placement>('clearCurrentOrder'),
    pollOrder: port<Order, Placement>('pollOrder'),
  },
  guards: {
    foundAttempt: ({ event }) => Boolean(outputOf(event)),
    hasMeansToPay: ({ context, event }) => 'details' in event && (!needsCard(event.details) || Boolean(context.card)),
    needsCardToken: ({ context: { details, cardToken } }) => Boolean(details && needsCard(details) && !cardToken),
    hasSessionExpired: ({ event }) => refusalOf(event).code === 'session_expired',
    isOutcomeUnknown: ({ event }) => leavesOutcomeUnknown(refusalOf(event)),
    isOrderGone: ({ event }) => refusalOf(event).status === 404,
    isAttemptPlaced: ({ event }) => outputOf<Attempt>(event).state === 'placed',
    isAttemptPending: ({ event }) => outputOf<Attempt>(event).state === 'pending',
    wasAlreadyPlaced: ({ context }) => context.refusal?.code === 'order_placed',
    hasTotalChanged: ({ context }) => context.refusal?.code === 'total_changed',
    wasCardTried: ({ context }) => context.refusal?.status === 402,
  },
  delays: { tokenizerPatience: 30_000, replyPatience: 20_000, askPause: 2000, pollPatience: 3000 },
  actions: {
    keepCard: assign(({ event }) => {
      assertEvent(event, 'card.changed');
      return { card: event.card, cardToken: undefined };
    }),
    keepDetails: assign(({ event }) => {
      assertEvent(event, 'payment.requested');
      return { details: event.details, refusal: undefined };
    }),
    keepGrant: assign({ grant: ({ event }) => outputOf<string | undefined>(event) }),
    keepCardToken: assign({ cardToken: ({ event }) => outputOf<string>(event) }),
    keepKey: assign({ key: ({ event }) => outputOf<string>(event) }),
    keepOrderToken: assign({ orderToken: ({ event }) => outputOf<Placement>(event).token }),
    keepRefusal: assign({ refusal: ({ event }) => refusalOf(event) }),
    keepVerdict: assign({ refusal: ({ event }) => refusalOfAttempt(outputOf<Attempt>(event)) }),
    dropCardToken: assign({ cardToken: undefined }),
    announceCardSpent: emit({ type: 'card.spent' }),
    reportPlaced: actionPort<ShopFact>(),
    forgetAttempt: actionPort<AttemptId>(),
    refreshOrder: actionPort<AttemptId>(),
    showStatusPage: actionPort<Placement>(),
  },
}).createMachine({
  id: 'payment',
  description: 'Turns a cart into a placed order, charging at most once whatever is lost on the way.',
  context: ({ input }) => ({ orderId: input.orderId, key: '', orderToken: '' }),
  initial: 'recalling',
  on: { 'card.changed': { actions: 'keepCard' } },
  states: {
    recalling: {
      description: 'Looks for an attempt that a reload or a closed tab left unsettled.',
      tags: ['busy'],
      invoke: {
        src: 'recallAttempt',
        input: ({ context }) => context.orderId,
        onDone: [{ guard: 'foundAttempt', target: 'reconciling', actions: 'keepKey' }, { target: 'ready' }],
        onError: 'ready',
      },
    },
    ready: {
      description: 'Nothing is charged or in flight, so the diner may pay.',
      tags: ['payable'],
      initial: 'idle',
      on: { 'payment.requested': { guard: 'hasMeansToPay', target: 'authorizing', actions: 'keepDetails' } },
      states: {
        idle: { description: 'No attempt has been made.' },
        declined: {
          description: 'The gateway did not take the card. Its token is spent, and the frames start afresh.',
          entry: ['dropCardToken', 'announceCardSpent'],
        },
        totalChanged: { description: 'The diner has to agree to a new total.' },
        refused: { description: 'The attempt stopped before any charge.' },
      },
    },
    authorizing: {
      description: 'A member obtains a grant; a guest needs none.',
      tags: ['busy'],
      invoke: {
        src: 'obtainGrant',
        onDone: [
          { guard: 'needsCardToken', target: 'tokenizing', actions: 'keepGrant' },
          { target: 'recording', actions: 'keepGrant' },
        ],
        onError: [
          { guard: 'hasSessionExpired', target: 'signingIn' },
          { target: 'ready.refused', actions: 'keepRefusal' },
        ],
      },
    },
    signingIn: {
      description: 'The session has ended. The member signs in where they are, and the payment goes on.',
      tags: ['busy'],
      invoke: {
        src: 'awaitLogin',
        onDone: 'authorizing',
        onError: { target: 'ready.refused', actions: 'keepRefusal' },
      },
    },
    tokenizing: {
      description: 'The frames trade the card for a token.',
      tags: ['busy'],
      invoke: {
        src: 'tokenizeCard',
        input: ({ context }) => context.card,
        onDone: { target: 'recording', actions: 'keepCardToken' },
        onError: { target: 'ready.refused', actions: 'keepRefusal' },
      },
      after: { tokenizerPatience: { target: 'ready.refused', actions: 'keepRefusal' } },
    },
    recording: {
      description: "Stores the attempt's key before anything is sent. Tabs that pay at once share one key.",
      tags: ['busy'],
      invoke: {
        src: 'storeAttempt',
        input: ({ context }) => context.orderId,
        onDone: { target: 'submitting', actions: 'keepKey' },
        onError: { target: 'ready.refused', actions: 'keepRefusal' },
      },
    },
    submitting: {
      description: 'The server validates, charges and places.',
      tags: ['busy'],
      invoke: {
        src: 'submitOrder',
        input: ({ context: { orderId, key, details, cardToken, card, grant } }) => ({
          orderId,
          key,
          body: details && submitRequest(details, { cardToken, billing: card?.billing, grant }),
        }),
        onDone: { target: 'placed', actions: 'keepOrderToken' },
        onError: [
          { guard: 'isOutcomeUnknown', target: 'reconciling' },
          { target: 'unplaced', actions: 'keepRefusal' },
        ],
      },
      after: { replyPatience: 'reconciling' },
    },
    reconciling: {
      description: 'The outcome is unknown. Asks about the key until the server knows, and never pays again.',
      tags: ['busy', 'reconciling'],
      initial: 'asking',
      states: {
        asking: {
          description: 'Asks the server what became of the key.',
          invoke: {
            src: 'askAttempt',
            input: attemptOf,
            onDone: [
              { guard: 'isAttemptPlaced', target: '#payment.placed', actions: 'keepOrderToken' },
              { guard: 'isAttemptPending', target: 'pausing' },
              { target: '#payment.unplaced', actions: 'keepVerdict' },
            ],
            onError: [
              { guard: 'isOrderGone', target: '#payment.unplaced', actions: 'keepRefusal' },
              { target: 'pausing' },
            ],
          },
          after: { replyPatience: 'pausing' },
        },
        pausing: { description: 'Waits before asking again.', after: { askPause: 'asking' } },
      },
    },
    unplaced: {
      description: 'This attempt is known to have placed nothing, so the next one gets a new key.',
      entry: [
        { type: 'forgetAttempt', params: attemptOf },
        { type: 'refreshOrder', params: attemptOf },
      ],
      always: [
        { guard: 'wasAlreadyPlaced', target: 'seekingToken' },
        { guard: 'hasTotalChanged', target: 'ready.totalChanged' },
        { guard: 'wasCardTried', target: 'ready.declined' },
        { target: 'ready.refused' },
      ],
    },
    seekingToken: {
      description: 'Another attempt placed the order. If it came from this browser, its token is here.',
      tags: ['busy', 'settled'],
      invoke: {
        src: 'recallOrderToken',
        input: ({ context }) => context.orderId,
        onDone: { target: 'done', actions: 'keepOrderToken' },
        onError: 'placedElsewhere',
      },
    },
    placedElsewhere: { description: 'The order was placed from another device.', tags: ['settled'] },
    placed: {
      description: 'The order exists. Whatever fails from here on, the diner ends on its status page.',
      tags: ['busy', 'placed', 'settled'],
      initial: 'clearing',
      states: {
        clearing: {
          description: "Keeps the order's token and clears the current-order marker. The key goes only after that.",
          invoke: {
            src: 'clearCurrentOrder',
            input: placementOf,
            onDone: { target: 'polling', actions: { type: 'forgetAttempt', params: attemptOf } },
            onError: 'polling',
          },
        },
        polling: {
          description: 'Fetches the placed order, to report the purchase.',
          invoke: {
            src: 'pollOrder',
            input: placementOf,
            onDone: { target: '#payment.done', actions: { type: 'reportPlaced', params: placedFact } },
            onError: '#payment.done',
          },
          after: { pollPatience: '#payment.done' },
        },
      },
    },
    done: {
      description: 'The status page takes over.',
      type: 'final',
      tags: ['placed', 'settled'],
      entry: { type: 'showStatusPage', params: placementOf },
    },
  },
});
