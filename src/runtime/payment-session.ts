import { queryOptions } from '@tanstack/react-query';
import { unwrap } from '../api/unwrap.ts';
import type { PaymentSession } from '../domain/generated/order-api.ts';
import { loadTokenizer } from '../platform/tokenizer.ts';
import type { Io } from './io.ts';

/** A signature runs out, and most of its time is for typing the card. */
const KEPT_MS = 120_000;
const SCRIPT_PATIENCE_MS = 15_000;

const earlySession = (io: Io, id: string) =>
  queryOptions({
    queryKey: ['payment-session', id],
    queryFn: ({ signal }) => openPaymentSession(io, id, signal),
    staleTime: KEPT_MS,
    retry: false,
  });

export function openPaymentSession({ api }: Io, id: string, signal: AbortSignal): Promise<PaymentSession> {
  return unwrap(api.order.POST('/orders/{id}/payment_session', { params: { path: { id } }, signal }));
}

/** Fetches a session and the tokenizer's script ahead of the card form, which asks again for whatever fails here. */
export async function prepareCardForm(io: Io, id: string): Promise<void> {
  await io.queryClient
    .fetchQuery(earlySession(io, id))
    .then((session) => loadTokenizer(session, AbortSignal.timeout(SCRIPT_PATIENCE_MS)))
    .catch(() => undefined);
}

/** The session that was fetched ahead, or else a new one. No two forms get the same. */
export async function takePaymentSession(io: Io, id: string, signal: AbortSignal): Promise<PaymentSession> {
  const query = earlySession(io, id);
  const forget = (): void => io.queryClient.removeQueries({ queryKey: query.queryKey });
  signal.addEventListener('abort', forget);
  try {
    return await io.queryClient.fetchQuery(query);
  } finally {
    signal.removeEventListener('abort', forget);
    if (!signal.aborted) forget();
  }
}

/** A chart asks for the session before any port that needs it. */
export function opened(session: PaymentSession | undefined): PaymentSession {
  if (!session) throw new Error('No payment session has been opened.');
  return session;
}
