import type { Order } from '../generated/order-api.ts';
import { sum } from '../sum.ts';
import { toCents } from './money.ts';
import type { PaidBill } from './paid-bill.ts';
import { shareByWeight } from './shares.ts';
import { taxedExtrasCents, taxIdOf, type Extras } from './totals.ts';

type Charged = Pick<Order, 'fee' | 'delivery_fee' | 'tip' | 'active_taxes'>;

export function extrasOf({ fee, delivery_fee, tip }: Charged): Extras {
  return { fee: toCents(fee), delivery_fee: toCents(delivery_fee), tip: toCents(tip) };
}

/** The tip's part of each tax that names it. What the units did not pay of a tax is shared with the fees. */
export function tipTaxes(order: Charged, { taxes, lots }: PaidBill): { id: string; cents: number }[] {
  const extras = extrasOf(order);
  return taxes.flatMap((tax, place) => {
    if (extras.tip === 0 || !tax.classes?.includes('tip')) return [];
    const id = taxIdOf(place);
    const whole = toCents(order.active_taxes.find(({ tax_id }) => tax_id === id)?.amount ?? 0);
    const ofExtras = Math.max(0, whole - sum(lots.map((lot) => lot.count * (lot.taxes[place] ?? 0))));
    const [cents = 0] = shareByWeight(ofExtras, [extras.tip, taxedExtrasCents(tax, extras) - extras.tip]);
    return { id, cents };
  });
}
