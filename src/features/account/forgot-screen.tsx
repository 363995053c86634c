import { Field } from '../../ui/field.tsx';
import { AuthLinks } from './auth-links.tsx';
import { FormFrame } from './form-frame.tsx';
import { PublicLayout, type ScreenProps } from './public-layout.tsx';
import { useAccountForm } from './use-account-form.ts';

const SENT = "We've sent you an email with instructions on how to reset your password.";

export function ForgotScreen({ search }: ScreenProps) {
  const form = useAccountForm({ kind: 'forgot' });
  return (
    <PublicLayout
      title="Forgot Your Password?"
      intro="We'll send you a link to choose a new one."
      search={search}
      fields={1}
    >
      <FormFrame form={form} label="Reset Password" busyLabel="Checking ..." success={SENT}>
        <Field {...form.email()} />
      </FormFrame>
      <AuthLinks to={['/login']} />
    </PublicLayout>
  );
}
