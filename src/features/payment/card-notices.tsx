import { useSelector } from '@xstate/react';
import type { CardFormRef } from '../../runtime/card-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';

const NOTICES = {
  retype: 'For your security, please enter your card number and CVV again.',
  walletFailed: "Google Pay isn't available right now. Please pay another way.",
  walletOutdated: 'Your total changed while Google Pay was open. Nothing has been charged. Please try again.',
};

export function TestModeNotice() {
  return (
    <Alert kind="warning" title="Test mode.">
      No money is taken. Use 4111&nbsp;1111&nbsp;1111&nbsp;1111 with any future date and CVV, or
      4012&nbsp;8888&nbsp;8888&nbsp;1881 to see a decline.
    </Alert>
  );
}

/** Trouble that belongs to no one field. */
export function CardNotices({ form, canPayInPerson }: { form: CardFormRef; canPayInPerson: boolean }) {
  const snapshot = useSelector(form, (state) => state);
  const { notice, providerErrors } = snapshot.context;
  const general = providerErrors.filter(({ field }) => !field).map(({ message }) => message);
  const retry = (
    <Button variant="secondary" size="small" onClick={() => form.send({ type: 'frames.retried' })}>
      Try Again
    </Button>
  );

  return (
    <>
      {notice && <Alert kind="warning">{NOTICES[notice]}</Alert>}
      {snapshot.matches('failed') && (
        <Alert kind="error" title="The card form could not load." action={retry}>
          Please try again{canPayInPerson && ', or choose Pay in person above'}.
        </Alert>
      )}
      {general.length > 0 && (
        <Alert kind="error" action={retry}>
          {general.join(' ')}
        </Alert>
      )}
    </>
  );
}
