import { and, assign, emit, enqueueActions, not, setup } from 'xstate';
import { suitsAnyCart, type QueuedEdit } from '../src/domain/ordering/cart-edits.ts';
import {
  isLostCart,
  newerOrder,
  type CartNews,
  type CartVisit,
  type Placed,
} from '../src/domain/ordering/cart-state.ts';
import type { Order } from '../src/domain/generated/order-api.ts';
import { Refusal } from '../src/domain/refusal.ts';
import { growingPause } from '../src/domain/time/growing-pause.ts';
import { listenerPort, port, toOutput, toRefusal } from './port.ts';
import { secondLookMachine } from './second-look.ts';

export interface Context extends CartVisit {
  order?: Order;
  placed?: Placed;
  refusal?: Refusal;
  /** The last edit that rolled back, until the diner makes another. */
  rolledBack?: { edit: QueuedEdit; refusal: Refusal };
  /** Failed calls in a row. */
  failures: number;
  /** Carts lost since the last edit that worked. */
  losses: number;
}

export type CartReport = ({ type: 'order.changed' } & CartNews) | { type: 'order.refused'; error: unknown };

type Event =
  | CartReport
  | { type: 'cart.opened'; visit: CartVisit }
  | { type: 'cart.retried' | 'cart.abandoned' | 'obstacle.cleared' }
  | { type: 'edit.requested'; edit: QueuedEdit }
  | { type: 'order.placed'; token: string };

type Emitted =
  | { type: 'edit.queued'; orderId: string; edit: QueuedEdit }
  | { type: 'edit.applied'; edit: QueuedEdit; before?: Order; after: Order }
  | { type: 'edit.refused'; edit: QueuedEdit; refusal: Refusal }
  | ({ type: 'cart.updated' } & CartNews)
  | { type: 'cart.lost'; orderId: string; heldItems: boolean }
  | ({ type: 'cart.placed'; orderId: string } & Placed);

const NO_CART = { orderId: undefined, order: undefined, basicsConfirmed: false, heldItems: false };
const noCart = () => new Refusal(409, 'no_cart', "We couldn't change your cart. Please reload the page and try again.");
const tooLate = () => new Refusal(409, 'order_placed', 'That order has been placed. Check it before you add more.');
const cartOf = ({ context }: { context: Context }) => ({ orderId: context.orderId ?? '' });

