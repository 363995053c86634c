import { QueryClient } from '@tanstack/react-query';
import { asRefusal } from '../domain/refusal.ts';

const FRESH_MS = 2000;
export const RETRY_MS = 5000;
const SLOW_LINK_RETRY_MS = 10_000;
const FOCUS_THROTTLE_MS = 5000;
const RETRIES = 2;
const RECHECK_MS = 15_000;

function isSlowLink(): boolean {
  const link = (globalThis.navigator as { connection?: { effectiveType?: string } } | undefined)?.connection;
  return link?.effectiveType?.endsWith('2g') ?? false;
}

/** Whether the same call may well work in a moment. */
export function isPassing(error: unknown): boolean {
  const { status } = asRefusal(error);
  return status === 0 || status >= 500;
}

/** Query options for data that can stand in the diner's way: while it does, or cannot be had, it is read again. */
export function recheckWhile<Data>(isBlocked: (data: Data) => boolean) {
  return {
    meta: { isBlocked },
    refetchInterval: ({ state: { data, error } }: { state: { data?: Data; error: unknown } }): number | false =>
      (error ? isPassing(error) : data && isBlocked(data)) ? RECHECK_MS : false,
  };
}

const isWorthRetrying = (failures: number, error: unknown) => failures < RETRIES && isPassing(error);

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        staleTime: FRESH_MS,
        retry: typeof window !== 'undefined' && isWorthRetrying,
        retryDelay: () => (isSlowLink() ? SLOW_LINK_RETRY_MS : RETRY_MS),
        // Data from the future, after the clock was stepped back, would count as fresh until then.
        refetchOnWindowFocus: ({ state: { dataUpdatedAt } }) =>
          dataUpdatedAt > Date.now() ? 'always' : Date.now() - dataUpdatedAt >= FOCUS_THROTTLE_MS,
      },
    },
  });
}
