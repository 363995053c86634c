import type { Order } from '../generated/order-api.ts';

/** What the `fulfilment` chart's guards need to know of an order. */
export interface FulfilmentFacts {
  delivery: boolean;
  curbside: boolean;
  needsId: boolean;
  paidByCard: boolean;
  acknowledged: boolean;
  arrived: boolean;
}

/** The entries of an order's history, which are also the webhook's event types. */
export type OrderEventName =
  | 'order.placed'
  | 'order.acknowledged'
  | 'order.preparing'
  | 'order.delayed'
  | 'order.arrived'
  | 'order.ready'
  | 'order.out_for_delivery'
  | 'order.completed'
  | 'order.no_show'
  | 'order.cancelled'
  | 'order.refund_requested'
  | 'order.refunded'
  | 'order.refund_failed'
  | 'order.refund_settled';

export function fulfilmentFacts(order: Order, acknowledged = false): FulfilmentFacts {
  return {
    delivery: order.type === 'delivery',
    curbside: order.type === 'takeout' && order.curbside === 'true',
    needsId: order.view_behaviors.show_alcohol_warning || order.view_behaviors.show_tobacco_warning,
    paidByCard: order.payment?.type === 'cc' && order.payment.amount > 0,
    acknowledged,
    arrived: order.arrived_timestamp !== undefined,
  };
}