export const orderMachine = setup({
  types: {} as { context: Context; events: Event; emitted: Emitted; tags: 'busy' },
  actors: {
    createOrder: port<CartNews, { storeId: string }>('createOrder'),
    loadOrder: port<CartNews, { orderId: string }>('loadOrder'),
    sendEdit: port<Order, { orderId: string; edit?: QueuedEdit }>('sendEdit'),
    findPlacement: port<Placed, { orderId: string }>('findPlacement'),
    watchOrder: listenerPort<{ orderId: string }, CartReport>('watchOrder'),
    secondLook: secondLookMachine,
  },
  guards: {
    isAnotherVisit: ({ context }, { storeId, orderId, canCreate }: CartVisit) =>
      canCreate !== context.canCreate || (storeId ? storeId !== context.storeId : orderId !== context.orderId),
    hasCart: ({ context }) => context.orderId !== undefined,
    hasEdits: ({ context }) => context.queue.length > 0,
    isLoaded: ({ context }) => context.order !== undefined,
    mayCreate: ({ context }) => context.canCreate && context.losses < 2,
    isLost: (_, refusal: Refusal) => isLostCart(refusal),
    isPlaced: (_, { code }: Refusal) => code === 'order_placed',
    isWorthRetrying: ({ context }, { status }: Refusal) => status === 0 || (status >= 500 && context.failures < 2),
  },
  delays: {
    retryPause: growingPause(({ failures }: Context) => failures, { step: 1000, longest: 5000 }),
    recheckPause: 15_000,
  },
  actions: {
    // From a menu to its checkout and back, the cart stays on screen.
    beginVisit: assign(({ context }, visit: CartVisit) => {
      const order = visit.orderId === context.orderId ? context.order : undefined;
      return { ...NO_CART, order, storeId: undefined, placed: undefined, failures: 0, losses: 0, ...visit };
    }),
    keepOrder: enqueueActions(({ context, enqueue }, news: CartNews) => {
      const order = newerOrder(context.order, news.order);
      const basicsConfirmed = context.basicsConfirmed || news.basicsConfirmed;
      enqueue.assign({ order, orderId: order.id, basicsConfirmed, heldItems: order.items.length > 0, failures: 0 });
      enqueue.emit({ type: 'cart.updated', order, basicsConfirmed });
    }),
    queueEdit: enqueueActions(({ context: { orderId, queue }, enqueue }, edit: QueuedEdit) => {
      enqueue.assign({ queue: [...queue, edit], rolledBack: undefined });
      if (orderId) enqueue.emit({ type: 'edit.queued', orderId, edit });
    }),
    adoptEdits: enqueueActions(({ context: { orderId = '', queue }, enqueue }) => {
      for (const edit of queue) enqueue.emit({ type: 'edit.queued', orderId, edit });
    }),
    applyEdit: enqueueActions(({ context, enqueue }, after: Order) => {
      const [edit, ...queue] = context.queue;
      enqueue.assign({ queue, losses: 0, basicsConfirmed: context.basicsConfirmed || edit?.kind === 'setBasics' });
      if (edit) enqueue.emit({ type: 'edit.applied', edit, before: context.order, after });
    }),
    rollBackEdit: enqueueActions(({ context, enqueue }, refusal: Refusal) => {
      const [edit, ...queue] = context.queue;
      const rolledBack = edit && { edit, refusal };
      enqueue.assign({ queue, rolledBack, failures: 0 });
      if (rolledBack) enqueue.emit({ type: 'edit.refused', ...rolledBack });
    }),
    forgetRollBack: assign({ rolledBack: undefined }),
    refuseEdit: emit((_, edit: QueuedEdit) => ({ type: 'edit.refused' as const, edit, refusal: noCart() })),
    refuseAllEdits: enqueueActions(({ context, enqueue }) => {
      for (const edit of context.queue) enqueue.emit({ type: 'edit.refused', edit, refusal: noCart() });
      enqueue.assign({ queue: [] });
    }),
    // An edit without a cart is kept only for as long as the tab stays at its store.
    refuseUnstoredEdits: enqueueActions(({ context: { orderId, queue }, enqueue }) => {
      if (!orderId) for (const edit of queue) enqueue.emit({ type: 'edit.refused', edit, refusal: noCart() });
    }),
    refuseLateEdits: enqueueActions(({ context, enqueue }) => {
      for (const edit of context.queue) enqueue.emit({ type: 'edit.refused', edit, refusal: tooLate() });
      enqueue.assign({ queue: [] });
    }),
    dropCart: enqueueActions(({ context: { queue }, enqueue }) => {
      for (const edit of queue)
        if (!suitsAnyCart(edit)) enqueue.emit({ type: 'edit.refused', edit, refusal: noCart() });
      enqueue.assign(({ context }) => ({ ...NO_CART, queue: queue.filter(suitsAnyCart), losses: context.losses + 1 }));
    }),
    announceLoss: emit(({ context: { orderId = '', heldItems } }) => ({
      type: 'cart.lost' as const,
      orderId,
      heldItems,
    })),
    keepPlacement: enqueueActions(({ context: { orderId = '' }, enqueue }, placed: Placed) => {
      enqueue.assign({ placed });
      enqueue.emit({ type: 'cart.placed', orderId, ...placed });
    }),
    keepRefusal: assign((_, refusal: Refusal) => ({ refusal })),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    startOver: assign({ placed: undefined, failures: 0, losses: 0 }),
  },
}).createMachine({
  id: 'order',
  description: "The cart's only writer. It opens or loads the cart and sends its edits in order, one at a time.",
  context: { canCreate: false, basicsConfirmed: false, heldItems: false, queue: [], failures: 0, losses: 0 },
  initial: 'away',
  on: {
    'cart.opened': {
      guard: { type: 'isAnotherVisit', params: ({ event }) => event.visit },
      target: '.open',
      actions: ['refuseUnstoredEdits', { type: 'beginVisit', params: ({ event }) => event.visit }],
    },
    'cart.abandoned': { guard: 'hasCart', target: '.open', actions: ['dropCart', 'startOver'] },
    'edit.requested': { actions: { type: 'refuseEdit', params: ({ event }) => event.edit } },
    'obstacle.cleared': { actions: 'forgetRollBack' },
  },
  states: {
    away: { description: 'The page shows neither a store nor a checkout.' },
    open: {
      description: 'There is a cart, or there soon will be. Edits join the queue.',
      initial: 'deciding',
      on: {
        'edit.requested': { actions: { type: 'queueEdit', params: ({ event }) => event.edit } },
        'cart.abandoned': { target: '.deciding', actions: ['refuseAllEdits', 'dropCart', 'startOver'] },
        'order.placed': {
          guard: 'hasCart',
          target: 'placed',
          actions: { type: 'keepPlacement', params: ({ event }) => ({ token: event.token, unseen: false }) },
        },
      },
      states: {
        deciding: {
          description: 'Edits left by an earlier page go first, since their reply is the order too.',
          always: [
            { guard: and([not('hasCart'), 'mayCreate']), target: 'creating' },
            { guard: not('hasCart'), target: '#order.absent' },
            { guard: 'hasEdits', target: 'sending' },
            { guard: 'isLoaded', target: 'ready' },
            { target: 'loading' },
          ],
        },
        creating: {
          description: 'Opens a cart, or takes the one that another tab has just opened.',
          tags: ['busy'],
          invoke: {
            src: 'createOrder',
            input: ({ context }) => ({ storeId: context.storeId ?? '' }),
            onDone: { target: 'deciding', actions: [{ type: 'keepOrder', params: toOutput }, 'adoptEdits'] },
            onError: [
              { guard: { type: 'isWorthRetrying', params: toRefusal }, target: 'pausing' },
              { target: '#order.failed', actions: { type: 'keepRefusal', params: toRefusal } },
            ],
          },
        },
        loading: {
          description: 'Fetches the remembered cart.',
          tags: ['busy'],
          invoke: {
            src: 'loadOrder',
            input: cartOf,
            onDone: { target: 'deciding', actions: { type: 'keepOrder', params: ({ event }) => event.output } },
            onError: [
              { guard: { type: 'isPlaced', params: toRefusal }, target: 'settling' },
              { guard: { type: 'isLost', params: toRefusal }, target: 'recovering' },
              { guard: { type: 'isWorthRetrying', params: toRefusal }, target: 'pausing' },
              { target: '#order.failed', actions: { type: 'keepRefusal', params: toRefusal } },
            ],
          },
        },
        ready: {
          description: 'Nothing is waiting. Follows changes made by other tabs and by the store.',
          invoke: [
            { src: 'watchOrder', input: cartOf, onError: 'pausing' },
            { src: 'secondLook', input: cartOf, onError: 'pausing' },
          ],
          on: {
            'edit.requested': { target: 'sending', actions: { type: 'queueEdit', params: ({ event }) => event.edit } },
            'order.changed': { actions: { type: 'keepOrder', params: ({ event }) => event } },
            'order.refused': [
              { guard: { type: 'isPlaced', params: toRefusal }, target: 'settling' },
              { guard: { type: 'isLost', params: toRefusal }, target: 'recovering' },
            ],
          },
        },
        sending: {
          description: 'Sends the oldest edit. A refused edit rolls back alone.',
          tags: ['busy'],
          invoke: {
            src: 'sendEdit',
            input: ({ context }) => ({ orderId: context.orderId ?? '', edit: context.queue[0] }),
            onDone: {
              target: 'deciding',
              actions: [
                { type: 'applyEdit', params: ({ event }) => event.output },
                { type: 'keepOrder', params: ({ event }) => ({ order: event.output, basicsConfirmed: false }) },
              ],
            },
            onError: [
              { guard: { type: 'isPlaced', params: toRefusal }, target: 'settling' },
              { guard: { type: 'isLost', params: toRefusal }, target: 'recovering' },
              { guard: { type: 'isWorthRetrying', params: toRefusal }, target: 'pausing' },
              { target: 'deciding', actions: { type: 'rollBackEdit', params: toRefusal } },
            ],
          },
        },
        pausing: {
          description: 'The call got no usable reply. An edit is sent again under the same key.',
          tags: ['busy'],
          entry: 'countFailure',
          after: { retryPause: 'deciding' },
          on: { 'cart.retried': 'deciding' },
        },
        recovering: {
          description: 'The cart is gone. A store page replaces it once; additions move to the new cart.',
          entry: ['announceLoss', 'dropCart'],
          always: 'deciding',
        },
        settling: {
          description: 'The cart has become an order. Finds its token before anything is forgotten.',
          tags: ['busy'],
          invoke: {
            src: 'findPlacement',
            input: cartOf,
            onDone: { target: '#order.placed', actions: { type: 'keepPlacement', params: toOutput } },
            onError: [
              { guard: { type: 'isWorthRetrying', params: toRefusal }, target: 'pausing' },
              { target: '#order.failed', actions: { type: 'keepRefusal', params: toRefusal } },
            ],
          },
        },
      },
    },
    placed: {
      description: 'Checkout is over. A store page gets a new cart, but no waiting edit: it may be in the order.',
      always: [
        { guard: 'hasEdits', actions: 'refuseLateEdits' },
        { guard: 'mayCreate', target: 'open', actions: 'dropCart' },
      ],
    },
    absent: {
      description: 'There is no cart, and this page may not open one unasked.',
      entry: 'refuseAllEdits',
      on: { 'cart.retried': { target: 'open', actions: 'startOver' } },
    },
    failed: {
      description: 'The server would not open or show the cart. That may pass, so it is asked again.',
      entry: 'refuseAllEdits',
      after: { recheckPause: { target: 'open', actions: 'startOver' } },
      on: { 'cart.retried': { target: 'open', actions: 'startOver' } },
    },
  },
});
