import type { SnapshotFrom } from 'xstate';
import type { checkoutMachine, Step } from '../../../machines/checkout.ts';
import { Icon } from '../../ui/icon.tsx';
import type { FormProps } from './checkout-flow.ts';
import styles from './step-indicators.module.css';

export const STEP_NAMES = { cart: 'Your Cart', payment: 'Payment Info' };

interface StepIndicatorsProps extends Pick<FormProps, 'send'> {
  step: Step;
  snapshot: SnapshotFrom<typeof checkoutMachine>;
}

export function StepIndicators({ step, snapshot, send }: StepIndicatorsProps) {
  const indicator = (name: Step, type: 'step.reverted' | 'step.advanced') => ({
    type: 'button' as const,
    className: styles.step,
    'aria-current': name === step ? ('step' as const) : undefined,
    'aria-disabled': snapshot.hasTag('busy') || undefined,
    onClick: () => send({ type }),
  });
  return (
    <nav aria-label="Checkout steps">
      <ol className={styles.steps}>
        <li>
          <button {...indicator('cart', 'step.reverted')}>
            <span className={styles.mark} aria-hidden="true">
              {step === 'cart' ? 1 : <Icon name="check" />}
            </span>
            {STEP_NAMES.cart}
          </button>
        </li>
        <li>
          <button {...indicator('payment', 'step.advanced')}>
            <span className={styles.mark} aria-hidden="true">
              2
            </span>
            {STEP_NAMES.payment}
          </button>
        </li>
      </ol>
    </nav>
  );
}
