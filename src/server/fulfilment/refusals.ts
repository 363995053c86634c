import type { FulfilmentEvent } from '../../../machines/fulfilment.ts';
import { fulfilmentOf } from '../../../machines/fulfilment.ts';
import { fulfilmentFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { Refusal } from '../../domain/refusal.ts';

/** A second tap, a second tablet or a repeated request, asking for what is already so. */
export function changesNothing(order: Order, acknowledged: boolean, { type }: FulfilmentEvent): boolean {
  if (type === 'staff.acknowledge') return acknowledged;
  if (type === 'diner.arrive') return order.arrived_timestamp !== undefined;
  return type === 'diner.cancel' && order.status_code === 'cancelled';
}

/** Why the chart did not take an event. */
export function refusalOfStep(order: Order, event: FulfilmentEvent): Refusal {
  const chart = fulfilmentOf(order.status_code, fulfilmentFacts(order));
  if (event.type === 'staff.complete' && chart.can({ ...event, idChecked: true })) {
    return new Refusal(409, 'id_required', 'This order holds alcohol or tobacco. Check ID before handing it over.');
  }
  if (event.type === 'staff.cancel' && chart.hasTag('active')) {
    return new Refusal(422, 'reason_required', 'Please give a reason for cancelling.');
  }
  if (event.type === 'diner.cancel') {
    const message = "The store has started your order, so it can't be cancelled here. Please call the store.";
    return new Refusal(409, 'too_late', message);
  }
  if (event.type === 'diner.arrive' && !chart.context.curbside) {
    return new Refusal(409, 'not_curbside', 'This is not a curbside order.');
  }
  if (event.type === 'staff.refund') {
    return new Refusal(409, 'not_refundable', 'Nothing was charged to a card for this order.');
  }
  const status = order.status_code.replaceAll('_', ' ');
  return new Refusal(409, 'step_not_allowed', `That can't be done: the order's status is ${status}.`);
}
