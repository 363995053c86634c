import { toCents, toDollars } from '../pricing/money.ts';
import type { StoreTax } from '../generated/order-api.ts';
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
export function paidCentsByLine({ charges, taxes }: PaidBill, discountCents: number): Map<string, number> {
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
