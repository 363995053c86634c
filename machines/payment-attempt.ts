import { assign, setup } from 'xstate';
import {
  ATTEMPT_MESSAGES,
  CHALLENGE_MS,
  WATCH_MS,
  type AttemptError,
  type OrderPayment,
} from '../src/domain/paying/attempts.ts';
import { actionPort } from './port.ts';

export interface AttemptContext {
  /** Until then, a purchase that the gateway has no record of may still be on its way. */
  outcomeTimeoutMs: number;
  /** What the diner was told. The first reason given stays. */
  error?: AttemptError;
  message?: string;
  /** The gateway's name for the purchase, where it gives one before it is asked for the money. */
  intentId?: string;
  /** The gateway's transaction, once it is known or suspected to have taken money. */
  purchaseId?: string;
}

/** How old the attempt was when the gateway was asked: silence counts only if the question came after the time-out. */
interface Waited {
  waitedMs: number;
}

export type AttemptEvent =
  | { type: 'submit.card'; ip: string; needsIntent: boolean }
  | { type: 'intent.opened'; ip: string; intentId: string }
  | { type: 'submit.uncharged'; payment: OrderPayment }
  | { type: 'key.asked' }
  | ({
      type: 'purchase.approved';
      purchaseId: string;
      payment: OrderPayment;
      holdsCart: boolean;
      isPastDue: boolean;
      cardProblem?: string;
    } & Waited)
  | { type: 'purchase.declined' }
  | { type: 'purchase.failed' }
  | ({ type: 'purchase.undecided'; purchaseId: string } & Waited)
  | ({ type: 'purchase.challenged' } & Waited)
  | { type: 'challenge.abandoned' }
  | ({ type: 'purchase.missing' } & Waited)
  | ({ type: 'gateway.unreachable' } & Waited)
  | { type: 'person.settled' };

