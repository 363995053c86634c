import { createHmac } from 'node:crypto';
import type { OrderEventName } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import type { Db } from '../db/database.ts';
import { defineQueue, Undeliverable } from '../outbox/queue.ts';
import type { Services } from '../services.ts';

interface WebhookEvent {
  /** The same on every try, so that a receiver can drop repeats. */
  id: string;
  type: OrderEventName;
  /** The event's place in its order's history. Retries can overtake each other. */
  sequence: number;
  timestamp: number;
  restaurant_id: string;
  order: Omit<Order, 'restaurant' | 'status'>;
}

const PATIENCE_MS = 10_000;

async function send({ settings }: Services, event: WebhookEvent): Promise<void> {
  const { webhook } = settings.fulfilment;
  if (!webhook) throw new Undeliverable('WEBHOOK_URL is no longer set');
  const body = JSON.stringify(event);
  const sentAt = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', webhook.secret).update(`${sentAt}.${body}`).digest('hex');
  const response = await fetch(webhook.url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'forecourt-signature': `t=${sentAt},v1=${signature}` },
    body,
    // A diner's details go to the configured address and nowhere else.
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The webhook answered ${response.status}.`);
}

export const webhooks = defineQueue<WebhookEvent>('webhook', send);

/** For the transaction that changes the order: there is an event exactly when there is a change. */
export async function queueWebhook(services: Services, trx: Db, event: Omit<WebhookEvent, 'id'>): Promise<void> {
  if (!services.settings.fulfilment.webhook) return;
  const order = { ...event.order, restaurant: undefined, status: undefined };
  await webhooks.add(trx, { id: `${order.id}:${event.sequence}`, ...event, order });
}
