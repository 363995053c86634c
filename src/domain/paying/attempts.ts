import type { Order } from '../generated/order-api.ts';

export type OrderPayment = NonNullable<Order['payment']>;

const HOUR_MS = 3_600_000;

/** A card token is purged after about 12 hours, and cannot be charged from then on. */
export const CARD_TOKEN_LIFE_MS = 13 * HOUR_MS;

/** Why an attempt placed no order. Some have no words of their own. */
export const ATTEMPT_MESSAGES = {
  attempt_closed: undefined,
  card_not_accepted: undefined,
  card_declined: 'Your card was declined. Please check the details or try another card.',
  payment_failed: "We couldn't process your card, and you have not been charged. Please try again.",
  payment_unconfirmed:
    "We couldn't confirm your payment, so your order was not placed. Any charge will be refunded. Please try again.",
  payment_too_late: 'Your payment was confirmed too late for this order, so it is being refunded. Please order again.',
};

export type AttemptError = keyof typeof ATTEMPT_MESSAGES;

/** When to ask the gateway again about a call made at `since`: soon at first, and ever more rarely. */
export function nextCheck(since: number, now: number, outcomeTimeoutMs: number): number {
  const soonest = Math.min(1000, outcomeTimeoutMs / 4);
  return now + Math.ceil(Math.min(HOUR_MS, Math.max(soonest, (now - since) / 4)));
}
