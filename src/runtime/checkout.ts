import { fromCallback, fromPromise, type Actor } from 'xstate';
import { checkoutMachine, type CheckoutNews, type Step } from '../../machines/checkout.ts';
import { unwrapVerdict } from '../api/unwrap.ts';
import { withWayOn } from '../domain/ordering/cart-rewards.ts';
import { fieldAnswers } from '../domain/ordering/checkout-form.ts';
import { checkoutRecord, saveCheckoutData } from '../platform/checkout-record.ts';
import { reportClearedObstacles } from './obstacles.ts';
import { followCart, queueEdit, refreshOrder } from './order.ts';
import { prepareCardForm } from './payment-session.ts';
import { providePayment } from './payment.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

export type CheckoutRef = Actor<typeof checkoutMachine>;

/** The stored form comes before the cart, since the checks that a cart sets off read it. */
function followCheckout(runtime: Runtime, tell: (news: CheckoutNews) => void) {
  let stopWatchingForm: (() => void) | undefined;
  const stopFollowing = followCart(runtime, (cart) => {
    if (!stopWatchingForm) {
      const record = checkoutRecord(cart.order.restaurant.id);
      tell({ type: 'form.recalled', form: record.read() ?? {} });
      stopWatchingForm = record.watch(
        (form = {}, from) => from === 'another tab' && tell({ type: 'form.recalled', form }),
      );
      runtime.restaurant.send({ type: 'store.chosen', store: cart.order.restaurant });
    }
    tell({ type: 'order.changed', cart });
  });
  return () => {
    stopFollowing();
    stopWatchingForm?.();
  };
}

export function provideCheckout(runtime: Runtime) {
  return provideAll(checkoutMachine, {
    actors: {
      payment: providePayment(runtime),
      followCart: fromCallback<CheckoutNews, void>(({ sendBack }) => followCheckout(runtime, sendBack)),
      validateOrder: fromPromise(async ({ input: { cart, form } }) => {
        if (!cart) throw new Error('There is no cart to validate.');
        const { id } = cart.order;
        const body = { fields: fieldAnswers(cart.order, form) };
        // Whatever the verdict, the next screen shows current prices and marks the lines at fault.
        // A failure waits for that too, since a cart that arrived after it would clear its message.
        const verdict = unwrapVerdict(
          runtime.api.order.POST('/orders/{id}/validate', { params: { path: { id } }, body }),
        );
        await Promise.allSettled([verdict, refreshOrder(runtime, id)]);
        return withWayOn(await verdict);
      }),
    },
  });
}

export const stepOf = (parameter: string | null | undefined): Step => (parameter === 'payment' ? 'payment' : 'cart');

/** What a bank's redirect adds to the address. The server is asked instead, and one of them is a secret. */
const BANK_PARAMETERS = ['payment_intent', 'payment_intent_client_secret', 'redirect_status', 'source_type'];

export function connectCheckout(checkout: CheckoutRef, runtime: Runtime) {
  let shown: Step | undefined;

  function showInAddress(step: Step) {
    const address = runtime.navigation.addressOfIsland(runtime.links.checkout('any'));
    // A step that was asked for and refused leaves no entry in the history.
    const replace = (shown ?? step) === step;
    shown = step;
    const leftovers = BANK_PARAMETERS.filter((name) => address.searchParams.has(name));
    if (stepOf(address.searchParams.get('step')) === step && leftovers.length === 0) return;
    for (const name of leftovers) address.searchParams.delete(name);
    if (step === 'payment') address.searchParams.set('step', step);
    else address.searchParams.delete('step');
    runtime.navigate(address.href, { replace });
  }

  const news = checkout.on('*', (event) => {
    if (event.type === 'step.reached') showInAddress(event.step);
    // Back from the status finds the cart still in hand, though it is an order by now.
    if (runtime.order.getSnapshot().matches('placed')) return;
    const storeId = checkout.getSnapshot().context.cart?.order.restaurant.id;
    if (event.type === 'form.changed' && storeId) saveCheckoutData(storeId, event.changes);
    if (event.type === 'tip.wanted') queueEdit(runtime, event.edit);
    if (event.type === 'card.expected') void prepareCardForm(runtime, checkout.getSnapshot().context.orderId);
    if (event.type === 'cart.viewed' || event.type === 'checkout.begun') runtime.report(event);
  });
  const charts = [runtime.order, checkout, checkout.getSnapshot().children.payment];
  const listeners = [news, ...charts.flatMap((chart) => (chart ? reportClearedObstacles(runtime, chart) : []))];
  return () => listeners.forEach((listener) => listener.unsubscribe());
}
