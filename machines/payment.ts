import { and, assign, emit, not, setup } from 'xstate';
import type { ShopFact } from '../src/domain/telemetry/facts.ts';
import type { Attempt, Order, Placement, SubmitRequest } from '../src/domain/generated/order-api.ts';
import { cardRejected, leavesOutcomeUnknown, needsCard, refusalOfAttempt } from '../src/domain/paying/payment.ts';
import { submitRequest, type CardEntry, type PaymentDetails } from '../src/domain/paying/payment.ts';
import { isObstacle, type PaymentProgress as Context } from '../src/domain/paying/payment-progress.ts';
import { asRefusal, type Refusal } from '../src/domain/refusal.ts';
import { growingPause } from '../src/domain/time/growing-pause.ts';
import { challengeMachine } from './challenge.ts';
import { actionPort, port, toOutput, toRefusal } from './port.ts';

type Events =
  | { type: 'payment.requested'; details: PaymentDetails }
  | { type: 'card.changed'; card?: CardEntry }
  | { type: 'obstacle.cleared' };
type Emitted = { type: 'card.spent' };
type Children = { challenge: 'challenge' };
type AttemptId = { orderId: string; key: string };

const timeOut = (): Refusal => asRefusal(undefined);
const attemptOf = ({ context: { orderId, key } }: { context: Context }): AttemptId => ({ orderId, key });
const placementOf = ({ context }: { context: Context }): Placement => ({
  id: context.orderId,
  token: context.orderToken,
});
const placedFact = ({ context, event }: { context: Context; event: { output: Order } }): ShopFact => {
  const order = event.output;
  const contact = order.customer ?? { fullName: '', phone: '', email: '' };
  return { type: 'order.placed', order, contact, anonymous: !context.grant };
};

