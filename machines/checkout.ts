import { and, assign, emit, enqueueActions, not, setup } from 'xstate';
import type { CartEdit } from '../src/domain/ordering/cart-edits.ts';
import { cartProblem, holdsWantedTip, paymentDetails, paymentTypeOf } from '../src/domain/ordering/checkout-form.ts';
import { prefill, submitBlocker, tipEdit } from '../src/domain/ordering/checkout-form.ts';
import type { CheckoutCart, CheckoutForm } from '../src/domain/ordering/checkout-form.ts';
import type { ShopFact } from '../src/domain/telemetry/facts.ts';
import type { Profile, Validation } from '../src/domain/generated/order-api.ts';
import { tooLarge } from '../src/domain/ordering/order-checks.ts';
import type { Cardholder } from '../src/domain/paying/card-form.ts';
import { needsCard, type WalletPayment } from '../src/domain/paying/payment.ts';
import { asRefusal } from '../src/domain/refusal.ts';
import { paymentMachine } from './payment.ts';
import { listenerPort, port } from './port.ts';

export type Step = 'cart' | 'payment';

interface Context {
  orderId: string;
  /** The page opened on the payment step, and it is not yet known whether it may stay there. */
  resuming: boolean;
  cart?: CheckoutCart;
  form: CheckoutForm;
  /** What the form was prefilled from. The browser's copy comes first, and the server's may be newer. */
  profile?: Profile;
  /** Unlike the form, it is never stored. */
  cardholder?: Cardholder;
  /** Why the last try at the payment step failed. */
  problem?: string;
  /** The diner has been turned back, so untouched fields show their errors too. */
  tried: boolean;
  begun: boolean;
  /** The payment chart would take a request. */
  payable: boolean;
}

export type CheckoutNews =
  { type: 'order.changed'; cart: CheckoutCart } | { type: 'form.recalled'; form: CheckoutForm };

type Event =
  | CheckoutNews
  | { type: 'profile.loaded'; profile: Profile }
  | { type: 'form.typed'; changes: CheckoutForm }
  | { type: 'tip.changed'; changes: Pick<CheckoutForm, 'paymentType' | 'tipSelection' | 'tip'> }
  | { type: 'cardholder.typed'; cardholder: Cardholder }
  | { type: 'step.advanced' | 'step.reverted' | 'obstacle.cleared' }
  | ({ type: 'order.submitted' } & WalletPayment);

type Emitted =
  | Extract<ShopFact, { type: 'cart.viewed' | 'checkout.begun' }>
  | { type: 'form.changed'; changes: CheckoutForm }
  | { type: 'tip.wanted'; edit: CartEdit }
  | { type: 'step.reached'; step: Step }
  | { type: 'step.refused' | 'card.expected' };

const problemOf = ({ cart, form }: Context) =>
  cart && cartProblem(cart.order, form, cart.basicsConfirmed)?.display_message;

