// Reads the account, its webhook endpoints and its wallets' domains. It changes nothing.
import Stripe from 'stripe';
import { explainFailure, missing, note, ok, wrong, type CheckResult } from '../../infra/checks.ts';
import type { Settings } from '../../infra/settings/settings.ts';
import { webhookPath } from '../../modules/payments/gateway.ts';
import { stripeClient } from './client.ts';
import type { StripeSettings } from './settings.ts';
import { WANTED_EVENTS } from './webhooks.ts';

const TIMEOUT_MS = 10_000;

function explainRefusal({ statusCode, detail }: Stripe.errors.StripeError, url: string): string {
  if (statusCode === 401) return 'Stripe does not accept STRIPE_SECRET_KEY.';
  if (statusCode === 403) return 'STRIPE_SECRET_KEY is restricted, and must be allowed PaymentIntents and refunds.';
  if (detail instanceof Error) return `Stripe cannot be reached at ${url}: ${explainFailure(detail)}.`;
  return `Stripe's answer${statusCode ? `, ${statusCode},` : ''} could not be used. Try again.`;
}

async function checkLiveAccount(stripe: Stripe): Promise<CheckResult> {
  const { charges_enabled } = await stripe.accounts.retrieveCurrent();
  return charges_enabled
    ? ok('The account may take live payments.')
    : wrong("The account may not take live payments yet. Finish its activation in Stripe's dashboard.");
}

async function checkEndpoint(stripe: Stripe, url: string): Promise<CheckResult> {
  const { data } = await stripe.webhookEndpoints.list({ limit: 100 });
  const events = data.find((endpoint) => endpoint.url === url && endpoint.status === 'enabled')?.enabled_events;
  if (!events) return missing(`Stripe has no enabled webhook endpoint at ${url}, so a refund could fail unseen.`);
  const lacking = events.includes('*') ? [] : WANTED_EVENTS.filter((type) => !events.includes(type));
  return lacking.length > 0
    ? missing(`The webhook endpoint at ${url} must also be sent ${lacking.join(', ')}.`)
    : ok(`Stripe sends its events to ${url}.`);
}

async function checkDomain(stripe: Stripe, domain_name: string): Promise<CheckResult> {
  const { data } = await stripe.paymentMethodDomains.list({ domain_name });
  return data.some(({ enabled }) => enabled)
    ? ok(`${domain_name} is registered for Apple Pay and Google Pay.`)
    : note(`${domain_name} is not a payment method domain at Stripe, so Apple Pay and Google Pay will not show.`);
}

export async function checkAccount(settings: StripeSettings, { publicUrl, site }: Settings): Promise<CheckResult[]> {
  const stripe = stripeClient({ ...settings, timeoutMs: TIMEOUT_MS });
  try {
    await stripe.refunds.list({ limit: 1 });
  } catch (error) {
    if (error instanceof Stripe.errors.StripeError) return [wrong(explainRefusal(error, settings.url))];
    throw error;
  }

  // A restricted key may not be allowed these.
  const unread = (what: string) => (): CheckResult => note(`Stripe did not show ${what}, so look in its dashboard.`);
  const results = [
    ok('Stripe accepts STRIPE_SECRET_KEY. Only a test purchase can prove the other two keys.'),
    settings.testMode
      ? missing("Stripe's keys are test keys. Production needs the live ones.")
      : await checkLiveAccount(stripe).catch(unread('the account')),
  ];
  if (!publicUrl)
    return [
      ...results,
      note("Its webhook endpoint and the wallets' domain can be tried once the site has its address."),
    ];
  return [
    ...results,
    await checkEndpoint(stripe, publicUrl + webhookPath('stripe')).catch(unread('its webhook endpoints')),
    await checkDomain(stripe, new URL(site.pages.checkout, publicUrl).hostname).catch(unread('its domains')),
  ];
}
