import { assign, setup } from 'xstate';
import { nextCheck } from '../src/domain/paying/attempts.ts';
import { actionPort } from './port.ts';

/** With pauses that double from a second, about nine hours of a gateway that turns the request away. */
const MAX_SENDS = 16;

export interface RefundContext {
  /** Until then, a request that the gateway has no record of may still be on its way. */
  outcomeTimeoutMs: number;
  /** A void costs no fee and leaves no trace on a statement, but only undoes a whole purchase that has not settled. */
  method: 'void' | 'credit';
  sends: number;
  sentAt: number | null;
  transactionId: string | null;
  /** When its next turn comes. */
  checkAt: number | null;
}

/** A pure transition has no clock, so each event says when it happened. */
interface Dated {
  at: number;
}

interface Answer extends Dated {
  /** Missing where the gateway made no transaction, or named none. */
  transactionId?: string;
}

export type RefundEvent =
  | ({ type: 'turn.came' } & Dated)
  | ({ type: 'gateway.approved' } & Answer)
  | ({ type: 'gateway.refused' } & Answer)
  | ({ type: 'gateway.undecided' } & Answer)
  | ({ type: 'gateway.noRecord' } & Dated);

/** The server resolves this chart from a stored refund, takes one pure transition, and carries out the actions. */
export const refundMachine = setup({
  types: {} as { context: RefundContext; input: RefundContext; events: RefundEvent },
  guards: {
    isVoid: ({ context }) => context.method === 'void',
    namesTransaction: (_, { transactionId }: Answer) => transactionId !== undefined,
    mayRetry: ({ context }, { transactionId }: Answer) => transactionId === undefined && context.sends < MAX_SENDS,
    neverArrived: ({ context: { transactionId, sentAt, outcomeTimeoutMs } }, { at }: Dated) =>
      transactionId === null && at - (sentAt ?? 0) >= outcomeTimeoutMs,
  },
  actions: {
    countSend: assign(({ context, event }) => ({ sends: context.sends + 1, sentAt: event.at })),
    scheduleCheck: assign(({ context, event }) => ({
      checkAt: nextCheck(context.sentAt ?? event.at, event.at, context.outcomeTimeoutMs),
    })),
    retryNow: assign(({ event }) => ({ checkAt: event.at })),
    retryLater: assign(({ context, event }) => ({ checkAt: event.at + 500 * 2 ** context.sends })),
    stopChecking: assign({ checkAt: null }),
    switchToCredit: assign({ method: 'credit', transactionId: null }),
    keepTransaction: assign((_, { transactionId }: Answer) => ({ transactionId: transactionId ?? null })),
    /** Moves the money, once this step is on disk. The gateway's answer is the next event. */
    sendToGateway: actionPort(),
    /** Looks for it in the gateway's record, and moves nothing. */
    askGateway: actionPort(),
    /** Shows the outcome on the order and in its history. */
    recordOutcome: actionPort<{ event: 'order.refunded' | 'order.refund_failed' }>(),
    logFailure: actionPort(),
  },
}).createMachine({
  id: 'refund',
  description:
    'Money on its way back to a card. It is sent again only once the last send is known to have moved nothing.',
  context: ({ input }) => input,
  initial: 'queued',
  states: {
    queued: {
      description: 'Recorded with the decision to refund, so that a crash cannot lose it.',
      on: { 'turn.came': { target: 'sent', actions: ['countSend', 'scheduleCheck', 'sendToGateway'] } },
    },
    sent: {
      description: 'The gateway may have moved the money.',
      on: {
        'turn.came': { actions: ['scheduleCheck', 'askGateway'] },
        'gateway.approved': { target: 'succeeded', actions: { type: 'keepTransaction', params: ({ event }) => event } },
        'gateway.refused': [
          {
            description: 'A purchase that has settled cannot be voided any more.',
            guard: 'isVoid',
            target: 'queued',
            actions: ['switchToCredit', 'retryNow'],
          },
          { guard: { type: 'mayRetry', params: ({ event }) => event }, target: 'queued', actions: 'retryLater' },
          { target: 'failed', actions: { type: 'keepTransaction', params: ({ event }) => event } },
        ],
        'gateway.undecided': {
          guard: { type: 'namesTransaction', params: ({ event }) => event },
          actions: { type: 'keepTransaction', params: ({ event }) => event },
        },
        'gateway.noRecord': {
          guard: { type: 'neverArrived', params: ({ event }) => event },
          target: 'queued',
          actions: 'retryNow',
        },
      },
    },
    succeeded: {
      description: 'The money is back on the card.',
      entry: ['stopChecking', { type: 'recordOutcome', params: { event: 'order.refunded' } }],
    },
    failed: {
      description: 'The diner is still charged. Staff can try again, which is a new refund, or pay another way.',
      entry: ['stopChecking', { type: 'recordOutcome', params: { event: 'order.refund_failed' } }, 'logFailure'],
    },
  },
});
