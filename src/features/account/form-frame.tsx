import { useEffect, useId, useRef, type ReactNode } from 'react';
import { allErrors } from '../../domain/accounts/account-form-state.ts';
import type { FieldName } from '../../domain/accounts/account-forms.ts';
import { allOf } from '../../domain/wording.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import styles from './account.module.css';
import type { AccountForm } from './use-account-form.ts';

const NOUNS: Partial<Record<FieldName, string>> = {
  first_name: 'first name',
  last_name: 'last name',
  zip: 'zip code',
  mobile_phone: 'phone',
  new_password: 'new password',
  confirm_password: 'repeated password',
  current_password: 'current password',
  birth_month: 'birth month',
  birth_day: 'day of birth',
  card: 'card number',
  pin: 'PIN',
  terms: 'agreement to the terms',
};

function whyDisabled({ state }: AccountForm): string {
  const wanting = Object.keys(allErrors(state.context)).map((name) => NOUNS[name as FieldName] ?? name);
  if (wanting.length === 0) return 'There are no changes to save.';
  // A form that was emptied by its success asks for nothing.
  if (state.matches({ open: 'succeeded' })) return '';
  return `To continue, we need your ${allOf(wanting)}.`;
}

interface FormFrameProps {
  form: AccountForm;
  label: string;
  busyLabel: string;
  success?: string;
  danger?: boolean;
  children: ReactNode;
}

/** The fields of a form with its outcome, its button and, when that is disabled, the reason. */
export function FormFrame({ form, label, busyLabel, success, danger, children }: FormFrameProps) {
  const { state } = form;
  const { refusal, serverErrors } = state.context;
  const busy = state.hasTag('busy');
  const disabled = !busy && !state.can({ type: 'form.submitted' });
  const succeeded = state.matches({ open: 'succeeded' });
  const reasonId = useId();
  const element = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (refusal || succeeded) element.current?.querySelector<HTMLElement>('[aria-invalid], [data-outcome]')?.focus();
  }, [refusal, succeeded]);

  return (
    <form
      ref={element}
      method="post"
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        form.submit();
      }}
    >
      {children}
      {refusal && Object.keys(serverErrors).length === 0 && (
        <Alert kind="error" tabIndex={-1} data-outcome>
          {refusal.message}
        </Alert>
      )}
      {succeeded && success && (
        <Alert kind="success" tabIndex={-1} data-outcome>
          {success}
        </Alert>
      )}
      <div className={styles.submit}>
        <Button
          type="submit"
          size="large"
          block
          variant={danger ? 'danger' : 'primary'}
          busy={busy}
          disabled={disabled}
          aria-describedby={reasonId}
        >
          {busy ? busyLabel : label}
        </Button>
        <p id={reasonId} className={styles.reason}>
          {disabled && whyDisabled(form)}
        </p>
      </div>
    </form>
  );
}
