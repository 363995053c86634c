import type { ActiveTax, Order } from '../generated/order-api.ts';
import { toCents, toDollars } from './money.ts';

/** What the diner pays: `total_amount` and the tip. */
export function dinerTotalCents(order: Pick<Order, 'total_amount' | 'tip'>): number {
  return toCents(order.total_amount) + toCents(order.tip);
}

/** The same in dollars. */
export function amountDue(order: Pick<Order, 'total_amount' | 'tip'>): number {
  return toDollars(dinerTotalCents(order));
}

/** The taxes that are listed by name, since the Tax line leaves them out. */
export function namedTaxes(order: Pick<Order, 'active_taxes'>): ActiveTax[] {
  return order.active_taxes.filter(({ type }) => type !== 'tax');
}
