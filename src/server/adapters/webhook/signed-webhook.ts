import { createHmac } from 'node:crypto';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import { explainFailure, missing, note, ok, wrong, type CheckResult } from '../../infra/checks.ts';
import { isLoopback } from '../../infra/network.ts';
import type { WebhookReceiver } from '../../modules/notices/webhooks.ts';
import type { WebhookSettings } from './settings.ts';

const TIMEOUT_MS = 10_000;
const STANDARD_SECRET = /^whsec_([A-Za-z0-9+/]{2,}={0,2})$/;
const NOT_IMPLEMENTED = 501;

/** Standard Webhooks spells its keys as `whsec_` and base64. Any other secret is its own key. */
function standardKeyOf(secret: string): Buffer {
  const encoded = STANDARD_SECRET.exec(secret)?.[1];
  return encoded ? Buffer.from(encoded, 'base64') : Buffer.from(secret);
}

async function signatureHeaders(secret: string, id: string, body: string): Promise<Record<string, string>> {
  const { Webhook } = await import('standardwebhooks');
  const now = new Date();
  const sentAt = unixSeconds(now.getTime());
  return {
    'forecourt-signature': `t=${sentAt},v1=${createHmac('sha256', secret).update(`${sentAt}.${body}`).digest('hex')}`,
    'webhook-id': id,
    'webhook-timestamp': String(sentAt),
    'webhook-signature': new Webhook(standardKeyOf(secret), { format: 'raw' }).sign(id, now, body),
  };
}

async function call(url: string, request: RequestInit): Promise<Response> {
  // A diner's details go to the configured address and nowhere else.
  const response = await fetch(url, { ...request, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
  await response.body?.cancel();
  return response;
}

/** A receiver that takes only POST may refuse the question, and still be there. */
function judgeAnswer(host: string, status: number): CheckResult {
  if (status >= 300 && status < 400)
    return wrong('WEBHOOK_URL redirects, and events do not follow. Use the final address.');
  if (status >= 500 && status !== NOT_IMPLEMENTED) return wrong(`${host} answers ${status}.`);
  if (status === 404) return note(`${host} answers 404. Check the path, though some say that to all but a POST.`);
  return ok(`${host} answers. No event was sent, so the secret is untried.`);
}

export function signedWebhook({ url, secret }: WebhookSettings): WebhookReceiver {
  return {
    async send(event) {
      const body = JSON.stringify(event);
      const headers = { 'content-type': 'application/json', ...(await signatureHeaders(secret, event.id, body)) };
      const response = await call(url, { method: 'POST', headers, body });
      if (!response.ok) throw new Error(`The webhook answered ${response.status}.`);
    },

    async check() {
      // The rest of the address may hold a secret.
      const { host, hostname, protocol } = new URL(url);
      const answer = await call(url, { method: 'OPTIONS' }).then(
        ({ status }) => judgeAnswer(host, status),
        (error: unknown) => wrong(`WEBHOOK_URL cannot be reached at ${host}: ${explainFailure(error)}.`),
      );
      const isInTheClear = protocol === 'http:' && !isLoopback(hostname);
      return isInTheClear
        ? [answer, missing("WEBHOOK_URL must be https, since events hold diners' details.")]
        : [answer];
    },
  };
}