export const checkoutMachine = setup({
  types: {} as {
    context: Context;
    input: { orderId: string; firstStep: Step };
    events: Event;
    emitted: Emitted;
    children: { payment: 'payment' };
    tags: 'busy' | 'patient';
  },
  actors: {
    payment: paymentMachine,
    followCart: listenerPort<void, CheckoutNews>('followCart'),
    validateOrder: port<Validation, Pick<Context, 'cart' | 'form'>>('validateOrder'),
  },
  guards: {
    opensOnPayment: ({ context }) => context.resuming,
    isPending: ({ context: { cart } }) => Boolean(cart?.pending || cart?.order.payment_pending),
    hasProblem: ({ context }) => Boolean(problemOf(context)),
    isValid: (_, { valid }: Validation) => valid,
    cannotBePaid: ({ context: { cart, form } }) =>
      !cart?.order.items.length || Boolean(tooLarge(cart.order)) || !paymentTypeOf(cart.order, form),
    changesPaymentType: ({ context: { cart, form } }, next: CheckoutCart) =>
      Boolean(cart && paymentTypeOf(cart.order, form) !== paymentTypeOf(next.order, form)),
    maySubmit: ({ context: { cart, form } }) => Boolean(cart && !submitBlocker(cart, form)),
    isPayable: ({ context }) => context.payable,
  },
  actions: {
    keepCart: assign((_, cart: CheckoutCart) => ({ cart })),
    keepCardholder: assign((_, cardholder: Cardholder) => ({ cardholder })),
    notePayment: assign((_, payable: boolean) => ({ payable })),
    recallForm: assign(({ context }, form: CheckoutForm) => ({ form: { ...context.form, ...form } })),
    prefillForm: assign(({ context }, profile: Profile) => ({
      form: prefill(context.form, profile, context.profile),
      profile,
    })),
    changeForm: enqueueActions(({ context, enqueue }, changes: CheckoutForm) => {
      enqueue.assign({ form: { ...context.form, ...changes }, problem: undefined });
      enqueue.emit({ type: 'form.changed', changes });
    }),
    applyTip: enqueueActions(({ context: { cart, form }, enqueue }) => {
      if (!cart || cart.order.payment_pending || (!cart.pending && holdsWantedTip(cart.order, form))) return;
      enqueue.emit({ type: 'tip.wanted', edit: tipEdit(cart.order, form) });
    }),
    refuseStep: enqueueActions(({ enqueue }, problem: string | undefined) => {
      enqueue.assign({ problem, tried: true });
      enqueue.emit({ type: 'step.refused' });
    }),
    clearProblem: assign({ problem: undefined }),
    announceStep: enqueueActions(({ enqueue }, step: Step) => {
      enqueue.assign({ resuming: false });
      enqueue.emit({ type: 'step.reached', step });
    }),
    announceViewed: emit((_, { order }: CheckoutCart) => ({ type: 'cart.viewed' as const, order })),
    announceBegun: enqueueActions(({ context: { cart, begun }, enqueue }) => {
      if (cart && !begun) enqueue.emit({ type: 'checkout.begun', order: cart.order });
      enqueue.assign({ begun: true });
    }),
    announceCard: enqueueActions(({ context: { cart, form }, enqueue }) => {
      const paymentType = cart && paymentTypeOf(cart.order, form);
      if (paymentType && needsCard({ order: cart.order, paymentType })) enqueue.emit({ type: 'card.expected' });
    }),
    requestPayment: enqueueActions(({ context: { cart, form }, enqueue }, wallet: WalletPayment) => {
      if (cart)
        enqueue.sendTo('payment', {
          type: 'payment.requested',
          details: paymentDetails(cart.order, form, wallet),
        });
    }),
  },
}).createMachine({
  id: 'checkout',
  description: 'The two steps from a cart to a payment. It holds the contact, tip, payment type and custom fields.',
  context: ({ input }) => ({
    orderId: input.orderId,
    resuming: input.firstStep === 'payment',
    form: {},
    tried: false,
    begun: false,
    payable: false,
  }),
  invoke: [
    { src: 'followCart', onError: '.broken' },
    {
      id: 'payment',
      src: 'payment',
      input: ({ context }) => ({ orderId: context.orderId }),
      onSnapshot: { actions: { type: 'notePayment', params: ({ event }) => event.snapshot.hasTag('payable') } },
      onError: '.broken',
    },
  ],
  initial: 'loading',
  on: {
    'order.changed': { actions: { type: 'keepCart', params: ({ event }) => event.cart } },
    'form.recalled': { actions: { type: 'recallForm', params: ({ event }) => event.form } },
    'profile.loaded': { actions: { type: 'prefillForm', params: ({ event }) => event.profile } },
    'cardholder.typed': { actions: { type: 'keepCardholder', params: ({ event }) => event.cardholder } },
    'obstacle.cleared': { actions: 'clearProblem' },
  },
  states: {
    loading: {
      description: 'Waits for the cart. A reload on the payment step has to earn that step again.',
      tags: ['busy', 'patient'],
      on: {
        'order.changed': {
          target: 'opening',
          actions: [
            { type: 'keepCart', params: ({ event }) => event.cart },
            { type: 'announceViewed', params: ({ event }) => event.cart },
          ],
        },
      },
    },
    opening: {
      description: 'Follows the address.',
      always: [{ guard: 'opensOnPayment', target: 'cart.waiting' }, { target: 'cart' }],
    },
    cart: {
      description: 'Your Cart: lines, coupons and custom fields. What a card form needs is fetched meanwhile.',
      entry: 'announceCard',
      initial: 'editing',
      on: {
        'form.typed': { target: '.editing', actions: { type: 'changeForm', params: ({ event }) => event.changes } },
      },
      states: {
        editing: {
          description: 'The diner looks the cart over.',
          entry: { type: 'announceStep', params: 'cart' },
          on: {
            'order.changed': { actions: [{ type: 'keepCart', params: ({ event }) => event.cart }, 'clearProblem'] },
            'step.advanced': { target: 'waiting', actions: 'clearProblem' },
          },
        },
        waiting: {
          description: 'Lets queued edits and an earlier payment land, so that the checks see the true cart.',
          tags: ['busy', 'patient'],
          on: { 'step.reverted': 'editing' },
          always: [
            {
              guard: and([not('isPending'), 'hasProblem']),
              target: 'editing',
              actions: { type: 'refuseStep', params: ({ context }) => problemOf(context) },
            },
            { guard: not('isPending'), target: 'validating' },
          ],
        },
        validating: {
          description: 'The server has the last word.',
          tags: ['busy'],
          entry: 'announceCard',
          on: { 'step.reverted': 'editing' },
          invoke: {
            src: 'validateOrder',
            input: ({ context: { cart, form } }) => ({ cart, form }),
            onDone: [
              { guard: { type: 'isValid', params: ({ event }) => event.output }, target: '#checkout.payment' },
              {
                target: 'editing',
                actions: { type: 'refuseStep', params: ({ event }) => event.output.display_message },
              },
            ],
            onError: {
              target: 'editing',
              actions: { type: 'refuseStep', params: ({ event }) => asRefusal(event.error).message },
            },
          },
        },
      },
    },
    payment: {
      description: 'Payment Info: contact, payment type and tip.',
      entry: [{ type: 'announceStep', params: 'payment' }, 'announceBegun', 'applyTip'],
      initial: 'editing',
      states: {
        editing: {
          description: 'Nothing is being paid, so everything may change.',
          always: [
            { guard: not('isPayable'), target: 'paying' },
            { guard: 'cannotBePaid', target: '#checkout.cart' },
          ],
          on: {
            'order.changed': {
              guard: { type: 'changesPaymentType', params: ({ event }) => event.cart },
              actions: [{ type: 'keepCart', params: ({ event }) => event.cart }, 'applyTip'],
            },
            'form.typed': { actions: { type: 'changeForm', params: ({ event }) => event.changes } },
            'tip.changed': { actions: [{ type: 'changeForm', params: ({ event }) => event.changes }, 'applyTip'] },
            'step.reverted': '#checkout.cart',
            'order.submitted': {
              guard: 'maySubmit',
              actions: { type: 'requestPayment', params: ({ event: { type: _type, ...wallet } }) => wallet },
            },
          },
        },
        paying: {
          description: 'The payment chart is at work. The form and the step are locked, the Back button included.',
          tags: ['busy', 'patient'],
          always: { guard: 'isPayable', target: 'editing' },
          on: {
            'step.reverted': { actions: { type: 'announceStep', params: 'payment' } },
          },
        },
      },
    },
    broken: { description: 'A child failed in a way that only a reload mends.' },
  },
});
