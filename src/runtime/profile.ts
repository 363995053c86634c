import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { storedProfile } from '../platform/account-records.ts';
import { useRuntime } from './context.ts';
import { profileQuery } from './profile-query.ts';
import { useMember } from './use-session.ts';

/** `profile` is the stored copy until the server's arrives, and nothing for a guest. */
export function useProfile() {
  const { api } = useRuntime();
  const { username, cardNumber = '' } = useMember();
  const query = useQuery({
    ...profileQuery(api, { printedCardNumber: cardNumber }),
    enabled: Boolean(username && cardNumber),
  });
  const stored = useMemo(() => (cardNumber ? storedProfile.read() : undefined), [cardNumber]);
  return { profile: query.data ?? stored, query };
}
