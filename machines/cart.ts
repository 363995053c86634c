import { assign, emit, setup } from 'xstate';
import type { CartEdit } from '../src/domain/ordering/cart-edits.ts';
import { INVALID_CODE_MESSAGE } from '../src/domain/pricing/coupons.ts';
import type { Refusal } from '../src/domain/refusal.ts';
import { port, toRefusal } from './port.ts';

interface Context {
  code: string;
  /** The server's reason, where it says more than that the code is not valid. */
  reason?: string;
}

type Event =
  | { type: 'line.edited'; edit: CartEdit }
  | { type: 'code.typed'; code: string }
  | { type: 'code.submitted' | 'cart.changed' };

export const cartMachine = setup({
  types: {} as {
    context: Context;
    events: Event;
    emitted: { type: 'edit.wanted'; edit: CartEdit };
    tags: 'busy' | 'locked';
  },
  actors: { applyCoupon: port<unknown, string>('applyCoupon') },
  guards: {
    hasCode: ({ context }) => context.code.trim() !== '',
    hasReason: ({ context }) => Boolean(context.reason),
  },
  delays: { lineLock: 200 },
  actions: {
    requestEdit: emit((_, edit: CartEdit) => ({ type: 'edit.wanted' as const, edit })),
    keepCode: assign((_, code: string) => ({ code })),
    keepReason: assign((_, { code, message }: Refusal) => ({
      reason: code === 'invalid_coupon' || message === INVALID_CODE_MESSAGE ? undefined : message,
    })),
  },
}).createMachine({
  id: 'cart',
  description: "The cart's own controls: those of its lines, and the coupon box.",
  context: { code: '' },
  type: 'parallel',
  states: {
    lines: {
      description: 'Quantities and removals.',
      initial: 'free',
      states: {
        free: {
          description: 'An edit goes to the order chart, which shows it at once.',
          on: {
            'line.edited': { target: 'locked', actions: { type: 'requestEdit', params: ({ event }) => event.edit } },
          },
        },
        locked: {
          description: 'A double tap must not reach the line that has just moved under the finger.',
          tags: ['locked'],
          after: { lineLock: 'free' },
        },
      },
    },
    coupon: {
      description: 'One code at a time.',
      initial: 'entering',
      states: {
        entering: {
          description: 'A refused code stays in the box, to be corrected.',
          initial: 'untried',
          on: {
            'code.typed': { target: '.untried', actions: { type: 'keepCode', params: ({ event }) => event.code } },
            'code.submitted': { guard: 'hasCode', target: 'applying' },
          },
          states: {
            untried: { description: 'The code as it stands has not been sent.' },
            refused: {
              description: 'The server did not take the code. A real one may suit the cart once that has changed.',
              on: { 'cart.changed': { guard: 'hasReason', target: 'untried' } },
            },
          },
        },
        applying: {
          description: "The code waits its turn among the cart's edits.",
          tags: ['busy'],
          invoke: {
            src: 'applyCoupon',
            input: ({ context }) => context.code.trim(),
            onDone: { target: 'entering', actions: { type: 'keepCode', params: '' } },
            onError: {
              target: 'entering.refused',
              actions: { type: 'keepReason', params: toRefusal },
            },
          },
        },
      },
    },
  },
});
