import type { OrderHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';

export function paymentHandlers(
  _services: Services,
): Pick<OrderHandlers, 'openPaymentSession' | 'submitOrder' | 'getAttempt'> {
  return {} as never;
}
