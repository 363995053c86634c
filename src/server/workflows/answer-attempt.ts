import { setTimeout as pause } from 'node:timers/promises';
import type { Attempt, Placement } from '../../domain/generated/order-api.ts';
import { refusalOfAttempt } from '../../domain/paying/payment.ts';
import { DINER } from '../../domain/events/shop-events.ts';
import type { Limit } from '../infra/limits.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork } from '../infra/unit-of-work.ts';
import { placementOf } from '../modules/orders/checkout.ts';
import { orderNotFound, orderPlaced, paymentPending } from '../modules/orders/refusals.ts';
import { loadOrder } from '../modules/orders/stored-order.ts';
import { startAttempt } from '../modules/payments/attempt-steps.ts';
import { attemptIdOf, loadAttempt } from '../modules/payments/attempts.ts';
import type { AttemptRow } from '../modules/payments/tables.ts';

const REPEAT_PAUSES_MS = [20, 50, 100, 200, 400, 600, 600, 1000];
const UNKNOWN_KEYS: Limit = { name: 'unknown-attempt-keys', max: 30, seconds: 600 };

const verdictOf = ({ state, error, message }: AttemptRow): Attempt => ({
  state,
  error: error ?? undefined,
  display_message: message ?? undefined,
});

/** What a submit with the attempt's key answers. */
export async function answerFor({ db }: Services, attempt: AttemptRow | undefined): Promise<Placement> {
  if (!attempt || attempt.state === 'pending') throw paymentPending();
  if (attempt.state !== 'placed') throw refusalOfAttempt(verdictOf(attempt));
  return placementOf(await loadOrder(db, attempt.order_id));
}

/** The second half of a double click waits a little for the first, so that both get the same answer. */
export async function awaitAttempt({ db }: Services, id: string): Promise<AttemptRow | undefined> {
  for (const ms of REPEAT_PAUSES_MS) {
    const attempt = await loadAttempt(db, id);
    if (attempt?.state !== 'pending') return attempt;
    await pause(ms);
  }
  return loadAttempt(db, id);
}

/**
 * What became of a key. One that has not arrived is closed as it is asked about, so that a submit held up on
 * its way cannot charge a diner who has been told that nothing happened.
 */
export async function attemptOutcome(services: Services, orderId: string, key: string): Promise<Attempt> {
  const { db, limits } = services;
  const id = attemptIdOf(orderId, key);
  // The order comes first: read the other way round, an attempt placed in between would pass for another's.
  const order = await loadOrder(db, orderId);
  if (!order) throw orderNotFound();
  const attempt = await loadAttempt(db, id);
  if (attempt?.state === 'placed') return { state: 'placed', token: (await answerFor(services, attempt)).token };
  if (attempt && attempt.state !== 'not_found') return verdictOf(attempt);

  if (order.status !== 'open') {
    const { code, message } = orderPlaced();
    return { state: 'not_found', error: code, display_message: message };
  }
  // Another tab is paying, and this one has to wait for how that ends.
  if (order.frozenBy) return { state: 'pending' };
  if (attempt) return { state: 'not_found' };

  await limits.take(UNKNOWN_KEYS, orderId);
  await inUnitOfWork(services, DINER, (work) => startAttempt(work, { id, order_id: orderId }, { type: 'key.asked' }));
  return attemptOutcome(services, orderId, key);
}
