import {
  changedFields,
  formErrors,
  type AccountFields,
  type FieldErrors,
  type FieldName,
  type FormKind,
} from './account-forms.ts';

export interface Submission {
  kind: FormKind;
  fields: AccountFields;
  /** What the server held before. */
  saved: AccountFields;
}

export interface FormState extends Submission {
  /** Fields whose mistakes are shown. Nobody is scolded for a field they have not reached. */
  touched: Partial<Record<FieldName, boolean>>;
  serverErrors: FieldErrors;
}

/** Takes the server's newer values, under whatever the diner has edited. */
export function withNewer({ fields, saved }: Submission, newer: Partial<AccountFields>): Omit<Submission, 'kind'> {
  return { fields: { ...fields, ...newer, ...changedFields(fields, saved) }, saved: { ...saved, ...newer } };
}

export function allErrors({ kind, fields, saved, serverErrors }: FormState): FieldErrors {
  return { ...formErrors(kind, fields, saved), ...serverErrors };
}

export function shownErrors(form: FormState): FieldErrors {
  const { touched, serverErrors } = form;
  // Ticking the SMS box is what makes a phone required.
  const reached = { phone: touched.sms_consent, mobile_phone: touched.sms_consent, ...touched };
  const shown = Object.entries(allErrors(form)).filter(([name]) => reached[name as FieldName] || name in serverErrors);
  return Object.fromEntries(shown);
}
