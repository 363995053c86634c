import { assign, setup } from 'xstate';
import { newerOrder } from '../src/domain/ordering/cart-state.ts';
import { fulfilmentFacts } from '../src/domain/fulfilment/fulfilment-facts.ts';
import type { Order } from '../src/domain/generated/order-api.ts';
import type { Refusal } from '../src/domain/refusal.ts';
import { fulfilmentOf, type FulfilmentEvent } from './fulfilment.ts';
import { listenerPort, port, toRefusal } from './port.ts';

export interface OrderKey {
  orderId: string;
  /** A member who placed the order needs none. */
  token?: string;
}

interface Context {
  key: OrderKey;
  order?: Order;
  /** Why the diner's last request was not granted. */
  refusal?: Refusal;
}

type Events =
  | { type: 'stream.delivered'; order: Order }
  | { type: 'order.claimed'; order: Order }
  | { type: 'stream.pinged' }
  | { type: 'stream.lost' }
  | { type: 'page.hidden' }
  | { type: 'page.shown' }
  | { type: 'load.retried' }
  | { type: 'arrival.announced' }
  | { type: 'cancel.requested' }
  | { type: 'cancel.confirmed' }
  | { type: 'cancel.dismissed' };

const keyOf = ({ context }: { context: Context }) => context.key;
const toOrder = ({ event }: { event: { output: Order } }): Order => event.output;
const allows = ({ order }: Context, event: FulfilmentEvent) =>
  order !== undefined && fulfilmentOf(order.status_code, fulfilmentFacts(order)).can(event);

