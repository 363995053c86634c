import { assign, not, setup } from 'xstate';
import { addressError, lengthError, splitAddress } from '../src/domain/ordering/address.ts';
import { agreesToOrder } from '../src/domain/ordering/cart-edits.ts';
import type { AddressCheck, Order, OrderDays } from '../src/domain/generated/order-api.ts';
import { basicsOf, correctedAddress, DEFAULT_BASICS, describeRefusal } from '../src/domain/ordering/order-basics.ts';
import {
  basicsRequest,
  differsFromOrder,
  fitToDays,
  resumeBasics,
  withHandoff,
} from '../src/domain/ordering/order-basics.ts';
import type { Basics, Handoff } from '../src/domain/ordering/order-basics.ts';
import type { Refusal } from '../src/domain/refusal.ts';
import { listenerPort, port, toRefusal } from './port.ts';

interface Context {
  order?: Order;
  confirmed: boolean;
  draft: Basics;
  days?: OrderDays;
  error?: string;
}

/** `saved` is what the diner had chosen when the page was last left. */
export type BasicsNews = { type: 'order.changed'; order: Order; confirmed: boolean; saved?: Partial<Basics> };

type Event =
  | BasicsNews
  | { type: 'basics.reopened' | 'basics.dismissed' | 'basics.confirmed' }
  | { type: 'handoff.chosen'; handoff: Handoff }
  | { type: 'address.typed'; address: Partial<Pick<Basics, 'primaryAddress' | 'secondaryAddress'>> }
  | { type: 'address.submitted' | 'address.confirmed' | 'address.cleared' | 'asap.chosen' | 'days.retried' }
  | { type: 'date.chosen'; date: string }
  | { type: 'eta.chosen'; eta: string }
  | { type: 'time.proposed'; date: string; eta: string };

export type BasicsCall = Pick<Context, 'order' | 'draft'>;

const callOf = ({ context: { order, draft } }: { context: Context }): BasicsCall => ({ order, draft });
const typedError = ({ primaryAddress, secondaryAddress }: Basics) =>
  addressError(splitAddress(primaryAddress)) ?? lengthError(secondaryAddress);

