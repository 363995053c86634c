import { Field } from '../../ui/field.tsx';
import { FormFrame } from './form-frame.tsx';
import { PasswordField } from './password-field.tsx';
import { useAccountForm } from './use-account-form.ts';

export function LoginForm() {
  const form = useAccountForm({ kind: 'login' });
  return (
    <FormFrame form={form} label="Sign In" busyLabel="Checking ...">
      <Field {...form.email()} />
      <PasswordField {...form.text('password')} label="Password" autoComplete="current-password" required />
    </FormFrame>
  );
}
