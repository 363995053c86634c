import { MINUTE_MS, unixSeconds } from '../time/calendar.ts';
import { brandName } from '../paying/card.ts';
import { dayLabel, formatClock } from '../time/clock-labels.ts';
import type { Order, StatusCode } from '../generated/order-api.ts';
import { handoffLabel, handoffOf } from '../ordering/order-basics.ts';
import { localTime } from '../time/zoned-time.ts';
import { countOf } from '../plural.ts';

/** The `cancel_reason` of an order that nobody came for. Nothing is given back for it. */
export const NO_SHOW_REASON = 'Nobody came for the order.';

export const OVERDUE_MESSAGE =
  "Sorry. Your order is a bit overdue. We're working to finish it. Please call us if you have questions.";

type Timed = Pick<Order, 'status_code' | 'due_timestamp'>;

/** Only an order that is not yet ready can be overdue. */
export function isOverdue({ status_code, due_timestamp }: Timed, now: number): boolean {
  const inKitchen = status_code === 'received' || status_code === 'preparing';
  return inKitchen && due_timestamp !== undefined && due_timestamp * 1000 < now;
}

/** Whole minutes, rounded up, so that a promise is never shortened. Zero or less once the time has come. */
export function minutesUntil(timestamp: number, now: number): number {
  return Math.ceil((timestamp * 1000 - now) / MINUTE_MS);
}

/** `6:30 PM` on the store's clock. */
export function storeClock(tz: string, timestamp: number): string {
  return formatClock(localTime(tz, timestamp * 1000).minutes);
}

/** `Today at 6:30 PM`, `Tomorrow at 8:00 AM` or `01/18 at 8:00 AM`. */
export function statedTime(tz: string, timestamp: number, now: number): string {
  const { date, minutes } = localTime(tz, timestamp * 1000);
  return `${dayLabel(date, localTime(tz, now).date)} at ${formatClock(minutes)}`;
}

/** `01/18/2027 8:00 AM`, for paper, where "today" does not stay true. */
export function datedTime(tz: string, timestamp: number): string {
  const { date, minutes } = localTime(tz, timestamp * 1000);
  return `${date.slice(5, 7)}/${date.slice(8)}/${date.slice(0, 4)} ${formatClock(minutes)}`;
}

/** A courier service's estimate replaces the store's. Nothing can be promised while a courier is lacking. */
export function expectedTimestamp({ courier, due_timestamp }: Order): number | undefined {
  return courier?.state === 'stranded' ? undefined : (courier?.dropoff_timestamp ?? due_timestamp);
}

/** When to expect the order: minutes for one placed for now, a stated time for one placed for later. */
export function promiseOf(order: Order, now: number): { lead: string; time: string } | undefined {
  const { status_code, type } = order;
  const due = expectedTimestamp(order);
  const awaited = ['received', 'preparing', 'out_for_delivery', ...(type === 'delivery' ? ['ready'] : [])];
  if (due === undefined || !awaited.includes(status_code) || due * 1000 < now) return undefined;
  const verb = type === 'delivery' ? 'Arriving' : 'Ready';
  if (order.ordering_for === 'later') return { lead: verb, time: statedTime(order.restaurant.tz, due, now) };
  const minutes = Math.max(1, minutesUntil(due, now));
  return { lead: `${verb} in about`, time: countOf(minutes, 'minute') };
}

/** The stages that an order of this type passes through. */
export function stagesOf({ type }: Pick<Order, 'type'>): { status: StatusCode; label: string }[] {
  return [
    { status: 'received', label: 'Received' },
    { status: 'preparing', label: 'Preparing' },
    { status: 'ready', label: 'Ready' },
    ...(type === 'delivery' ? [{ status: 'out_for_delivery' as const, label: 'On its way' }] : []),
    { status: 'completed', label: type === 'delivery' ? 'Delivered' : 'Picked up' },
  ];
}

/** `Takeout`, `Drive-through` or `Delivery`, or the store's own word for it. */
export function handoverLabel(order: Order): string {
  return handoffLabel(order.restaurant, handoffOf({ orderType: order.type, curbside: order.curbside }));
}

export function placedTimestamp({ submit_time }: Order): number {
  return submit_time ? unixSeconds(Date.parse(submit_time)) : 0;
}

/** The sentence under an order's status. */
export function newsOf(order: Order, now: number): string {
  const { status_code, due_timestamp, restaurant } = order;
  if (status_code === 'cancelled') return order.cancel_reason ?? '';
  if (status_code === 'completed') return 'Thank you, and enjoy!';
  if (order.courier?.state === 'stranded') return 'Your delivery is held up.';
  if (status_code === 'ready') {
    if (order.type === 'delivery') return "It's packed and waiting for the driver.";
    if (order.curbside === 'true') return 'Stay in your car, and we will bring it out.';
    return 'Give your name or order number at the counter.';
  }
  if (order.delayed && due_timestamp !== undefined) {
    return `Sorry, we need a little longer. New time: ${statedTime(restaurant.tz, due_timestamp, now)}.`;
  }
  if (status_code === 'out_for_delivery') return 'The driver is heading your way.';
  if (status_code === 'preparing') return "We're making it now.";
  return 'Thank you! This page updates by itself.';
}

/** How the order was, or is to be, paid. */
export function paymentLabel({ payment, status_code, type }: Order): string {
  if (!payment?.amount) return 'Nothing to pay';
  if (payment.type === 'cc') {
    const card = payment.card_type ? brandName(payment.card_type) : 'Card';
    return payment.last_four ? `${card} ending in ${payment.last_four}` : card;
  }
  if (status_code === 'cancelled') return 'Not charged';
  if (status_code === 'completed') return 'Paid in person';
  return `Pay in person ${type === 'delivery' ? 'on delivery' : 'at pickup'}`;
}
