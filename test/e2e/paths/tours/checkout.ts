import { checkoutMachine } from '../../../../machines/checkout.ts';
import { noReply } from '../../../../src/domain/refusal.ts';
import { TEST_DINER } from '../../../support/carts.ts';
import { testStore } from '../../../support/catalog.ts';
import { expect } from '../../fixtures.ts';
import { button } from '../../steps/account.ts';
import { cartLine, stepHeading } from '../../steps/checkout.ts';
import { fillContact, placeOrderButton } from '../../steps/payment.ts';
import { defineTour, done, fails } from '../define-tour.ts';
import { bringCart } from '../returning-diner.ts';

const { allowed_payment_types, tips } = testStore();
const ORDER = {
  type: 'takeout',
  ordering_for: 'now',
  is_possible_submit: true,
  items: [{}],
  combos: [],
  subtotal: 10,
  tip: 0,
  restaurant: testStore(),
  checkout_behaviors: { allowed_payment_types, tips },
};
const SOLD_OUT = { error: 'sold_out', display_message: 'Sorry, Sub is sold out' };

const cartIs = (pending) => ({ type: 'order.changed', cart: { order: ORDER, pending, basicsConfirmed: true } });
const paymentIs = (payable) => ({ type: 'xstate.snapshot.payment', snapshot: { hasTag: () => payable } });
const continueButton = (page) => button(page, 'Continue To Checkout');
const expectLoading = ({ page }) => expect(stepHeading(page, 'Loading your cart')).toBeAttached();

const opensOn = (firstStep, search) => ({
  input: { orderId: 'order', firstStep },
  events: [paymentIs(true)],
  facts: { reopening: firstStep === 'payment' },
  act: async (diner) => diner.page.goto(`/checkout/${(await bringCart(diner)).id}${search}`),
});

/** A diner who reloads the payment step is not shown the cart on the way back to it. */
function expectAdvancing(diner, { facts }) {
  return facts.reopening ? expectLoading(diner) : expect(continueButton(diner.page)).toBeDisabled();
}

export default defineTour({
  machine: checkoutMachine,
  requests: { cart: /^GET \/api\/v1\/orders\/[^/]+$/, edit: /\/items\//, validate: /\/validate/, submit: /\/submit/ },
  key: ({ cart, form, problem }) => [cart?.pending, form.fullName, problem],
  starts: { 'opens the cart': opensOn('cart', ''), 'reloads the payment step': opensOn('payment', '?step=payment') },
  moves: {
    'the cart loads': {
      when: ({ matches }) => matches('loading'),
      events: [cartIs(false)],
      act: ({ network }) => network.free('cart'),
    },
    'asks for one more': {
      when: ({ matches, context }) => matches('cart.editing') && !context.cart.pending,
      events: [cartIs(true)],
      act: ({ page }) => page.getByRole('button', { name: 'Increase quantity' }).click(),
    },
    continues: {
      events: [{ type: 'step.advanced' }],
      facts: { reopening: false, canGoBack: true },
      act: ({ page }) => continueButton(page).click(),
    },
    'the edit lands': {
      when: ({ context }) => context.cart?.pending,
      events: [cartIs(false)],
      act: ({ network }) => network.pass('edit'),
    },
    'the validation is dropped': {
      events: [fails('validateOrder', noReply())],
      act: ({ network }) => network.drop('validate'),
    },
    'the validation fails': {
      events: [done('validateOrder', { valid: false, ...SOLD_OUT })],
      act: ({ network }) => network.reply('validate', 200, { valid: false, ...SOLD_OUT }),
    },
    'the validation passes': {
      events: [done('validateOrder', { valid: true })],
      act: ({ network }) => network.pass('validate'),
    },
    'the payment step is earned again': {
      when: ({ facts }) => facts.reopening,
      events: [done('validateOrder', { valid: true })],
      act: ({ network }) => network.pass('validate'),
    },
    'types their details, to pay in person': {
      when: ({ matches, context }) => matches('payment.editing') && !context.form.fullName,
      events: [{ type: 'form.typed', changes: TEST_DINER }],
      async act({ page }) {
        await page.getByRole('radio', { name: 'Pay in person' }).check();
        await fillContact(page);
      },
    },
    'presses Previous Step': {
      when: ({ matches }) => matches('payment.editing'),
      events: [{ type: 'step.reverted' }],
      act: ({ page }) => button(page, 'Previous Step').click(),
    },
    "presses the browser's Back button": {
      when: ({ matches, facts }) => matches('payment') && facts.canGoBack,
      events: [{ type: 'step.reverted' }],
      facts: { canGoBack: false },
      act: ({ page }) => page.goBack(),
    },
    'places the order': {
      events: [{ type: 'order.submitted' }, paymentIs(false)],
      act: ({ page }) => placeOrderButton(page).click(),
    },
    'the order is refused': {
      when: ({ matches }) => matches('payment.paying'),
      events: [paymentIs(true)],
      act: ({ network }) => network.reply('submit', 409, SOLD_OUT),
    },
    'the order gets a reply that breaks the contract': {
      when: ({ matches }) => matches('payment.paying'),
      events: [fails('payment')],
      ends: true,
      offstage: true,
      act: ({ network }) => network.reply('submit', 200, null),
    },
  },
  screens: {
    async loading(diner, now) {
      await expect(diner.page.getByText('Loading your cart')).toBeAttached();
      await expectAdvancing(diner, now);
    },
    async 'cart.editing'({ page }, { context: { problem } }) {
      await expect(stepHeading(page, 'Your Cart')).toBeVisible();
      await expect(cartLine(page, 'Sub')).toBeVisible();
      await expect(continueButton(page)).toBeEnabled();
      await expect(page).not.toHaveURL(/step=/);
      if (problem) await expect(continueButton(page)).toHaveAccessibleDescription(problem);
    },
    'cart.waiting': expectAdvancing,
    'cart.validating': expectAdvancing,
    async 'payment.editing'({ page }, { context: { form } }) {
      await expect(stepHeading(page, 'Payment Info')).toBeVisible();
      await expect(page).toHaveURL(/step=payment/);
      await expect(page.getByLabel('Full Name')).toHaveValue(form.fullName ?? '');
      await expect(placeOrderButton(page)).toBeEnabled({ enabled: Boolean(form.fullName) });
    },
    async 'payment.paying'({ page }) {
      await expect(button(page, 'Placing Order ...')).toBeDisabled();
      await expect(button(page, 'Previous Step')).toBeDisabled();
      await expect(page.getByLabel('Full Name')).not.toBeEditable();
      await expect(page).toHaveURL(/step=payment/);
    },
    async broken({ page, browserErrors }) {
      await expect(page.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
      await expect.poll(() => browserErrors.join()).toContain('TypeError');
      browserErrors.length = 0;
    },
  },
  unseen: { opening: 'It only chooses the next state.' },
});
