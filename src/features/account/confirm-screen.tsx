import type { RouteSearch } from '../../domain/site/routes.ts';
import { Alert } from '../../ui/alert.tsx';
import { Field } from '../../ui/field.tsx';
import { AuthLinks } from './auth-links.tsx';
import { FormFrame } from './form-frame.tsx';
import { NewPasswordFields } from './new-password-fields.tsx';
import { PublicLayout } from './public-layout.tsx';
import { useAccountForm } from './use-account-form.ts';

function ConfirmForm({ code }: { code: string }) {
  const form = useAccountForm({ kind: 'confirm', fields: { code } });
  return (
    <FormFrame form={form} label="Update Password" busyLabel="Trying to Update Password ...">
      {!code && <Alert kind="warning">This page needs the link from your email. Please open it from there.</Alert>}
      <Field {...form.email()} />
      <NewPasswordFields form={form} />
    </FormFrame>
  );
}

export function ConfirmScreen({ search }: { search: RouteSearch<'auth', '/confirm'> }) {
  const code = search.resetCode ?? '';
  return (
    <PublicLayout
      key={code}
      screen={code ? 'reset' : 'guests'}
      title="Password Reset"
      intro="Choose a new one, and we'll sign you in."
      search={search}
      fields={3}
    >
      <ConfirmForm code={code} />
      <AuthLinks to={['/forgot', '/login']} />
    </PublicLayout>
  );
}
