import { useSelector } from '@xstate/react';
import { useDeferredValue, useEffect, useEffectEvent, useRef } from 'react';
import type { Step } from '../../../machines/checkout.ts';
import { connectCheckout, provideCheckout } from '../../runtime/checkout.ts';
import { useFlow, useRuntime, useTitle } from '../../runtime/context.ts';
import { enterCheckout } from '../../runtime/order.ts';
import { useProfile } from '../../runtime/profile.ts';
import { useCart, useCartCarrier } from '../../runtime/use-cart.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Page, Stack } from '../../ui/page.tsx';
import { CartStep } from './cart-step.tsx';
import type { CheckoutParts } from './checkout-flow.ts';
import styles from './checkout.module.css';
import { EmptyCart, LoadingCart, NoCart } from './no-cart.tsx';
import { PaymentStep } from './payment-step.tsx';
import { STEP_NAMES, StepIndicators } from './step-indicators.tsx';
import { useRenderedCart } from './use-rendered-cart.ts';

interface CheckoutScreenProps {
  orderId: string;
  /** The step that the address names. */
  addressed: Step;
  parts: CheckoutParts;
}

export function CheckoutScreen({ orderId, addressed, parts }: CheckoutScreenProps) {
  const runtime = useRuntime();
  const actor = useFlow(provideCheckout, { orderId, firstStep: addressed }, connectCheckout);
  const snapshot = useSelector(actor, (state) => state);
  const { send } = actor;
  const { profile } = useProfile();
  const cart = useCart();
  const rendered = useRenderedCart(orderId);
  const { order, count, pending } = rendered ? { order: rendered, count: rendered.items.length, pending: true } : cart;
  const carryCart = useCartCarrier();
  // The whole screen is drawn when the cart first arrives, which is best done in slices.
  const hasArrived = useDeferredValue(order !== undefined);
  const isPlaced = useSelector(runtime.order, (state) => state.matches('placed'));
  const { payment } = snapshot.children;
  const step = snapshot.matches('payment') ? 'payment' : 'cart';
  const isRecovering = useSelector(payment, (paying) =>
    Boolean(paying?.hasTag('reconciling') || paying?.hasTag('settled')),
  );
  const isPlacedElsewhere = useSelector(payment, (paying) => Boolean(paying?.matches('placedElsewhere')));

  useTitle(STEP_NAMES[step]);
  useEffect(() => enterCheckout(runtime, orderId), [runtime, orderId]);
  useEffect(() => profile && send({ type: 'profile.loaded', profile }), [send, profile]);

  // Back and Forward are requests like any other: the chart may refuse, and then puts the address right.
  const followAddress = useEffectEvent(
    (to: Step) => to !== step && send({ type: to === 'cart' ? 'step.reverted' : 'step.advanced' }),
  );
  useEffect(() => void followAddress(addressed), [addressed]);

  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current !== step) heading.current?.focus();
    shown.current = step;
  }, [step]);

  if (snapshot.matches('broken')) throw new Error('The checkout stopped unexpectedly.');
  if (payment && isRecovering && (step === 'cart' || !order || isPlacedElsewhere)) {
    return (
      <Page width="narrow">
        <parts.PaymentRecovery payment={payment} />
      </Page>
    );
  }
  if (!order || !hasArrived || (isPlaced && !snapshot.hasTag('busy'))) return <NoCart orderId={orderId} />;
  const { resuming, begun, problem } = snapshot.context;
  if (resuming) return <LoadingCart />;

  const menuUrl = carryCart(runtime.links.store(order.restaurant.id), order.id);
  const stepProps = { order, pending, form: snapshot.context.form, send, snapshot, parts };
  return (
    <Page className={styles.page}>
      <Stack gap={5}>
        <header className={styles.head}>
          <ButtonLink variant="quiet" size="small" icon="arrow-left" className={styles.back} href={menuUrl}>
            Back To Menu
          </ButtonLink>
          <div>
            <h1 ref={heading} tabIndex={-1}>
              {STEP_NAMES[step]}
            </h1>
            <p className={styles.note}>{order.restaurant.name}</p>
          </div>
          <StepIndicators step={step} snapshot={snapshot} send={send} />
        </header>
        <div inert={snapshot.matches({ payment: 'paying' })}>
          <parts.OrderBasics store={order.restaurant} />
        </div>
        {!begun && payment && <parts.PaymentNews payment={payment} />}
        {step === 'payment' && payment && <PaymentStep {...stepProps} payment={payment} />}
        {step === 'cart' && count > 0 && (
          <fieldset role="presentation" disabled={Boolean(rendered)}>
            {rendered && <p className="fc-hidden">Loading your cart</p>}
            <CartStep {...stepProps} actor={actor} />
          </fieldset>
        )}
        {step === 'cart' && count === 0 && <EmptyCart menuUrl={menuUrl} problem={problem} />}
      </Stack>
    </Page>
  );
}