export const trackerMachine = setup({
  types: {} as { context: Context; input: OrderKey & Pick<Context, 'order'>; events: Events },
  actors: {
    fetchOrder: port<Order, OrderKey>('fetchOrder'),
    announceArrival: port<Order, OrderKey>('announceArrival'),
    cancelOrder: port<Order, OrderKey>('cancelOrder'),
    streamOrder: listenerPort<OrderKey>('streamOrder'),
    watchPage: listenerPort('watchPage'),
  },
  guards: {
    hasOrder: ({ context }) => context.order !== undefined,
    isStillACart: (_, order: Order) => order.status_code === 'open',
    isNotTheirs: (_, { status }: Refusal) => [400, 401, 403, 404, 409].includes(status),
    isGone: (_, { code }: Refusal) => code === 'order_not_found',
    mayArrive: ({ context }) => allows(context, { type: 'diner.arrive' }),
    mayCancel: ({ context }) => allows(context, { type: 'diner.cancel' }),
    isCancelled: ({ context }) => context.order?.status_code === 'cancelled',
  },
  delays: { retryPause: 5000, pollPause: 5000, streamSilence: 45_000, streamRetry: 30_000 },
  actions: {
    keepOrder: assign({ order: ({ context }, order: Order) => newerOrder(context.order, order) }),
    dropOrder: assign({ order: undefined }),
    keepRefusal: assign((_, refusal: Refusal) => ({ refusal })),
    dropRefusal: assign({ refusal: undefined }),
  },
}).createMachine({
  id: 'tracker',
  description: "Keeps a placed order's page current, and carries the diner's two requests to the store.",
  context: ({ input: { order, ...key } }) => ({ key, order }),
  initial: 'opening',
  states: {
    opening: {
      description: 'A page that has just placed the order holds it already.',
      always: [{ guard: 'hasOrder', target: 'following' }, { target: 'loading' }],
    },
    loading: {
      description: 'Fetches the order for the first time.',
      tags: ['busy'],
      invoke: {
        src: 'fetchOrder',
        input: keyOf,
        onDone: [
          { guard: { type: 'isStillACart', params: toOrder }, target: 'missing' },
          { target: 'following', actions: { type: 'keepOrder', params: toOrder } },
        ],
        onError: [{ guard: { type: 'isNotTheirs', params: toRefusal }, target: 'missing' }, { target: 'unreachable' }],
      },
    },
    missing: {
      description: 'No placed order answers to this id and token, as after its account is deleted.',
      entry: 'dropOrder',
    },
    unreachable: {
      description: 'The server did not answer. The order itself is safe.',
      after: { retryPause: 'loading' },
      on: { 'load.retried': 'loading' },
    },
    following: {
      description: 'The order is on screen.',
      type: 'parallel',
      invoke: { src: 'watchPage', onError: {} },
      on: { 'order.claimed': { actions: { type: 'keepOrder', params: ({ event }) => event.order } } },
      states: {
        feed: {
          description: 'Where news of the order comes from.',
          initial: 'streaming',
          on: { 'page.hidden': '.asleep' },
          states: {
            streaming: {
              description: 'Server-sent events, which begin with the order as it stands.',
              invoke: { src: 'streamOrder', input: keyOf, onError: 'polling' },
              initial: 'listening',
              on: { 'stream.lost': 'polling' },
              states: {
                listening: {
                  description: 'Every sign of life starts the wait again. A stream that falls silent is dead.',
                  after: { streamSilence: '#tracker.following.feed.polling' },
                  on: {
                    'stream.delivered': {
                      target: 'listening',
                      reenter: true,
                      actions: { type: 'keepOrder', params: ({ event }) => event.order },
                    },
                    'stream.pinged': { target: 'listening', reenter: true },
                  },
                },
              },
            },
            polling: {
              description: 'Stands in for the stream until that is tried again.',
              initial: 'asking',
              after: { streamRetry: 'streaming' },
              states: {
                asking: {
                  description: 'Fetches the order.',
                  invoke: {
                    src: 'fetchOrder',
                    input: keyOf,
                    onDone: { target: 'waiting', actions: { type: 'keepOrder', params: toOrder } },
                    onError: [
                      { guard: { type: 'isGone', params: toRefusal }, target: '#tracker.missing' },
                      { target: 'offline' },
                    ],
                  },
                },
                waiting: { description: 'The last poll was answered.', after: { pollPause: 'asking' } },
                offline: {
                  description: 'The last poll failed, so what is shown may be old.',
                  tags: ['stale'],
                  after: { pollPause: 'reasking' },
                },
                reasking: {
                  description: 'Fetches the order after a failure, with the warning still up.',
                  tags: ['stale'],
                  invoke: {
                    src: 'fetchOrder',
                    input: keyOf,
                    onDone: { target: 'waiting', actions: { type: 'keepOrder', params: toOrder } },
                    onError: [
                      { guard: { type: 'isGone', params: toRefusal }, target: '#tracker.missing' },
                      { target: 'offline' },
                    ],
                  },
                },
              },
            },
            asleep: {
              description: 'A hidden tab gives up its connection, of which a browser has only six for a site.',
              on: { 'page.shown': 'streaming' },
            },
          },
        },
        request: {
          description: 'What the diner is asking of the store. The fulfilment chart says what may be asked.',
          initial: 'idle',
          states: {
            idle: {
              description: 'Nothing is being asked.',
              on: {
                'arrival.announced': { guard: 'mayArrive', target: 'arriving', actions: 'dropRefusal' },
                'cancel.requested': { guard: 'mayCancel', target: 'confirming', actions: 'dropRefusal' },
              },
            },
            arriving: {
              description: 'Tells the store that the diner is outside.',
              tags: ['busy'],
              invoke: {
                src: 'announceArrival',
                input: keyOf,
                onDone: { target: 'idle', actions: { type: 'keepOrder', params: toOrder } },
                onError: { target: 'idle', actions: { type: 'keepRefusal', params: toRefusal } },
              },
            },
            confirming: {
              description: 'Asks whether the diner means it.',
              tags: ['askingToCancel'],
              on: { 'cancel.confirmed': 'cancelling', 'cancel.dismissed': 'idle' },
            },
            cancelling: {
              description: 'The server decides, since the kitchen may have started meanwhile.',
              tags: ['busy', 'askingToCancel'],
              invoke: {
                src: 'cancelOrder',
                input: keyOf,
                onDone: { target: 'idle', actions: { type: 'keepOrder', params: toOrder } },
                onError: { target: 'notCancelled', actions: { type: 'keepRefusal', params: toRefusal } },
              },
            },
            notCancelled: {
              description: 'The dialog stays and says so, unless the news shows that only the reply was lost.',
              tags: ['askingToCancel'],
              exit: 'dropRefusal',
              always: { guard: 'isCancelled', target: 'idle' },
              on: { 'cancel.confirmed': { guard: 'mayCancel', target: 'cancelling' }, 'cancel.dismissed': 'idle' },
            },
          },
        },
      },
    },
  },
});
