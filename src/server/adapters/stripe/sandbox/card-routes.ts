// What a diner's browser asks of the stand-in: a token for a card, and the bank's challenge.
import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import { withSearch } from '../../../../domain/site/links.ts';
import { formatCents } from '../../../../domain/pricing/money.ts';
import { escapeHtml } from '../../../infra/escape-html.ts';
import type { StripeSettings } from '../settings.ts';
import { requireKey } from './api-routes.ts';
import type { Intent, Ledger } from './ledger.ts';
import { presentToken } from './objects.ts';
import { ApiError, found, integer, paramsOf } from './protocol.ts';
import { isCardNumber, WALLET_CARD } from './test-cards.ts';

const tokenParams = v.object({
  key: v.optional(v.string()),
  payment_method_data: v.object({
    card: v.object({
      number: v.optional(v.string()),
      exp_month: v.optional(integer),
      exp_year: v.optional(integer),
      wallet: v.optional(v.picklist(['apple_pay', 'google_pay'])),
    }),
  }),
});
const challengeParams = v.object({ client_secret: v.string(), answer: v.optional(v.picklist(['complete', 'fail'])) });

const cardError = (code: string, message: string): ApiError => new ApiError(402, message, { type: 'card_error', code });

function page(content: string): string {
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Test bank</title><link rel="icon" href="data:,">
<style>
  body { margin: 0; padding: 24px; background: #fff; color: #111; font: 16px/1.5 system-ui, sans-serif; text-align: center }
  button { min-height: 44px; margin: 4px; padding: 0 20px; font: inherit }
</style>
<main><h1>Test bank</h1>${content}</main></html>`;
}

function question({ amount, clientSecret }: Intent): string {
  return page(`<p>This stands in for your bank's check of a payment of ${formatCents(amount)}.</p>
<form method="post" action="/challenge">
  <input type="hidden" name="client_secret" value="${clientSecret}">
  <button name="answer" value="complete">Complete</button><button name="answer" value="fail">Fail</button>
</form>`);
}

/** In a frame it tells the page around it. On its own it leads back to the shop. */
function farewell({ id, clientSecret, status, returnUrl }: Intent): string {
  const search = {
    payment_intent: id,
    payment_intent_client_secret: clientSecret,
    redirect_status: status === 'succeeded' ? 'succeeded' : 'failed',
  };
  const link = returnUrl ? `<a href="${escapeHtml(withSearch(returnUrl, search))}">Back to the shop</a>` : '';
  return page(`<p>This check is over.</p>${link}
<script>
  if (parent !== window) parent.postMessage({ type: 'challenge.ended' }, '*');
  else if (document.links[0]) location.replace(document.links[0].href);
</script>`);
}

export function serveCards(app: FastifyInstance, account: StripeSettings, ledger: Ledger): void {
  app.post('/v1/confirmation_tokens', async (request) => {
    const { key, payment_method_data } = paramsOf(tokenParams, request);
    requireKey(request, account.publishableKey, key);
    const { wallet, number = wallet ? WALLET_CARD : '', exp_month = 12, exp_year } = payment_method_data.card;
    const digits = number.replaceAll(' ', '');
    if (!isCardNumber(digits)) throw cardError('incorrect_number', 'Your card number is incorrect.');
    if (exp_year !== undefined && Date.UTC(2000 + (exp_year % 100), exp_month, 1, 12) <= Date.now()) {
      throw cardError('invalid_expiry_year', "Your card's expiration year is invalid.");
    }
    return presentToken(ledger.addCard(digits, wallet));
  });

  app.route({
    method: ['GET', 'POST'],
    url: '/challenge',
    async handler(request, reply) {
      const { client_secret, answer } = paramsOf(challengeParams, request);
      const intent = found(
        [...ledger.intents.values()].find(({ clientSecret }) => clientSecret === client_secret),
        'payment_intent',
      );
      const isOpen = (): boolean => intent.status === 'requires_action';
      if (request.method === 'POST' && isOpen()) ledger.answerChallenge(intent, answer === 'complete');
      return reply.type('text/html').send(isOpen() ? question(intent) : farewell(intent));
    },
  });
}
