import type { StatusCode } from '../../../domain/generated/order-api.ts';

export const STATUS_TEXTS: Record<StatusCode, string> = {
  open: 'Not placed yet',
  received: 'Order received',
  preparing: 'Preparing your order',
  ready: 'Your order is ready',
  out_for_delivery: 'Out for delivery',
  completed: 'Order completed',
  cancelled: 'Order cancelled',
};
