import { useCallback, useSyncExternalStore } from 'react';
import { useRuntime } from './context.ts';

const STATUSES = ['guest', 'member', 'expired'] as const;

/** Who is signed in. Pages are cached for everyone, so the first render of an island always sees `restoring`. */
export function useMember() {
  const { session } = useRuntime();
  const subscribe = useCallback((listener: () => void) => session.subscribe(listener).unsubscribe, [session]);
  const state = useSyncExternalStore(
    subscribe,
    () => session.getSnapshot(),
    () => undefined,
  );
  return {
    status: STATUSES.find((status) => state?.matches(status)) ?? ('restoring' as const),
    username: state?.context.auth?.username,
    cardNumber: state?.context.auth?.printedCardNumber,
    isAskedToLogIn: Boolean(state?.matches({ expired: 'asking' })),
  };
}
