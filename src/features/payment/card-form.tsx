import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ChangeEvent } from 'react';
import { BILLING_LABELS, requiredBilling } from '../../domain/paying/billing.ts';
import { shownErrors, type TypedField } from '../../domain/paying/card-form.ts';
import { brandName } from '../../domain/paying/card.ts';
import type { BillingInfo, Order } from '../../domain/generated/order-api.ts';
import { allOf } from '../../domain/wording.ts';
import { connectCardForm, provideCardForm, type PaymentRef } from '../../runtime/card-form.ts';
import type { CheckoutRef } from '../../runtime/checkout.ts';
import { useFlow } from '../../runtime/context.ts';
import { Field } from '../../ui/field.tsx';
import { Stack } from '../../ui/page.tsx';
import { CardNotices, TestModeNotice } from './card-notices.tsx';
import { FramedField } from './framed-field.tsx';
import styles from './payment.module.css';
import { StripeCard, StripeWallets } from './stripe-frames.tsx';

// A wallet whose code does not arrive must not take the card form down with it.
const WalletButton = lazy(() => import('./wallet-button.tsx').catch(() => ({ default: () => <></> })));

const BILLING_AUTOCOMPLETE = {
  address: 'billing street-address',
  city: 'billing address-level2',
  state: 'billing address-level1',
  zip: 'billing postal-code',
  country: 'billing country',
};

interface CardFormProps {
  checkout: CheckoutRef;
  payment: PaymentRef;
  order: Order;
  /** A payment is under way. */
  locked: boolean;
  /** The rest of the checkout is not ready to be sent. */
  blocked: boolean;
  billing: BillingInfo;
  onBillingChange: (billing: BillingInfo) => void;
}

export function CardForm({ checkout, payment, order, locked, blocked, billing, onBillingChange }: CardFormProps) {
  const store = order.restaurant;
  const {
    form: { fullName = '' },
    cardholder = { name: fullName },
  } = checkout.getSnapshot().context;
  const actor = useFlow(provideCardForm, { orderId: order.id, store, billing, ...cardholder }, (form, runtime) =>
    connectCardForm(form, payment, checkout, runtime),
  );
  const snapshot = useSelector(actor, (state) => state);
  const { context } = snapshot;
  const { session } = context;
  const errors = shownErrors(context);

  const control = (field: TypedField) => ({
    required: true,
    readOnly: locked,
    error: errors[field],
    onBlur: () => actor.send({ type: 'field.left', field }),
    onChange({ target }: ChangeEvent<HTMLInputElement>) {
      actor.send({ type: 'field.edited', field, text: target.value });
      if (field in BILLING_LABELS) onBillingChange(actor.getSnapshot().context.billing);
    },
  });
  const frame = { locked, loading: !snapshot.hasTag('ready'), focused: context.focusedFrame };
  const accepted = `We accept ${allOf(store.cards.map(brandName))}.`;
  const billingFields = requiredBilling(store);

  return (
    <Stack>
      {session?.test_mode && <TestModeNotice gateway={session.gateway} />}
      {session?.gateway === 'stripe' && (
        <StripeWallets offered={Boolean(context.offersWallet)} blocked={blocked} locked={locked} />
      )}
      {session?.gateway === 'spreedly' && session.wallet && (
        <div className={styles.wallet}>
          <Suspense>
            <WalletButton
              session={session}
              wallet={session.wallet}
              order={order}
              blocked={blocked || locked}
              send={actor.send}
            />
          </Suspense>
        </div>
      )}
      <CardNotices form={actor} canPayInPerson={order.checkout_behaviors.allowed_payment_types.includes('pip')} />
      <Stack hidden={snapshot.matches('failed')} aria-busy={snapshot.hasTag('busy')}>
        <Field label="Name on Card" autoComplete="cc-name" maxLength={100} value={context.name} {...control('name')} />
        {session?.gateway === 'stripe' ? (
          <StripeCard help={accepted} loading={frame.loading} locked={locked} />
        ) : (
          <>
            <FramedField
              field="number"
              label="Card Number"
              error={errors.number}
              help={accepted}
              badge={context.frames.brand && brandName(context.frames.brand)}
              {...frame}
            />
            <div className={styles.pair}>
              <Field
                label="Expiration"
                placeholder="MM/YYYY"
                inputMode="numeric"
                autoComplete="cc-exp"
                maxLength={7}
                value={context.expiry}
                {...control('expiry')}
                readOnly={locked || !session}
              />
              <FramedField field="cvv" label="CVV" error={errors.cvv} {...frame} />
            </div>
          </>
        )}
        {billingFields.length > 0 && (
          <fieldset className={styles.billing}>
            <legend>Billing Address</legend>
            <div className={styles.pair}>
              {billingFields.map((field) => (
                <Field
                  key={field}
                  label={BILLING_LABELS[field]}
                  className={field === 'address' ? styles.wide : undefined}
                  autoComplete={BILLING_AUTOCOMPLETE[field]}
                  maxLength={100}
                  value={context.billing[field] ?? ''}
                  {...control(field)}
                />
              ))}
            </div>
          </fieldset>
        )}
      </Stack>
    </Stack>
  );
}
