import { toCents, toDollars } from '../pricing/money.ts';
import type { Order, StoreTax } from '../generated/order-api.ts';
import type { Ticket } from '../generated/staff-api.ts';
import { discountableCents, totalsOf, type Charge } from '../pricing/totals.ts';

/** Each charge has the id of its line or combo. */
export interface PaidBill {
  charges: (Charge & { id: string })[];
  taxes: StoreTax[];
}

const NO_EXTRAS = { fee: 0, delivery_fee: 0, tip: 0 };

/**
 * What the diner paid for each line or combo, by id: its price less its share of the discount, with its own taxes and
 * deposit. Each is the step in a running total, so the amounts add up to the bill whatever order they are refunded in.
 */
function paidCentsByLine({ charges, taxes }: PaidBill, discountCents: number): Map<string, number> {
  const eligible = discountableCents(charges) || 1;
  const paid = new Map<string, number>();
  let before = 0;
  charges.forEach(({ id }, index) => {
    const soFar = charges.slice(0, index + 1);
    const coupons = [{ amount: toDollars(Math.round((discountCents * discountableCents(soFar)) / eligible)) }];
    const after = toCents(totalsOf({ charges: soFar, coupons, taxes, extras: NO_EXTRAS }).total_amount);
    paid.set(id, after - before);
    before = after;
  });
  return paid;
}

/** The lines and combos that were paid for by card, and that no refund has named. */
export function refundableLines(order: Order, bill: PaidBill): Ticket['refundable'] {
  const refunds = order.refunds ?? [];
  // A refund that names no lines was for everything.
  if (order.payment?.type !== 'cc' || refunds.some(({ line_ids }) => line_ids.length === 0)) return [];
  const refunded = new Set(refunds.flatMap(({ line_ids }) => line_ids));
  const discountCents = order.active_coupons.reduce((sum, { discount }) => sum + toCents(discount), 0);
  const paid = paidCentsByLine(bill, discountCents);
  const singles = order.items
    .filter((line) => !line.combo_id)
    .map(({ id, name, quantity }) => ({ id, name: `${quantity} × ${name}` }));
  return [...singles, ...order.combos]
    .map(({ id, name }) => ({ id, name, amount: toDollars(paid.get(id) ?? 0) }))
    .filter(({ id, amount }) => amount > 0 && !refunded.has(id));
}
