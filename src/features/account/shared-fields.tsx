import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import styles from './account.module.css';
import type { AccountForm } from './use-account-form.ts';

export function NameFields({ form }: { form: AccountForm }) {
  return (
    <div className={styles.pair}>
      <Field {...form.text('first_name')} label="First Name" autoComplete="given-name" required />
      <Field {...form.text('last_name')} label="Last Name" autoComplete="family-name" required />
    </div>
  );
}

export function ZipField({ form }: { form: AccountForm }) {
  return (
    <Field
      {...form.text('zip')}
      label="Zip Code"
      placeholder="Optional"
      autoComplete="postal-code"
      inputMode="numeric"
    />
  );
}

export function ConsentBoxes({ form }: { form: AccountForm }) {
  return (
    <>
      <Checkbox {...form.box('email_consent')} label="Send me promotional emails" />
      <Checkbox {...form.box('sms_consent')} label="Send me periodic SMS messages. Message and data rates may apply." />
    </>
  );
}
