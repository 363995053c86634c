import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Step } from '../../../machines/checkout.ts';
import { connectCheckout, provideCheckout } from '../../runtime/checkout.ts';
import { useFlow, useRuntime, useTitle } from '../../runtime/context.ts';
import { enterCheckout } from '../../runtime/order.ts';
import { useProfile } from '../../runtime/profile.ts';
import { Page } from '../../ui/page.tsx';
import type { CheckoutParts } from './checkout-flow.ts';
import { CheckoutSteps } from './checkout-steps.tsx';
import { FailedCart, LoadingCart, MissingCart, PlacedCart } from './no-cart.tsx';
import { STEP_NAMES } from './step-indicators.tsx';
import { useScreen } from './use-screen.ts';

interface CheckoutScreenProps {
  orderId: string;
  /** The step that the address names. */
  addressed: Step;
  parts: CheckoutParts;
}

export function CheckoutScreen({ orderId, addressed, parts }: CheckoutScreenProps): ReactNode {
  const runtime = useRuntime();
  // Before the checkout chart starts, so that it never follows a cart that the page held earlier.
  useEffect(() => enterCheckout(runtime, orderId), [runtime, orderId]);
  const checkout = useFlow(provideCheckout, { orderId, firstStep: addressed }, connectCheckout);
  const { screen, rendered } = useScreen(checkout);
  const step = useSelector(checkout, (snapshot) => (snapshot.matches('payment') ? 'payment' : 'cart'));
  const payment = useSelector(checkout, ({ children }) => children.payment);
  const { profile } = useProfile();
  const { send } = checkout;

  useTitle(screen === 'placed' ? 'Order placed' : STEP_NAMES[step]);
  useEffect(() => profile && send({ type: 'profile.loaded', profile }), [send, profile]);

  // Back and Forward are requests like any other: the chart may refuse, and then puts the address right.
  const followAddress = useEffectEvent(
    (to: Step) => to !== step && send({ type: to === 'cart' ? 'step.reverted' : 'step.advanced' }),
  );
  useEffect(() => void followAddress(addressed), [addressed]);

  switch (screen) {
    case 'preview':
    case 'cart':
    case 'empty':
    case 'payment':
      return <CheckoutSteps screen={screen} checkout={checkout} rendered={rendered} parts={parts} />;
    case 'recovery':
      return <Page width="narrow">{payment && <parts.PaymentRecovery payment={payment} />}</Page>;
    case 'placed':
      return <PlacedCart orderId={orderId} />;
    case 'notFound':
      return <MissingCart orderId={orderId} />;
    case 'failed':
      return <FailedCart />;
    case 'broken':
      throw payment?.getSnapshot().error ?? new Error('The checkout stopped unexpectedly.');
    default:
      return <LoadingCart step={addressed} />;
  }
}
