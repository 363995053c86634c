import type { OrderHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';

export function trackerHandlers(
  _services: Services,
): Pick<OrderHandlers, 'followOrder' | 'announceArrival' | 'cancelOrder'> {
  return {} as never;
}
