import { withoutBlanks } from '../../../domain/accounts/account-forms.ts';
import { Refusal } from '../../../domain/refusal.ts';

/** Refuses if any field has a problem, naming them all. */
export function refuseMistakes(problems: Record<string, string | undefined>): void {
  const field_errors = withoutBlanks(problems);
  const [first] = Object.values(field_errors);
  if (first) throw new Refusal(422, 'invalid_fields', first, { field_errors });
}
