import { createHmac } from 'node:crypto';
import type { WebhookReceiver } from '../../modules/notices/webhooks.ts';
import type { WebhookSettings } from './settings.ts';

const TIMEOUT_MS = 10_000;

export function signedWebhook({ url, secret }: WebhookSettings): WebhookReceiver {
  return async (event) => {
    const body = JSON.stringify(event);
    const sentAt = Math.floor(Date.now() / 1000);
    const signature = createHmac('sha256', secret).update(`${sentAt}.${body}`).digest('hex');
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'forecourt-signature': `t=${sentAt},v1=${signature}` },
      body,
      // A diner's details go to the configured address and nowhere else.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The webhook answered ${response.status}.`);
  };
}
