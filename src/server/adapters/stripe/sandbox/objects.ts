// The ledger's records in Stripe's shapes, with the SDK's types as the check on their names and values.
import type Stripe from 'stripe';
import { unixSeconds } from '../../../../domain/time/calendar.ts';
import type { Card, Intent, Refund } from './ledger.ts';

export const TOKEN_LIFE_MS = 12 * 3_600_000;

type Some<Shape> = Shape extends object ? { [Key in keyof Shape]?: Some<Shape[Key]> } : Shape;

const presentCard = ({ brand, last4, wallet }: Card): Some<Stripe.Charge.PaymentMethodDetails.Card> => ({
  brand,
  last4,
  wallet: wallet ? { type: wallet === 'apple_pay' ? 'apple_pay' : 'google_pay' } : null,
});

export function presentToken(card: Card): Some<Stripe.ConfirmationToken> {
  return {
    id: card.token,
    object: 'confirmation_token',
    created: unixSeconds(card.createdAt),
    expires_at: unixSeconds(card.createdAt + TOKEN_LIFE_MS),
    livemode: false,
    payment_method_preview: { type: 'card', card: { brand: card.brand, last4: card.last4 } },
  };
}

export function presentFailure({ failure }: Intent): Some<Stripe.PaymentIntent.LastPaymentError> | null {
  if (!failure) return null;
  return failure === 'card_declined'
    ? { type: 'card_error', code: failure, decline_code: 'generic_decline', message: 'Your card was declined.' }
    : { type: 'invalid_request_error', code: failure, message: 'The cardholder did not pass the challenge.' };
}

/** A charge exists once the bank has been asked for the money. */
function latestCharge({ id, card, status, failure }: Intent): Some<Stripe.Charge> | undefined {
  if (!card || !(status === 'succeeded' || status === 'processing' || failure === 'card_declined')) return undefined;
  return {
    id: id.replace('pi_', 'ch_'),
    object: 'charge',
    payment_method_details: { type: 'card', card: presentCard(card) },
  };
}

function nextAction(intent: Intent, origin: string): Some<Stripe.PaymentIntent.NextAction> | null {
  if (intent.status !== 'requires_action') return null;
  const url = `${origin}/challenge?client_secret=${intent.clientSecret}`;
  return intent.redirects
    ? { type: 'redirect_to_url', redirect_to_url: { url, return_url: intent.returnUrl } }
    : { type: 'use_stripe_sdk', use_stripe_sdk: { url } };
}

export function presentIntent(intent: Intent, origin: string, expand: string[] = []): Some<Stripe.PaymentIntent> {
  const charge = latestCharge(intent);
  return {
    id: intent.id,
    object: 'payment_intent',
    amount: intent.amount,
    created: unixSeconds(intent.createdAt ?? 0),
    currency: 'usd',
    client_secret: intent.clientSecret,
    last_payment_error: presentFailure(intent),
    latest_charge: (expand.includes('latest_charge') ? charge : charge?.id) ?? null,
    livemode: false,
    metadata: intent.metadata,
    next_action: nextAction(intent, origin),
    status: intent.status,
  };
}

export function presentRefund({ id, createdAt = 0, intentId, amount, metadata, status }: Refund): Some<Stripe.Refund> {
  return {
    id,
    object: 'refund',
    amount,
    created: unixSeconds(createdAt),
    currency: 'usd',
    failure_reason: status === 'failed' ? 'expired_or_canceled_card' : undefined,
    metadata,
    payment_intent: intentId,
    status,
  };
}
