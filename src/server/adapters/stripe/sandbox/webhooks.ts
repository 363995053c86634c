import { createHmac } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type Stripe from 'stripe';
import { unixSeconds } from '../../../../domain/time/calendar.ts';
import type { StripeSettings } from '../settings.ts';
import { newId, type Announce } from './ledger.ts';
import { presentIntent, presentRefund } from './objects.ts';

const RETRY_PAUSES_MS = [1000, 2000, 4000, 8000, 16_000, 32_000];

export interface SentEvent {
  type: Stripe.Event.Type;
  /** As it was when the event happened, however late it arrives. */
  body: string;
}

export interface Webhooks {
  events: readonly SentEvent[];
  announce: Announce;
  /** Where events go from now on. Without an address they are only kept, and a test delivers them as it likes. */
  sendTo(url?: string): void;
  /** Signs it anew, as each try is. Answers with the status, or 0 for no reply. */
  deliver(event: SentEvent, url: string): Promise<number>;
}

export function openWebhooks(account: StripeSettings): Webhooks {
  const events: SentEvent[] = [];
  let endpoint: string | undefined;

  async function deliver({ body }: SentEvent, url: string): Promise<number> {
    const time = unixSeconds(Date.now());
    const signature = createHmac('sha256', account.webhookSecret).update(`${time}.${body}`).digest('hex');
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'stripe-signature': `t=${time},v1=${signature}`,
    };
    try {
      const response = await fetch(url, { method: 'POST', headers, body, signal: AbortSignal.timeout(10_000) });
      await response.arrayBuffer();
      return response.status;
    } catch {
      return 0;
    }
  }

  async function insist(event: SentEvent): Promise<void> {
    for (const ms of RETRY_PAUSES_MS) {
      if (!endpoint || (await deliver(event, endpoint)) === 200) return;
      await pause(ms, undefined, { ref: false });
    }
  }

  return {
    events,
    deliver,
    sendTo: (url) => void (endpoint = url),
    announce(type, subject) {
      const object = 'intentId' in subject ? presentRefund(subject) : presentIntent(subject, account.url);
      const event = { id: newId('evt'), object: 'event', created: unixSeconds(Date.now()), livemode: false, type };
      // Indented as Stripe's are, so that a signature checked on parsed JSON fails here too.
      const sent = { type, body: JSON.stringify({ ...event, data: { object } }, null, 2) };
      events.push(sent);
      void insist(sent);
    },
  };
}
