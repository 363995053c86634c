import { useSelector } from '@xstate/react';
import { useEffect, useRef } from 'react';
import type { PaymentRef } from '../../runtime/card-form.ts';
import { Alert } from '../../ui/alert.tsx';

/** What became of the last try at paying, if it placed no order. */
export function PaymentNews({ payment }: { payment: PaymentRef }) {
  const snapshot = useSelector(payment, (state) => state);
  const refusal = snapshot.hasTag('payable') ? snapshot.context.refusal : undefined;
  const alert = useRef<HTMLDivElement>(null);
  // A decline disables the button that had the focus.
  useEffect(() => {
    alert.current?.focus({ preventScroll: true });
    alert.current?.scrollIntoView({ block: 'center' });
  }, [refusal]);

  if (snapshot.hasTag('reconciling')) {
    return (
      <Alert title="Confirming your order ...">
        This is taking longer than usual. You won&apos;t be charged twice.
      </Alert>
    );
  }
  if (!refusal) return null;
  const totalChanged = snapshot.matches({ ready: 'totalChanged' });
  return (
    <Alert ref={alert} tabIndex={-1} kind={totalChanged ? 'warning' : 'error'}>
      {refusal.message} {totalChanged && 'Place your order again to accept the new total.'}
    </Alert>
  );
}
