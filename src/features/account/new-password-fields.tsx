import { PASSWORD_RULE } from '../../domain/accounts/account-forms.ts';
import { PasswordField } from './password-field.tsx';
import type { AccountForm } from './use-account-form.ts';

export function NewPasswordFields({ form }: { form: AccountForm }) {
  const password = form.text('password');
  // The rule is said once: as help, or as the error.
  const help = password.error ? undefined : PASSWORD_RULE;
  return (
    <>
      <PasswordField {...password} label="Password" help={help} autoComplete="new-password" required />
      <PasswordField {...form.text('confirm_password')} label="Repeat Password" autoComplete="new-password" required />
    </>
  );
}
