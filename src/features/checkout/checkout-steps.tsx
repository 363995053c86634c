import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Step } from '../../../machines/checkout.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { previewOrder } from '../../domain/ordering/cart-edits.ts';
import type { CheckoutRef } from '../../runtime/checkout.ts';
import { useFlow, useRuntime } from '../../runtime/context.ts';
import { connectUndo, provideUndo } from '../../runtime/undo.ts';
import { useCart, useCartCarrier } from '../../runtime/use-cart.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Page, Stack } from '../../ui/page.tsx';
import { CartStep } from './cart-step.tsx';
import type { CheckoutParts } from './checkout-flow.ts';
import styles from './checkout.module.css';
import { EmptyCart } from './no-cart.tsx';
import { PaymentStep } from './payment-step.tsx';
import { STEP_NAMES, StepIndicators } from './step-indicators.tsx';
import { UndoOffer } from './undo-offer.tsx';
import type { Screen } from './use-screen.ts';

interface CheckoutStepsProps {
  screen: Extract<Screen, 'preview' | 'cart' | 'empty' | 'payment'>;
  checkout: CheckoutRef;
  rendered: Order | undefined;
  parts: CheckoutParts;
}

/** The screens that have a cart, under the heading that they share. */
export function CheckoutSteps({ screen, checkout, rendered, parts }: CheckoutStepsProps): ReactNode {
  const runtime = useRuntime();
  const snapshot = useSelector(checkout, (state) => state);
  const cart = useCart();
  const queue = useSelector(runtime.order, ({ context }) => (context.queue.length > 0 ? context.queue : undefined));
  const preview = useMemo(() => (rendered && queue ? previewOrder(rendered, queue) : rendered), [rendered, queue]);
  const undo = useFlow(provideUndo, undefined, connectUndo);
  const carryCart = useCartCarrier();
  const isPreview = screen === 'preview';
  const { order, pending } = isPreview ? { order: preview, pending: true } : cart;
  const step = screen === 'payment' ? 'payment' : 'cart';

  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef<Step>('cart');
  useEffect(() => {
    if (shown.current !== step) heading.current?.focus();
    shown.current = step;
  }, [step]);

  if (!order) return null;
  const { send } = checkout;
  const { payment } = snapshot.children;
  const { form, problem } = snapshot.context;
  const menuUrl = carryCart(runtime.links.store(order.restaurant.id), order.id);
  const stepProps = { order, pending, form, send, snapshot, checkout, parts };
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
        {payment && <parts.PaymentNews payment={payment} about="earlierPage" />}
        {screen === 'payment' && payment && <PaymentStep {...stepProps} payment={payment} />}
        {(screen === 'cart' || isPreview) && (
          <fieldset role="presentation" disabled={isPreview}>
            {isPreview && <p className="fc-hidden">Loading your cart</p>}
            <CartStep {...stepProps} undoOffer={<UndoOffer undo={undo} />} />
          </fieldset>
        )}
        {screen === 'empty' && <EmptyCart menuUrl={menuUrl} problem={problem} />}
        {screen === 'empty' && <UndoOffer undo={undo} />}
      </Stack>
    </Page>
  );
}
