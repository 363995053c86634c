import type { OrderHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';

export function catalogHandlers(
  _services: Services,
): Pick<OrderHandlers, 'getStore' | 'getOrderTimes' | 'getOrderDays' | 'getMenu' | 'getMenuItem'> {
  return {} as never;
}
