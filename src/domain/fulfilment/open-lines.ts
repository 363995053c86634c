// What is left of an order's lines, unit by unit, for staff to refund or to drop.
import type { Order, UnitRange } from '../generated/order-api.ts';
import type { OpenLine, WantedUnits } from '../generated/staff-api.ts';
import { toCents, toDollars } from '../pricing/money.ts';
import { paidCents, type PaidBill, type PaidLot } from '../pricing/paid-bill.ts';
import { Refusal } from '../refusal.ts';
import { sum } from '../sum.ts';
import { unitsOfRefund } from './refund-status.ts';

/** A line's lots, cut down to a range of its units. */
export function lotsInRange({ lots }: PaidBill, { line_id, first, quantity }: UnitRange): PaidLot[] {
  let end = 0;
  return lots
    .filter(({ lineId }) => lineId === line_id)
    .map((lot) => {
      end += lot.count;
      return { ...lot, count: Math.min(end, first + quantity) - Math.max(end - lot.count, first) };
    })
    .filter(({ count }) => count > 0);
}

function linesLeft(order: Order, bill: PaidBill, gone: UnitRange[]): OpenLine[] {
  const singles = order.items.filter(({ combo_id }) => !combo_id);
  return [...singles, ...order.combos].flatMap((line) => {
    const ends = gone.filter(({ line_id }) => line_id === line.id).map(({ first, quantity }) => first + quantity);
    const first = Math.max(0, ...ends);
    const lots = lotsInRange(bill, { line_id: line.id, first, quantity: Infinity });
    const units = lots.flatMap((lot) => Array<number>(lot.count).fill(paidCents(lot)));
    if (units.length === 0) return [];
    const name = 'quantity' in line ? `${units.length} × ${line.name}` : line.name;
    return { id: line.id, name, amount: toDollars(sum(units)), first, unit_amounts: units.map(toDollars) };
  });
}

/** The units that were paid for by card, and that no refund has named. One that failed is tried again as it was. */
export function refundableLines(order: Order, bill: PaidBill): OpenLine[] {
  const refunds = order.refunds ?? [];
  // A refund that names no lines was for everything.
  if (order.payment?.type !== 'cc' || refunds.some(({ line_ids }) => line_ids.length === 0)) return [];
  return linesLeft(order, bill, refunds.flatMap(unitsOfRefund)).filter(({ amount }) => amount > 0);
}

export const droppableLines = (order: Order, bill: PaidBill): OpenLine[] => linesLeft(order, bill, order.dropped ?? []);

/** Without a quantity, all that is left of the line. */
export type Wanted = (Omit<WantedUnits[number], 'quantity'> & { quantity?: number })[];

/** The next units of each line, with what they cost. It throws `gone` where a line has not that many left. */
export function takeUnits(open: OpenLine[], wanted: Wanted, gone: Refusal): (UnitRange & { cents: number })[] {
  if (new Set(wanted.map(({ line_id }) => line_id)).size < wanted.length) {
    throw new Refusal(422, 'line_repeated', 'Name each line once.');
  }
  return wanted.map(({ line_id, ...asked }) => {
    const line = open.find(({ id }) => id === line_id);
    if (!line) throw gone;
    const { first = line.first, quantity = line.unit_amounts.length } = asked;
    if (first !== line.first || quantity > line.unit_amounts.length) throw gone;
    return { line_id, first, quantity, cents: sum(line.unit_amounts.slice(0, quantity).map(toCents)) };
  });
}
