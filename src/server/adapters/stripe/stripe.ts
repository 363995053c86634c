import type { Logger } from 'pino';
import Stripe from 'stripe';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type {
  Gateway,
  GatewayTransaction,
  ListedSpan,
  ListedTransaction,
  Outcome,
} from '../../modules/payments/gateway.ts';
import { checkAccount } from './check-account.ts';
import { stripeClient } from './client.ts';
import type { StripeSettings } from './settings.ts';
import { isUnconfirmed, readIntent, readRefund } from './transactions.ts';
import { readEvent } from './webhooks.ts';

const QUICK_TIMEOUT_MS = 10_000;
const WITH_CARD = { expand: ['latest_charge'] };

/** Stripe refuses a token from Elements that were set up otherwise than the intent. Wallets count as cards. */
const INTENT_TERMS = { capture_method: 'automatic' as const, payment_method_types: ['card'] };

const { StripeError, StripeAuthenticationError, StripeCardError, StripeInvalidRequestError, StripePermissionError } =
  Stripe.errors;

const isShutOut = (error: unknown): boolean =>
  error instanceof StripeAuthenticationError || error instanceof StripePermissionError;

export function stripeGateway(settings: StripeSettings, log: Pick<Logger, 'warn' | 'error'>): Gateway {
  const stripe = stripeClient(settings);
  const quickly = { timeout: Math.min(QUICK_TIMEOUT_MS, settings.timeoutMs) };
  const refundOf = (refund: Stripe.Refund): GatewayTransaction => readRefund(refund, settings.testMode);

  /** Stripe's messages can quote a key or a token, so they stay out of the log. */
  function report(error: unknown): undefined {
    const { type, statusCode: status, code, param } = error instanceof StripeError ? error : new StripeError();
    if (isShutOut(error)) log.error({ status }, 'Stripe refused the credentials or the account');
    else log.warn({ type, status, code, param }, status ? 'Stripe refused the request' : 'Stripe did not answer');
    return undefined;
  }

  const retrieve = (id: string): Promise<Stripe.PaymentIntent | undefined> =>
    stripe.paymentIntents.retrieve(id, WITH_CARD, quickly).catch(report);

  // It takes no key: a repeat does no harm, and must not be answered with an old 500.
  const cancel = (id: string): Promise<boolean> =>
    stripe.paymentIntents.cancel(id, { cancellation_reason: 'abandoned' }, quickly).catch(report).then(Boolean);

  async function afterFailedConfirmation(error: unknown, intentId: string): Promise<Outcome> {
    if (error instanceof StripeCardError && error.payment_intent) {
      return { ...readIntent(error.payment_intent), state: 'declined' };
    }
    report(error);
    if (isShutOut(error)) return { state: 'turnedAway' };
    // The refusal may be of the SDK's own repeat of a call that worked. Only a cancelled intent has charged nothing.
    const isRefused = error instanceof StripeError && error.statusCode !== undefined && error.statusCode < 500;
    return { state: isRefused && (await cancel(intentId)) ? 'failed' : 'unknown' };
  }

  function afterFailedRefund(error: unknown): Outcome {
    report(error);
    if (isShutOut(error)) return { state: 'turnedAway' };
    // A rate limit is not among these, since it too may have met only the repeat.
    const isRefused = error instanceof StripeInvalidRequestError || error instanceof StripeCardError;
    return { state: isRefused ? 'failed' : 'unknown' };
  }

  async function listTransactions({ from, until }: ListedSpan): Promise<ListedTransaction[]> {
    const params = { created: { gte: unixSeconds(from), lt: Math.ceil(until / 1000) }, limit: 100 };
    const found: ListedTransaction[] = [];
    for await (const intent of stripe.paymentIntents.list(params, quickly)) {
      found.push({ ...readIntent(intent), challenge: undefined, at: intent.created * 1000 });
    }
    for await (const refund of stripe.refunds.list(params, quickly)) {
      const purchaseId = typeof refund.payment_intent === 'string' ? refund.payment_intent : undefined;
      found.push({ ...refundOf(refund), at: refund.created * 1000, purchaseId });
    }
    return found;
  }

  return {
    name: 'stripe',
    check: (shop) => checkAccount(settings, shop),

    openSession: () => ({
      gateway: 'stripe',
      script_url: settings.scriptUrl,
      publishable_key: settings.publishableKey,
      ...INTENT_TERMS,
      test_mode: settings.testMode,
    }),

    intents: {
      async open({ cents, reference, description }) {
        const params = { amount: cents, currency: 'usd', ...INTENT_TERMS, description, metadata: { reference } };
        const options = { ...quickly, idempotencyKey: `open-${reference}` };
        return (await stripe.paymentIntents.create(params, options).catch(report))?.id;
      },
      cancel,
    },

    purchase({ intentId = '', cardToken, reference, returnUrl }) {
      const params = { confirmation_token: cardToken, return_url: returnUrl, use_stripe_sdk: true, ...WITH_CARD };
      return stripe.paymentIntents
        .confirm(intentId, params, { idempotencyKey: `confirm-${reference}` })
        .then(readIntent, (error) => afterFailedConfirmation(error, intentId));
    },

    async findPurchase({ intentId }) {
      if (!intentId) return { state: 'missing' };
      const intent = await retrieve(intentId);
      if (!intent) return { state: 'unreachable' };
      return isUnconfirmed(intent) ? { state: 'missing' } : readIntent(intent);
    },

    credit: (purchaseId, cents, { reference, key }) =>
      stripe.refunds
        .create({ payment_intent: purchaseId, amount: cents, metadata: { reference, key } }, { idempotencyKey: key })
        .then(refundOf, afterFailedRefund),

    keepsCreditKeys: true,

    listRefunds: ({ intentId = '' }) =>
      stripe.refunds
        .list({ payment_intent: intentId, limit: 100 }, quickly)
        .autoPagingToArray({ limit: 10_000 })
        .then((refunds) => refunds.map(refundOf), report),

    syncRefund: (id) => stripe.refunds.retrieve(id, {}, quickly).then(refundOf, report),

    listTransactions: (span) => listTransactions(span).catch(report),

    readWebhook: (body, headers) => readEvent(body, String(headers['stripe-signature'] ?? ''), settings.webhookSecret),
  };
}