export const paymentMachine = setup({
  types: {} as { context: Context; input: { orderId: string }; events: Events; emitted: Emitted; children: Children },
  actors: {
    challenge: challengeMachine,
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
    foundAttempt: (_, key: string | undefined) => Boolean(key),
    hasCard: ({ context }) => Boolean(context.card),
    hasMeansToPay: ({ context }, details: PaymentDetails) => !needsCard(details) || Boolean(context.card),
    needsCardToken: ({ context: { details, cardToken, cardEdited } }) =>
      Boolean(details && needsCard(details) && (!cardToken || cardEdited)),
    hasSessionExpired: (_, { code }: Refusal) => code === 'session_expired',
    isOutcomeUnknown: (_, refusal: Refusal) => leavesOutcomeUnknown(refusal),
    needsChallenge: (_, { details }: Refusal) => Boolean(details.challenge),
    isOrderGone: (_, { code }: Refusal) => code === 'order_not_found',
    isAttemptPlaced: (_, { state }: Attempt) => state === 'placed',
    isAttemptChallenged: (_, { challenge }: Attempt) => Boolean(challenge),
    isAttemptPending: (_, { state }: Attempt) => state === 'pending',
    wasAlreadyPlaced: ({ context }) => context.refusal?.code === 'order_placed',
    hasTotalChanged: ({ context }) => context.refusal?.code === 'total_changed',
    wasObstructed: ({ context }) => isObstacle(context.refusal),
    wasCardTried: ({ context }) => context.refusal?.status === 402,
  },
  delays: {
    tokenizerPatience: 30_000,
    replyPatience: 20_000,
    askPause: growingPause(({ questions }: Context) => questions, { step: 2000, longest: 10_000 }),
    outcomePatience: 60_000,
    pollPatience: 3000,
  },
  actions: {
    keepCard: assign((_, card: CardEntry | undefined) => ({ card, cardEdited: true })),
    holdCard: assign(({ context }) => ({ tokenizedCard: context.card, cardToken: undefined, cardEdited: false })),
    keepDetails: assign((_, details: PaymentDetails) => ({ details, refusal: undefined, challenge: undefined })),
    keepGrant: assign((_, grant: string | undefined) => ({ grant })),
    keepCardToken: assign((_, cardToken: string) => ({ cardToken })),
    keepKey: assign((_, key: string | undefined) => ({ key })),
    keepOrderToken: assign((_, { token }: { token?: string }) => ({ orderToken: token })),
    keepRefusal: assign((_, refusal: Refusal) => ({ refusal })),
    keepVerdict: assign((_, attempt: Attempt) => ({ refusal: refusalOfAttempt(attempt) })),
    keepNewChallenge: assign((_, { details }: Refusal) => ({ challenge: { ...details.challenge, isNew: true } })),
    keepOldChallenge: assign((_, { challenge }: Attempt) => ({ challenge: { ...challenge, isNew: false } })),
    clearRefusal: assign({ refusal: undefined }),
    beginAsking: assign({ questions: 0, isOverdue: false }),
    countQuestion: assign({ questions: ({ context }) => context.questions + 1 }),
    markOverdue: assign({ isOverdue: true }),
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
  context: ({ input }) => ({ orderId: input.orderId, key: '', orderToken: '', questions: 0, isOverdue: false }),
  initial: 'recalling',
  on: { 'card.changed': { actions: { type: 'keepCard', params: ({ event }) => event.card } } },
  states: {
    recalling: {
      description: 'Looks for an attempt that a reload or a closed tab left unsettled.',
      tags: ['busy'],
      invoke: {
        src: 'recallAttempt',
        input: ({ context }) => context.orderId,
        onDone: [
          {
            guard: { type: 'foundAttempt', params: toOutput },
            target: 'reconciling',
            actions: { type: 'keepKey', params: toOutput },
          },
          { target: 'ready' },
        ],
        onError: 'ready',
      },
    },
    ready: {
      description: 'Nothing is charged or in flight, so the diner may pay.',
      tags: ['payable'],
      initial: 'idle',
      on: {
        'payment.requested': {
          guard: { type: 'hasMeansToPay', params: ({ event }) => event.details },
          target: 'authorizing',
          actions: { type: 'keepDetails', params: ({ event }) => event.details },
        },
      },
      states: {
        idle: { description: 'No attempt has been made.' },
        declined: {
          description: 'The gateway did not take the card. Its token is spent, and the form is told.',
          entry: ['dropCardToken', 'announceCardSpent'],
        },
        totalChanged: { description: 'The diner has to agree to a new total.' },
        refused: {
          description: 'The attempt stopped before any charge.',
          on: { 'obstacle.cleared': { guard: 'wasObstructed', target: 'idle', actions: 'clearRefusal' } },
        },
      },
    },
    authorizing: {
      description: 'A member obtains a grant; a guest needs none.',
      tags: ['busy'],
      invoke: {
        src: 'obtainGrant',
        onDone: [
          {
            guard: and(['needsCardToken', not('hasCard')]),
            target: 'ready.refused',
            actions: { type: 'keepRefusal', params: cardRejected },
          },
          { guard: 'needsCardToken', target: 'tokenizing', actions: { type: 'keepGrant', params: toOutput } },
          { target: 'recording', actions: { type: 'keepGrant', params: toOutput } },
        ],
        onError: [
          { guard: { type: 'hasSessionExpired', params: toRefusal }, target: 'signingIn' },
          { target: 'ready.refused', actions: { type: 'keepRefusal', params: toRefusal } },
        ],
      },
    },
    signingIn: {
      description: 'The session has ended. The member signs in where they are, and the payment goes on.',
      tags: ['busy', 'waitingForDiner'],
      invoke: {
        src: 'awaitLogin',
        onDone: 'authorizing',
        onError: { target: 'ready.refused', actions: { type: 'keepRefusal', params: toRefusal } },
      },
    },
    tokenizing: {
      description: 'The frames trade the card for a token.',
      tags: ['busy'],
      entry: 'holdCard',
      invoke: {
        src: 'tokenizeCard',
        input: ({ context }) => context.card,
        onDone: { target: 'recording', actions: { type: 'keepCardToken', params: toOutput } },
        onError: { target: 'ready.refused', actions: { type: 'keepRefusal', params: toRefusal } },
      },
      after: { tokenizerPatience: { target: 'ready.refused', actions: { type: 'keepRefusal', params: timeOut } } },
    },
    recording: {
      description: "Stores the attempt's key before anything is sent. Tabs that pay at once share one key.",
      tags: ['busy'],
      invoke: {
        src: 'storeAttempt',
        input: ({ context }) => context.orderId,
        onDone: { target: 'submitting', actions: { type: 'keepKey', params: toOutput } },
        onError: { target: 'ready.refused', actions: { type: 'keepRefusal', params: toRefusal } },
      },
    },
    submitting: {
      description: 'The server validates, charges and places.',
      tags: ['busy'],
      invoke: {
        src: 'submitOrder',
        input: ({ context: { orderId, key, details, cardToken, tokenizedCard, grant } }) => ({
          orderId,
          key,
          body: details && submitRequest(details, { cardToken, billing: tokenizedCard?.billing, grant }),
        }),
        onDone: { target: 'placed', actions: { type: 'keepOrderToken', params: toOutput } },
        onError: [
          {
            guard: { type: 'needsChallenge', params: toRefusal },
            target: 'challenged',
            actions: { type: 'keepNewChallenge', params: toRefusal },
          },
          { guard: { type: 'isOutcomeUnknown', params: toRefusal }, target: 'reconciling' },
          { target: 'unplaced', actions: { type: 'keepRefusal', params: toRefusal } },
        ],
      },
      after: { replyPatience: 'reconciling' },
    },
    challenged: {
      description: "The card's bank wants to hear from the diner. The cart stays frozen, and the key stored.",
      tags: ['busy', 'challenged', 'waitingForDiner'],
      invoke: {
        id: 'challenge',
        src: 'challenge',
        input: ({ context: { orderId, key, challenge } }) => ({ orderId, key, challenge }),
        onDone: 'reconciling',
        onError: 'reconciling',
      },
    },
    reconciling: {
      description: 'The outcome is unknown. Asks about the key until the server knows, and never pays again.',
      tags: ['busy', 'reconciling'],
      entry: 'beginAsking',
      after: { outcomePatience: { actions: 'markOverdue' } },
      initial: 'asking',
      states: {
        asking: {
          description: 'Asks the server what became of the key.',
          entry: 'countQuestion',
          invoke: {
            src: 'askAttempt',
            input: attemptOf,
            onDone: [
              {
                guard: { type: 'isAttemptPlaced', params: toOutput },
                target: '#payment.placed',
                actions: { type: 'keepOrderToken', params: toOutput },
              },
              {
                guard: { type: 'isAttemptChallenged', params: toOutput },
                target: '#payment.challenged',
                actions: { type: 'keepOldChallenge', params: toOutput },
              },
              { guard: { type: 'isAttemptPending', params: toOutput }, target: 'pausing' },
              { target: '#payment.unplaced', actions: { type: 'keepVerdict', params: toOutput } },
            ],
            onError: [
              {
                guard: { type: 'isOrderGone', params: toRefusal },
                target: '#payment.unplaced',
                actions: { type: 'keepRefusal', params: toRefusal },
              },
              { target: 'pausing' },
            ],
          },
          after: { replyPatience: 'pausing' },
        },
        pausing: { description: 'Waits before asking again, longer each time.', after: { askPause: 'asking' } },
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
        onDone: { target: 'done', actions: { type: 'keepOrderToken', params: toOutput } },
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
          description: "Reads the placed order, to report the purchase. The submit's answer usually held it.",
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
