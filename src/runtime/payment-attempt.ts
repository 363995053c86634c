import * as v from 'valibot';
import { unwrap } from '../api/unwrap.ts';
import type { Attempt } from '../domain/generated/order-api.ts';
import { storedRecord } from '../platform/storage.ts';
import type { Io } from './io.ts';

/** The key of an order's submit, from before it is sent until its outcome is known. */
export const storedAttempt = (orderId: string) => storedRecord(`payment-attempt:${orderId}`, 1, v.string());

export function askAttempt({ api }: Io, id: string, key: string, signal?: AbortSignal): Promise<Attempt> {
  return unwrap(api.order.GET('/orders/{id}/attempts/{key}', { params: { path: { id, key } }, signal }));
}

/** For an order found to be placed: its token, if a submit from this browser placed it and never heard back. */
export async function tokenOfStoredAttempt(io: Io, orderId: string): Promise<string | undefined> {
  const key = storedAttempt(orderId).read();
  return key ? (await askAttempt(io, orderId, key)).token : undefined;
}
