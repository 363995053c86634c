import { queryOptions } from '@tanstack/react-query';
import type { Api } from '../api/clients.ts';
import { unwrap } from '../api/unwrap.ts';
import type { AuthRecord } from '../domain/accounts/auth-record.ts';
import { storedAuth, storedProfile } from '../platform/account-records.ts';

/** Queries under this key are dropped when the member leaves. */
export const ACCOUNT_KEY = 'account';

export function profileQuery(api: Api, { printedCardNumber }: Pick<AuthRecord, 'printedCardNumber'>) {
  return queryOptions({
    queryKey: [ACCOUNT_KEY, printedCardNumber, 'profile'],
    async queryFn() {
      const profile = await unwrap(api.order.GET('/account'));
      // A reply that arrives after a logout is not kept.
      if (storedAuth.read()?.printedCardNumber === profile.printed_card_number) storedProfile.write(profile);
      return profile;
    },
  });
}
