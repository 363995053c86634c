import type { Services } from '../services.ts';
import { webhooks } from './webhook.ts';

/** Carries `orderId storeId`. */
export const ORDER_CHANGED = 'order.changed';
/** Carries the store's id. */
export const PAUSE_CHANGED = 'pause.changed';

/** Tells trackers and boards in every process. Call it after the commit. */
export function announceOrder(services: Services, orderId: string, storeId: string): void {
  services.bus.publish(ORDER_CHANGED, `${orderId} ${storeId}`);
  if (services.settings.fulfilment.webhook) webhooks.wake(services);
}

export function readOrderNotice(text: string): { orderId: string; storeId: string } {
  const gap = text.indexOf(' ');
  return { orderId: text.slice(0, gap), storeId: text.slice(gap + 1) };
}
