import { checkoutMachine } from '../../../machines/checkout.ts';
import { noReply } from '../../domain/refusal.ts';
import { defineSamples } from '../model.ts';

const tips = { allowed: true, allowed_payment_types: ['cc'], percents: [10, 15], default_percent: 15 };
const ORDER = {
  type: 'takeout',
  ordering_for: 'now',
  is_possible_submit: true,
  items: [{}],
  combos: [],
  subtotal: 20,
  total_amount: 20,
  tip: 0,
  restaurant: { accepting_orders: true, fields: [], max_amount: 100 },
  checkout_behaviors: { allowed_payment_types: ['cc', 'pip'], tips },
};
const cart = (name: string, changes = {}, pending = false) => ({
  name,
  order: { ...ORDER, ...changes },
  pending,
  basicsConfirmed: true,
});
const CARTS = [
  cart('good'),
  cart('tipped', { tip: 3, tip_percent: 15 }),
  cart('pending', {}, true),
  cart('empty', { items: [] }),
  cart('cash', { tip: 3, tip_percent: 15, checkout_behaviors: { allowed_payment_types: ['pip'], tips } }),
];
export const CONTACT = { fullName: 'Test Diner', phone: '(617) 555-0123', email: 'diner@example.com' };
export const PROFILE = { name: 'Test Member', phones: [], email: 'member@example.com' };
const paymentIs = (payable: boolean) => ({
  type: 'xstate.snapshot.payment',
  payable,
  snapshot: { hasTag: () => payable },
});

export default defineSamples({
  machine: checkoutMachine,
  inputs: ['cart', 'payment'].map((firstStep) => ({ orderId: 'order', firstStep })),
  events: [
    ...CARTS.map((next) => ({ type: 'order.changed', cart: next })),
    { type: 'form.recalled', form: { specialInstructions: 'Ring twice' } },
    { type: 'profile.loaded', profile: PROFILE },
    { type: 'form.typed', changes: CONTACT },
    { type: 'tip.changed', changes: { tipSelection: '0' } },
    ...['step.advanced', 'step.reverted', 'order.submitted', 'obstacle.cleared'].map((type) => ({ type })),
    { type: 'cardholder.typed', cardholder: { name: 'Test Diner', expiry: '12/2030' } },
    paymentIs(true),
    paymentIs(false),
  ],
  ports: {
    validateOrder: { done: [{ valid: true }, { valid: false, display_message: 'Sold out.' }], error: [noReply()] },
  },
  key: ({ cart: held, form, problem, begun, payable, resuming }) => [
    resuming,
    CARTS.find(({ order }) => order === (held?.order as object))?.name,
    form.phone,
    form.tipSelection,
    !problem,
    begun,
    payable,
  ],
});
