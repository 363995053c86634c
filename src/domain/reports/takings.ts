// What an order's money was for, and so what each of its refunds gives back.
import { billAfterAmounts } from '../fulfilment/amount-refunds.ts';
import { lotsInRange } from '../fulfilment/open-lines.ts';
import { isForWholeOrder, unitsOfRefund } from '../fulfilment/refund-status.ts';
import type { Order, OrderRefund, StoreTax } from '../generated/order-api.ts';
import { toCents } from '../pricing/money.ts';
import type { PaidBill, PaidLot } from '../pricing/paid-bill.ts';
import { percentOf } from '../pricing/percent.ts';
import { shareByWeight } from '../pricing/shares.ts';
import { extrasOf, tipTaxes } from '../pricing/tip-taxes.ts';
import { DEPOSIT_ID, taxedExtrasCents, taxIdOf } from '../pricing/totals.ts';
import { sum } from '../sum.ts';

/** A line's price after discounts, a tax by its `tax_id`, the fees or the tip. A `base` is no money, but what was taxed. */
type Heading = `line ${string}` | `tax ${string}` | `base ${string}` | 'fees' | 'tips';

/** Cents under each heading. */
export type Takings = Map<Heading, number>;

export type Sold = Omit<Order, 'restaurant' | 'version' | 'status' | 'status_code'>;

const isMoney = (heading: Heading): boolean => !heading.startsWith('base ');

export const centsUnder = (takings: Takings, start: string): number =>
  sum([...takings].map(([heading, cents]) => (heading.startsWith(start) ? cents : 0)));

export const moneyOf = (takings: Takings): number =>
  sum([...takings].map(([heading, cents]) => (isMoney(heading) ? cents : 0)));

function add(takings: Takings, heading: Heading, cents: number): void {
  takings.set(heading, (takings.get(heading) ?? 0) + cents);
}

export const less = (takings: Takings, other: Takings): Takings =>
  new Map([...takings].map(([heading, cents]) => [heading, cents - (other.get(heading) ?? 0)]));

/** A bill from before `taxed` was kept shows that a unit was exempt only by its share of nothing. */
function taxedOf({ taxed, taxes }: PaidLot, net: number, { percent, classes = [] }: StoreTax, place: number): number {
  if (taxed) return Math.min(net, taxed[place] ?? 0);
  return classes.length > 0 && !taxes[place] && percentOf(percent, net) > 1 ? 0 : net;
}

function takingsOfLots({ taxes }: PaidBill, lots: PaidLot[]): Takings {
  const takings: Takings = new Map();
  for (const lot of lots) {
    const net = lot.cents - sum(Object.values(lot.discounts));
    add(takings, `line ${lot.lineId}`, lot.count * net);
    add(takings, `tax ${DEPOSIT_ID}`, lot.count * lot.depositCents);
    for (const [place, tax] of taxes.entries()) {
      add(takings, `tax ${taxIdOf(place)}`, lot.count * (lot.taxes[place] ?? 0));
      add(takings, `base ${taxIdOf(place)}`, lot.count * taxedOf(lot, net, tax, place));
    }
  }
  return takings;
}

/** They add up to the receipt's total, with the tip. */
export function takingsOf(order: Sold, bill: PaidBill): Takings {
  const dropped = (order.dropped ?? []).flatMap((range) => lotsInRange(bill, range));
  const takings = less(takingsOfLots(bill, bill.lots), takingsOfLots(bill, dropped));
  const extras = extrasOf(order);
  for (const [place, tax] of bill.taxes.entries())
    add(takings, `base ${taxIdOf(place)}`, taxedExtrasCents(tax, extras));
  // The receipt's include the tax on fees and the tip.
  for (const { tax_id, amount } of order.active_taxes) takings.set(`tax ${tax_id}`, toCents(amount));
  return takings.set('fees', extras.fee + extras.delivery_fee).set('tips', extras.tip);
}

/** A refund of no more than the tip, as earlier releases made, has left its tax. */
function takingsOfTip(order: Sold, bill: PaidBill, refundCents: number): Takings {
  const tip = toCents(order.tip);
  const takings: Takings = new Map([['tips', Math.min(tip, refundCents)]]);
  if (refundCents > tip)
    for (const { id, cents } of tipTaxes(order, bill)) takings.set(`tax ${id}`, cents).set(`base ${id}`, tip);
  return takings;
}

/** What the refund was asked for, by the shares that its units had then. */
function purposeOf(refund: OrderRefund, order: Sold, paid: PaidBill, left: Takings): Takings {
  if (isForWholeOrder(refund)) return left;
  if (refund.part === 'tip') return takingsOfTip(order, paid, toCents(refund.amount));
  const all = order.refunds ?? [];
  const place = all.findIndex(({ id }) => id === (refund.retry_of ?? refund.id));
  const bill = billAfterAmounts(all.slice(0, place), paid);
  if (refund.part === 'amount') {
    const after = billAfterAmounts(all.slice(0, place + 1), paid);
    return less(takingsOfLots(bill, bill.lots), takingsOfLots(bill, after.lots));
  }
  const units = unitsOfRefund(refund).flatMap((range) => lotsInRange(bill, range));
  return takingsOfLots(bill, units);
}

/** Takes as much of `cents` as the headings hold, in proportion. */
function shareOut(cents: number, among: [Heading, number][]): [Heading, number][] {
  const weights = among.map(([, weight]) => weight);
  const shares = shareByWeight(Math.min(cents, sum(weights)), weights);
  return among.map(([heading], at) => [heading, shares[at] ?? 0]);
}

/**
 * Splits a refund over what is `left` of an order's takings, to the cent. What its purpose does not cover comes from
 * the fees, then the tip, and then from anything else.
 */
export function takingsOfRefund(refund: OrderRefund, order: Sold, bill: PaidBill, left: Takings): Takings {
  const purpose = purposeOf(refund, order, bill, left);
  const wanted = (heading: Heading): number => Math.max(0, Math.min(purpose.get(heading) ?? 0, left.get(heading) ?? 0));
  const headings = [...left.keys()].filter(isMoney);
  const given: Takings = new Map();
  const give = (among: Heading[], most: (heading: Heading) => number): void => {
    const room = among.map((heading): [Heading, number] => [heading, most(heading) - (given.get(heading) ?? 0)]);
    for (const share of shareOut(toCents(refund.amount) - moneyOf(given), room)) add(given, ...share);
  };
  give(headings, wanted);
  for (const among of [['fees'], ['tips'], headings] as Heading[][]) give(among, (heading) => left.get(heading) ?? 0);

  const isLast = moneyOf(given) === moneyOf(left);
  for (const [heading, base] of left) if (!isMoney(heading)) given.set(heading, isLast ? base : wanted(heading));
  return given;
}