/** The server resolves this chart from a stored attempt, takes one pure transition, and carries out the actions. */
export const paymentAttemptMachine = setup({
  types: {} as { context: AttemptContext; input: AttemptContext; events: AttemptEvent },
  guards: {
    needsIntent: (_, { needsIntent }: { needsIntent: boolean }) => needsIntent,
    hasIntent: ({ context }) => context.intentId !== undefined,
    isChallengeOpen: (_, { waitedMs }: Waited) => waitedMs < CHALLENGE_MS,
    hasChallengeExpired: (_, { waitedMs }: Waited) => waitedMs >= CHALLENGE_MS,
    hasTimedOut: ({ context }, { waitedMs }: Waited) => waitedMs >= context.outcomeTimeoutMs,
    isTooLate: ({ context }, { waitedMs, holdsCart, isPastDue }: Waited & { holdsCart: boolean; isPastDue: boolean }) =>
      !holdsCart || (isPastDue && waitedMs >= context.outcomeTimeoutMs),
    hasCardProblem: (_, { cardProblem }: { cardProblem?: string }) => cardProblem !== undefined,
    isWatchOver: (_, { waitedMs }: Waited) => waitedMs > WATCH_MS,
    knowsNoPurchase: ({ context }) => context.purchaseId === undefined,
  },
  actions: {
    refuse: assign((_, { error, message }: { error: AttemptError; message?: string }) => ({
      error,
      message: message ?? ATTEMPT_MESSAGES[error],
    })),
    keepIntent: assign((_, { intentId }: { intentId: string }) => ({ intentId })),
    keepPurchase: assign((_, { purchaseId }: { purchaseId: string }) => ({ purchaseId })),
    forgetPurchase: assign({ purchaseId: undefined }),
    /** Asks the gateway to name the purchase, which moves no money. Its answer is the next event. */
    openIntent: actionPort<{ ip: string }>(),
    /** Calls the intent off, if there is one. Where that works, `purchase.failed` is the next event. */
    cancelIntent: actionPort(),
    /** Asks the gateway for the money, once this step is on disk. Its answer is the next event. */
    chargeCard: actionPort<{ ip: string }>(),
    /** Turns the frozen cart into an order, and hands it to the store. */
    handToStore: actionPort<{ payment: OrderPayment }>(),
    /** Opens the cart to edits again, and gives back all that it held. */
    reopenCart: actionPort(),
    /** Queues a refund of the whole purchase. */
    reverseCharge: actionPort(),
    /** Puts it on the list of money that a person has to look into. */
    openReview: actionPort(),
    closeReview: actionPort(),
  },
}).createMachine({
  id: 'paymentAttempt',
  description: 'One submit of one cart, known by its idempotency key. It charges once at most.',
  context: ({ input }) => input,
  initial: 'unused',
  states: {
    unused: {
      description: 'Nothing is stored under the key yet.',
      on: {
        'submit.card': [
          {
            guard: { type: 'needsIntent', params: ({ event }) => event },
            target: 'pending.opening',
            actions: { type: 'openIntent', params: ({ event }) => event },
          },
          { target: 'pending', actions: { type: 'chargeCard', params: ({ event }) => event } },
        ],
        'submit.uncharged': {
          description: 'The diner pays in person, or owes nothing.',
          target: 'placed',
          actions: { type: 'handToStore', params: ({ event }) => event },
        },
        'key.asked': { target: 'closed', actions: { type: 'refuse', params: { error: 'attempt_closed' } } },
      },
    },
    pending: {
      description: 'On disk before the gateway hears of it. The cart is frozen, and the diner waits.',
      tags: ['unsettled'],
      initial: 'charging',
      states: {
        opening: {
          description:
            "The intent's id is stored before the card is charged, so that no charge is ever without a trace.",
          on: {
            'intent.opened': {
              target: 'charging',
              actions: [
                { type: 'keepIntent', params: ({ event }) => event },
                { type: 'chargeCard', params: ({ event }) => event },
              ],
            },
          },
        },
        charging: {
          description: 'The gateway has been asked for the money.',
          on: { 'purchase.challenged': 'challenged' },
        },
        challenged: {
          description: "The card's bank wants to hear from the diner, who gets longer than a gateway does.",
          on: {
            'purchase.declined': {
              target: '#paymentAttempt.watched',
              actions: [{ type: 'refuse', params: { error: 'challenge_failed' } }, 'reopenCart'],
            },
            'challenge.abandoned': {
              target: '#paymentAttempt.watched',
              actions: [{ type: 'refuse', params: { error: 'challenge_abandoned' } }, 'reopenCart'],
            },
            'purchase.challenged': {
              guard: { type: 'hasChallengeExpired', params: ({ event }) => event },
              target: '#paymentAttempt.watched',
              actions: [{ type: 'refuse', params: { error: 'challenge_abandoned' } }, 'reopenCart'],
            },
            'purchase.undecided': { guard: { type: 'isChallengeOpen', params: ({ event }) => event } },
            'purchase.missing': { guard: { type: 'isChallengeOpen', params: ({ event }) => event } },
            'gateway.unreachable': { guard: { type: 'isChallengeOpen', params: ({ event }) => event } },
          },
        },
      },
      on: {
        'purchase.approved': [
          {
            guard: { type: 'isTooLate', params: ({ event }) => event },
            target: 'reversed',
            actions: [
              { type: 'refuse', params: { error: 'payment_too_late' } },
              { type: 'keepPurchase', params: ({ event }) => event },
              'reopenCart',
            ],
          },
          {
            description: 'A token does not tell its brand, so a card can be turned down only after its charge.',
            guard: { type: 'hasCardProblem', params: ({ event }) => event },
            target: 'reversed',
            actions: [
              {
                type: 'refuse',
                params: ({ event }) => ({ error: 'card_not_accepted' as const, message: event.cardProblem }),
              },
              { type: 'keepPurchase', params: ({ event }) => event },
              'reopenCart',
            ],
          },
          {
            target: 'placed',
            actions: [
              { type: 'keepPurchase', params: ({ event }) => event },
              { type: 'handToStore', params: ({ event }) => event },
            ],
          },
        ],
        'purchase.declined': {
          target: 'unpaid',
          actions: [{ type: 'refuse', params: { error: 'card_declined' } }, 'reopenCart'],
        },
        'purchase.failed': {
          target: 'unpaid',
          actions: [{ type: 'refuse', params: { error: 'payment_failed' } }, 'reopenCart'],
        },
        'purchase.undecided': {
          guard: { type: 'hasTimedOut', params: ({ event }) => event },
          target: 'inDoubt',
          actions: [
            { type: 'refuse', params: { error: 'payment_unconfirmed' } },
            { type: 'keepPurchase', params: ({ event }) => event },
            'reopenCart',
          ],
        },
        'purchase.missing': {
          guard: { type: 'hasTimedOut', params: ({ event }) => event },
          target: 'watched',
          actions: [{ type: 'refuse', params: { error: 'payment_unconfirmed' } }, 'reopenCart'],
        },
        'gateway.unreachable': {
          guard: { type: 'hasTimedOut', params: ({ event }) => event },
          target: 'inDoubt',
          actions: [{ type: 'refuse', params: { error: 'payment_unconfirmed' } }, 'reopenCart'],
        },
      },
    },
    watched: {
      description:
        'The gateway knows of no charge, and the diner has been let go. It is asked on, in case one turns up.',
      tags: ['unsettled'],
      entry: 'cancelIntent',
      on: {
        'purchase.approved': { target: 'reversed', actions: { type: 'keepPurchase', params: ({ event }) => event } },
        'purchase.undecided': { target: 'inDoubt', actions: { type: 'keepPurchase', params: ({ event }) => event } },
        'purchase.declined': [
          {
            description: 'A declined intent can be confirmed again by whoever has its secret.',
            guard: 'hasIntent',
            actions: 'cancelIntent',
          },
          { target: 'unpaid' },
        ],
        'purchase.failed': 'unpaid',
        'purchase.challenged': { actions: 'cancelIntent' },
        'purchase.missing': [
          { guard: { type: 'isWatchOver', params: ({ event }) => event }, target: 'unpaid' },
          { guard: 'hasIntent', actions: 'cancelIntent' },
        ],
        'gateway.unreachable': { guard: { type: 'isWatchOver', params: ({ event }) => event }, target: 'inDoubt' },
      },
    },
    inDoubt: {
      description:
        'No order, and the gateway cannot tell whether it charged. Only a purchase that succeeded can be reversed, so it is asked on, and a person is asked too.',
      tags: ['unsettled'],
      entry: 'openReview',
      exit: 'closeReview',
      on: {
        'purchase.approved': { target: 'reversed', actions: { type: 'keepPurchase', params: ({ event }) => event } },
        'purchase.undecided': { actions: { type: 'keepPurchase', params: ({ event }) => event } },
        'purchase.declined': [
          { guard: 'hasIntent', target: 'watched', actions: 'forgetPurchase' },
          { target: 'unpaid', actions: 'forgetPurchase' },
        ],
        'purchase.failed': { target: 'unpaid', actions: 'forgetPurchase' },
        'purchase.missing': { guard: 'knowsNoPurchase', target: 'watched' },
        'purchase.challenged': { guard: 'knowsNoPurchase', target: 'watched' },
        'person.settled': 'settledByHand',
      },
    },
    settledByHand: { description: 'A person has dealt with it at the processor, so nothing is given back from here.' },
    unpaid: {
      description: 'No order, and no charge that is known of.',
      on: {
        'purchase.approved': { target: 'reversed', actions: { type: 'keepPurchase', params: ({ event }) => event } },
      },
    },
    reversed: { description: 'No order, so the charge goes back by the refund chart.', entry: 'reverseCharge' },
    placed: { description: 'The order is placed. A repeat of the key answers with it.' },
    closed: {
      description: 'The key was asked about while unused. A submit that still comes with it charges nothing.',
    },
  },
});
