import { useEffect, useMemo } from 'react';
import type { AccountFields } from '../../domain/accounts/account-forms.ts';
import type { Profile } from '../../domain/generated/order-api.ts';
import { useAccountForm, type AccountForm } from './use-account-form.ts';

const FIELDS_OF: Record<'profile' | 'contact', (profile: Profile) => Partial<AccountFields>> = {
  profile: ({ first_name, last_name, email }) => ({ first_name, last_name, email }),
  contact: ({ phones: [phone = ''], addresses, email_consent = false, sms_consent = false }) => ({
    phone,
    ...(addresses[0] ?? { address: '', zip: '' }),
    email_consent,
    sms_consent,
  }),
};

/** A form that starts from the profile, and hears of each newer one. */
export function useProfileForm(kind: keyof typeof FIELDS_OF, profile: Profile): AccountForm {
  const fields = useMemo(() => FIELDS_OF[kind](profile), [kind, profile]);
  const form = useAccountForm({ kind, fields });
  const { send } = form;
  useEffect(() => send({ type: 'profile.changed', fields }), [send, fields]);
  return form;
}
