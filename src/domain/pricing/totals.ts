import type { Coupon } from './coupons.ts';
import type { ActiveTax, Order, StoreTax } from '../generated/order-api.ts';
import { toCents, toDollars } from './money.ts';
import { percentOf } from './percent.ts';

/** A line, or a whole combo, as the bill sees it. */
export interface Charge {
  cents: number;
  taxClass: string;
  discountable: boolean;
  depositCents: number;
}

/** Amounts on top of the items, in cents. A tax covers one only by naming its key as a class. */
export interface Extras {
  fee: number;
  delivery_fee: number;
  tip: number;
}

export interface Bill {
  charges: Charge[];
  coupons: Pick<Coupon, 'percent' | 'amount'>[];
  taxes: StoreTax[];
  extras: Extras;
}

export type Totals = Pick<
  Order,
  'subtotal' | 'fee' | 'delivery_fee' | 'tax' | 'active_taxes' | 'tip' | 'total_amount'
> & {
  /** Dollars off, coupon by coupon. */
  discounts: number[];
};

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

export const valueCents = (charges: Charge[]) => sum(charges.map(({ cents }) => cents));

export const discountableCents = (charges: Charge[]) => valueCents(charges.filter(({ discountable }) => discountable));

function discountsCents({ charges, coupons }: Bill): number[] {
  const eligible = discountableCents(charges);
  let left = eligible;
  return coupons.map(({ percent, amount }) => {
    const discount = Math.min(left, percent ? percentOf(percent, eligible) : toCents(amount ?? 0));
    left -= discount;
    return discount;
  });
}

/** The discount is shared out by value as an exact fraction, so that the tax is rounded only once. */
function taxCents({ percent, classes = [] }: StoreTax, { charges, extras }: Bill, discount: number): number {
  const covered = charges.filter(({ taxClass }) => classes.length === 0 || classes.includes(taxClass));
  const named = (['fee', 'delivery_fee', 'tip'] as const).filter((extra) => classes.includes(extra));
  const gross = valueCents(covered) + sum(named.map((extra) => extras[extra]));
  const eligible = BigInt(discountableCents(charges) || 1);
  return percentOf(percent, BigInt(gross) * eligible - BigInt(discount) * BigInt(discountableCents(covered)), eligible);
}

function activeTaxes(bill: Bill, discount: number): ActiveTax[] {
  const levied = bill.taxes.map((tax, index) => ({
    name: tax.name,
    tax_id: `tax-${index + 1}`,
    type: tax.type,
    amount: toDollars(taxCents(tax, bill, discount)),
  }));
  const deposits = toDollars(sum(bill.charges.map(({ depositCents }) => depositCents)));
  const deposit = { name: 'Container deposit', tax_id: 'deposit', type: 'deposit', amount: deposits };
  return [...levied, deposit].filter(({ amount }) => amount > 0);
}

const amountCents = (taxes: ActiveTax[]) => sum(taxes.map(({ amount }) => toCents(amount)));

export function totalsOf(bill: Bill): Totals {
  const { fee, delivery_fee, tip } = bill.extras;
  const subtotal = valueCents(bill.charges);
  const discounts = discountsCents(bill);
  const taxes = activeTaxes(bill, sum(discounts));
  return {
    subtotal: toDollars(subtotal),
    discounts: discounts.map(toDollars),
    fee: toDollars(fee),
    delivery_fee: toDollars(delivery_fee),
    tax: toDollars(amountCents(taxes.filter(({ type }) => type === 'tax'))),
    active_taxes: taxes,
    tip: toDollars(tip),
    total_amount: toDollars(subtotal - sum(discounts) + fee + delivery_fee + amountCents(taxes)),
  };
}
