// Release 0.1.0 stored a bill by lines, with no shares. Its orders still give back for a line what they showed for it.
import type { ActiveCoupon, StoreTax } from '../generated/order-api.ts';
import { sum } from '../sum.ts';
import { couponKey } from './coupons.ts';
import type { Discounts } from './lots.ts';
import { toCents } from './money.ts';
import { dearestFirst, type PaidBill, type PaidLot } from './paid-bill.ts';
import { percentOf } from './percent.ts';

/** Amounts are for the whole line. */
interface LineCharge {
  id: string;
  cents: number;
  taxClass: string;
  discountable: boolean;
  depositCents: number;
}

export interface LineBill {
  charges: LineCharge[];
  taxes: StoreTax[];
}

interface Receipt {
  items: { id: string; quantity: number }[];
  active_coupons: ActiveCoupon[];
}

const valueOf = (charges: LineCharge[]): number => sum(charges.map(({ cents }) => cents));
const eligibleOf = (charges: LineCharge[]): number => valueOf(charges.filter(({ discountable }) => discountable));

/** The discount and the taxes of the first lines alone. A line's own are the step that it adds to these. */
function runningTotals({ charges, taxes }: LineBill, allOff: number, lines: number): { off: number; taxes: number[] } {
  const soFar = charges.slice(0, lines);
  const off = Math.round((allOff * eligibleOf(soFar)) / (eligibleOf(charges) || 1));
  const eligible = BigInt(eligibleOf(soFar) || 1);
  const taxOf = ({ percent, classes = [] }: StoreTax): number => {
    const covered = soFar.filter(({ taxClass }) => classes.length === 0 || classes.includes(taxClass));
    return percentOf(
      percent,
      BigInt(valueOf(covered)) * eligible - BigInt(off) * BigInt(eligibleOf(covered)),
      eligible,
    );
  };
  return { off, taxes: taxes.map(taxOf) };
}

/** The coupons' discounts are laid end to end. These are the marks at which each begins and ends, within a line's stretch. */
function couponMarks(
  coupons: ActiveCoupon[],
  from: number,
  to: number,
): { code: string; start: number; end: number }[] {
  const within = (mark: number): number => Math.min(Math.max(mark, from), to) - from;
  let mark = 0;
  return coupons.map(({ code, discount }) => ({ code, start: within(mark), end: within((mark += toCents(discount))) }));
}

/** Shares each line's amounts evenly among its units. */
export function paidBillOfLines(bill: LineBill, { items, active_coupons }: Receipt): PaidBill {
  const allOff = sum(active_coupons.map(({ discount }) => toCents(discount)));
  const lots = bill.charges.flatMap((charge, index) => {
    const [before, after] = [runningTotals(bill, allOff, index), runningTotals(bill, allOff, index + 1)];
    const coupons = couponMarks(active_coupons, before.off, after.off);
    const quantity = items.find(({ id }) => id === charge.id)?.quantity ?? 1;
    return Array.from({ length: quantity }, (_, unit): PaidLot => {
      const part = (cents: number): number => Math.floor((cents + unit) / quantity);
      return {
        lineId: charge.id,
        count: 1,
        cents: part(charge.cents),
        discounts: Object.fromEntries(
          coupons.map(({ code, start, end }) => [`coupon:${couponKey(code)}`, part(end) - part(start)]),
        ) as Discounts,
        taxes: after.taxes.map((cents, tax) => part(cents - (before.taxes[tax] ?? 0))),
        depositCents: part(charge.depositCents),
      };
    });
  });
  return { taxes: bill.taxes, lots: dearestFirst(lots) };
}
