import { shallowEqual } from '@xstate/react';
import { fromCallback, fromPromise, type Actor, type ActorRefFrom, type EventObject } from 'xstate';
import { cardFormMachine } from '../../machines/card-form.ts';
import type { paymentMachine } from '../../machines/payment.ts';
import type { PaymentSession } from '../domain/generated/order-api.ts';
import type { CardEntry } from '../domain/paying/payment.ts';
import { amountDue } from '../domain/pricing/order-total.ts';
import { loadTokenizer, openFrames } from '../platform/tokenizer.ts';
import type { CheckoutRef } from './checkout.ts';
import { nextTask } from './next-task.ts';
import { reportClearedObstacles } from './obstacles.ts';
import { followCart } from './order.ts';
import { opened, takePaymentSession } from './payment-session.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

export type PaymentRef = ActorRefFrom<typeof paymentMachine>;
export type CardFormRef = Actor<typeof cardFormMachine>;

/** Opens the frames for the cart, and keeps them on its total. */
function runFrames(runtime: Runtime, session: PaymentSession, tell: (event: EventObject) => void): () => void {
  const { order } = runtime.order.getSnapshot().context;
  if (!order) throw new Error('There is no cart to pay for.');
  let shown = amountDue(order);
  const frames = openFrames(session, tell, { store: order.restaurant, dollars: shown });
  const stopFollowing = followCart(runtime, (cart) => {
    const dollars = amountDue(cart.order);
    // With nothing to pay, the form is about to go.
    if (dollars > 0 && dollars !== shown) frames.showTotal?.((shown = dollars));
  });
  return () => {
    stopFollowing();
    frames.close();
  };
}

export function provideCardForm(runtime: Runtime) {
  return provideAll(cardFormMachine, {
    actors: {
      openSession: fromPromise(({ input, signal }) => takePaymentSession(runtime, input, signal)),
      loadTokenizer: fromPromise(async ({ input, signal }) => {
        // The session decides which containers the view draws, and they have to be there first.
        await Promise.all([loadTokenizer(opened(input), signal), nextTask()]);
      }),
      frames: fromCallback<EventObject, PaymentSession | undefined>(({ input, sendBack }) =>
        runFrames(runtime, opened(input), sendBack),
      ),
    },
  });
}

/**
 * The payment chart holds a card only while the form is on screen, and tells the form when its token is spent. Enter in
 * a frame, which the page's form cannot hear, and a wallet's approval each submit the checkout. That chart also
 * keeps the name and expiry for the form's return.
 */
export function connectCardForm(
  form: CardFormRef,
  payment: PaymentRef,
  checkout: CheckoutRef,
  runtime: Runtime,
): () => void {
  const offer = (card?: CardEntry) => {
    if (payment.getSnapshot().status === 'active') payment.send({ type: 'card.changed', card });
  };
  const listeners = [
    form.on('card.changed', ({ card }) => offer(card)),
    form.on('card.confirmed', () => checkout.send({ type: 'order.submitted' })),
    form.on('wallet.confirmed', ({ token, billing }) => {
      const isGatewayToken = form.getSnapshot().context.session?.gateway === 'stripe';
      checkout.send({ type: 'order.submitted', walletToken: token, walletBilling: billing, isGatewayToken });
    }),
    form.subscribe(({ context: { name, expiry } }) => {
      const { cardholder } = checkout.getSnapshot().context;
      if (!shallowEqual(cardholder, { name, expiry }))
        checkout.send({ type: 'cardholder.typed', cardholder: { name, expiry } });
    }),
    payment.on('card.spent', form.send),
    reportClearedObstacles(runtime, form),
  ];
  return () => {
    for (const listener of listeners) listener.unsubscribe();
    offer();
  };
}
