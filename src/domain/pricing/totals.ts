import type { ActiveTax, Order, StoreTax } from '../generated/order-api.ts';
import { sum } from '../sum.ts';
import { discountCents, netCents, type Lot } from './lots.ts';
import { toCents, toDollars } from './money.ts';
import { percentOf } from './percent.ts';
import { shareByWeight } from './shares.ts';

/** Amounts on top of the items, in cents. A tax covers one only by naming its key as a class. */
export interface Extras {
  fee: number;
  delivery_fee: number;
  tip: number;
}

export interface Bill {
  lots: Lot[];
  taxes: StoreTax[];
  extras: Extras;
}

export type Totals = Pick<Order, 'subtotal' | 'fee' | 'delivery_fee' | 'tax' | 'active_taxes' | 'tip' | 'total_amount'>;

export const DEPOSIT_ID = 'deposit';

/** By the tax's place among the store's. */
export const taxIdOf = (index: number): string => `tax-${index + 1}`;

/** How much of what one unit pays falls under a tax. */
export function taxedCents({ classes = [] }: StoreTax, lot: Lot): number {
  const { taxClasses } = lot.charge;
  const isCovered = taxClasses.map(({ name }) => classes.length === 0 || classes.includes(name));
  if (!isCovered.includes(false)) return netCents(lot);
  if (!isCovered.includes(true)) return 0;
  const weights = taxClasses.map(({ weight }) => weight);
  return sum(shareByWeight(netCents(lot), weights).filter((_, index) => isCovered[index]));
}

export function taxedExtrasCents({ classes = [] }: StoreTax, extras: Extras): number {
  return sum((['fee', 'delivery_fee', 'tip'] as const).map((name) => (classes.includes(name) ? extras[name] : 0)));
}

/** Rounded once, on the order. */
export function taxCents(tax: StoreTax, { lots, extras }: Bill): number {
  return percentOf(
    tax.percent,
    sum(lots.map((lot) => lot.count * taxedCents(tax, lot))) + taxedExtrasCents(tax, extras),
  );
}

function activeTaxes(bill: Bill): ActiveTax[] {
  const levied = bill.taxes.map((tax, index) => ({
    name: tax.name,
    tax_id: taxIdOf(index),
    type: tax.type,
    amount: toDollars(taxCents(tax, bill)),
  }));
  const deposits = toDollars(sum(bill.lots.map(({ count, charge }) => count * charge.depositCents)));
  const deposit = { name: 'Container deposit', tax_id: DEPOSIT_ID, type: 'deposit', amount: deposits };
  return [...levied, deposit].filter(({ amount }) => amount > 0);
}

const amountCents = (taxes: ActiveTax[]): number => sum(taxes.map(({ amount }) => toCents(amount)));

/** The Tax line. */
export const plainTax = (taxes: ActiveTax[]): number =>
  toDollars(amountCents(taxes.filter(({ type }) => type === 'tax')));

export function totalsOf(bill: Bill): Totals {
  const { fee, delivery_fee, tip } = bill.extras;
  const subtotal = sum(bill.lots.map(({ count, charge }) => count * charge.cents));
  const taxes = activeTaxes(bill);
  return {
    subtotal: toDollars(subtotal),
    fee: toDollars(fee),
    delivery_fee: toDollars(delivery_fee),
    tax: plainTax(taxes),
    active_taxes: taxes,
    tip: toDollars(tip),
    total_amount: toDollars(subtotal - discountCents(bill.lots) + fee + delivery_fee + amountCents(taxes)),
  };
}