export const orderBasicsMachine = setup({
  types: {} as { context: Context; events: Event; tags: 'busy' | 'open' },
  actors: {
    followCart: listenerPort<void, BasicsNews>('followCart'),
    checkAddress: port<AddressCheck, BasicsCall>('checkAddress'),
    loadDays: port<OrderDays, BasicsCall>('loadDays'),
    saveBasics: port<Order, BasicsCall>('saveBasics'),
  },
  guards: {
    takesOrders: ({ context }) => Boolean(context.order?.restaurant.accepting_orders),
    isConfirmed: ({ context }) => context.confirmed,
    needsConfirming: ({ context: { order, confirmed, draft } }) =>
      Boolean(order?.restaurant.accepting_orders && (!confirmed || differsFromOrder(draft, order))),
    wasConfirmedElsewhere: ({ context }, news: BasicsNews) => news.confirmed && !context.confirmed,
    needsAddress: ({ context: { draft } }) => draft.orderType === 'delivery' && !draft.zip,
    isWellFormed: ({ context }) => !typedError(context.draft),
    hasPassed: (_, check: AddressCheck) => !check.error,
    hasCorrection: (_, check: AddressCheck) => Boolean(correctedAddress(check)),
    agreesToOrder: ({ context: { order, draft } }) => Boolean(order && agreesToOrder(basicsRequest(draft), order)),
    hasDate: ({ context }) => context.draft.orderDate !== '',
    hasTime: ({ context: { draft } }) => draft.orderingFor === 'now' || Boolean(draft.orderDate && draft.eta),
  },
  actions: {
    keepOrder: assign((_, { order, confirmed }: Omit<BasicsNews, 'type'>) => ({ order, confirmed })),
    resumeDraft: assign((_, { order, saved }: BasicsNews) => ({ draft: resumeBasics(order, saved) })),
    mirrorOrder: assign(({ context: { order, draft } }) => ({
      draft: order ? basicsOf(order) : draft,
      error: undefined,
    })),
    changeDraft: assign(({ context }, changes: Partial<Basics>) => ({
      draft: { ...context.draft, ...changes },
      error: undefined,
    })),
    keepDays: assign(({ context }, days: OrderDays) => ({ days, draft: fitToDays(context.draft, days) })),
    dropDays: assign({ days: undefined }),
    keepError: assign((_, error: string | null | undefined) => ({ error: `Address: ${error}` })),
    keepRefusal: assign((_, refusal: Refusal) => ({ error: describeRefusal(refusal) })),
    clearError: assign({ error: undefined }),
  },
}).createMachine({
  id: 'orderBasics',
  description: 'The dialog that settles how, where and when the diner gets the order.',
  context: { confirmed: false, draft: DEFAULT_BASICS },
  invoke: { src: 'followCart', onError: '.closed' },
  initial: 'starting',
  states: {
    starting: {
      description: 'Waits for the cart, then takes up what the diner had chosen before a reload.',
      on: {
        'order.changed': {
          target: 'closed',
          actions: [
            { type: 'keepOrder', params: ({ event }) => event },
            { type: 'resumeDraft', params: ({ event }) => event },
          ],
        },
      },
    },
    closed: {
      description: 'The summary card shows, and the draft follows the order.',
      always: { guard: 'needsConfirming', target: 'open' },
      on: {
        'order.changed': { actions: [{ type: 'keepOrder', params: ({ event }) => event }, 'mirrorOrder'] },
        'basics.reopened': { guard: 'takesOrders', target: 'open' },
        'time.proposed': {
          description: 'An item is served at another time. Nothing changes until the diner confirms it.',
          guard: 'takesOrders',
          target: 'open',
          actions: {
            type: 'changeDraft',
            params: ({ event }) => ({ orderingFor: 'later', orderDate: event.date, eta: event.eta }),
          },
        },
      },
    },
    agreed: {
      description:
        'The order has that choice already, so the dialog does not wait for the reply. A refusal reopens it.',
      invoke: {
        src: 'saveBasics',
        input: callOf,
        onDone: 'closed',
        onError: { target: 'open.time', actions: { type: 'keepRefusal', params: toRefusal } },
      },
      on: {
        'order.changed': { actions: [{ type: 'keepOrder', params: ({ event }) => event }, 'mirrorOrder'] },
        'basics.reopened': 'open',
      },
    },
    open: {
      description: 'The page is locked behind the dialog.',
      tags: ['open'],
      initial: 'routing',
      always: { guard: not('takesOrders'), target: 'closed' },
      on: {
        'order.changed': [
          {
            guard: { type: 'wasConfirmedElsewhere', params: ({ event }) => event },
            target: 'closed',
            actions: [{ type: 'keepOrder', params: ({ event }) => event }, 'mirrorOrder'],
          },
          { actions: { type: 'keepOrder', params: ({ event }) => event } },
        ],
        'basics.dismissed': { guard: 'isConfirmed', target: 'closed', actions: 'mirrorOrder' },
        'handoff.chosen': {
          target: '.routing',
          actions: { type: 'changeDraft', params: ({ context, event }) => withHandoff(context.draft, event.handoff) },
        },
      },
      states: {
        routing: {
          description: 'A delivery needs its address before its time.',
          entry: 'dropDays',
          always: [{ guard: 'needsAddress', target: 'address' }, { target: 'time' }],
        },
        address: {
          description: 'Entered, checked, then confirmed. Any keystroke voids the check.',
          initial: 'entering',
          on: {
            'address.typed': {
              target: '.entering',
              actions: { type: 'changeDraft', params: ({ event }) => event.address },
            },
            'address.submitted': [
              { guard: 'isWellFormed', target: '.checking', actions: 'clearError' },
              { actions: { type: 'keepError', params: ({ context }) => typedError(context.draft) } },
            ],
          },
          states: {
            entering: { description: 'The address as it stands has not passed a check.' },
            checking: {
              description: "The server holds the address against the store's zone.",
              tags: ['busy'],
              invoke: {
                src: 'checkAddress',
                input: callOf,
                onDone: [
                  { guard: { type: 'hasPassed', params: ({ event }) => event.output }, target: 'passed' },
                  {
                    guard: { type: 'hasCorrection', params: ({ event }) => event.output },
                    target: 'corrected',
                    actions: {
                      type: 'changeDraft',
                      params: ({ event }) => ({ primaryAddress: correctedAddress(event.output) }),
                    },
                  },
                  { target: 'entering', actions: { type: 'keepError', params: ({ event }) => event.output.error } },
                ],
                onError: {
                  target: 'entering',
                  actions: { type: 'keepRefusal', params: toRefusal },
                },
              },
            },
            corrected: { description: "The server's version stands in the field, to be checked in its turn." },
            passed: {
              description: 'The store delivers there.',
              on: {
                'address.confirmed': {
                  target: '#orderBasics.open.time',
                  actions: {
                    type: 'changeDraft',
                    params: ({ context }) => ({ zip: splitAddress(context.draft.primaryAddress).zip }),
                  },
                },
              },
            },
          },
        },
        time: {
          description: 'Now, or a day and a slot. Confirming does not wait for the days to load.',
          invoke: {
            src: 'loadDays',
            input: callOf,
            onDone: { actions: { type: 'keepDays', params: ({ event }) => event.output } },
            onError: { actions: { type: 'keepRefusal', params: toRefusal } },
          },
          on: {
            'days.retried': { target: 'time', reenter: true, actions: 'clearError' },
            'asap.chosen': { actions: { type: 'changeDraft', params: { orderingFor: 'now', orderDate: '', eta: '' } } },
            'date.chosen': {
              actions: {
                type: 'changeDraft',
                params: ({ event }) => ({ orderingFor: 'later', orderDate: event.date, eta: '' }),
              },
            },
            'eta.chosen': {
              guard: 'hasDate',
              actions: { type: 'changeDraft', params: ({ event }) => ({ eta: event.eta }) },
            },
            'address.cleared': {
              target: 'routing',
              actions: { type: 'changeDraft', params: { primaryAddress: '', secondaryAddress: '', zip: '' } },
            },
            'basics.confirmed': [
              { guard: 'agreesToOrder', target: '#orderBasics.agreed', actions: 'clearError' },
              { guard: 'hasTime', target: 'saving', actions: 'clearError' },
            ],
          },
        },
        saving: {
          description: "The choice goes through the cart's queue of edits, and cannot be changed meanwhile.",
          tags: ['busy'],
          on: { 'handoff.chosen': {}, 'basics.dismissed': {} },
          invoke: {
            src: 'saveBasics',
            input: callOf,
            onDone: {
              target: '#orderBasics.closed',
              actions: [
                { type: 'keepOrder', params: ({ event }) => ({ order: event.output, confirmed: true }) },
                'mirrorOrder',
              ],
            },
            onError: {
              target: 'time',
              actions: { type: 'keepRefusal', params: toRefusal },
            },
          },
        },
      },
    },
  },
});
