// The lines of a sale, and of what is given back from it.
import type { Order, OrderLine, UnitRange } from '../generated/order-api.ts';
import { brandName } from '../paying/card.ts';
import { toCents } from '../pricing/money.ts';
import type { PaidBill } from '../pricing/paid-bill.ts';
import { DEPOSIT_ID, taxIdOf } from '../pricing/totals.ts';
import { sum } from '../sum.ts';
import { line, type Amounts, type Line, type Part } from './lines.ts';
import { centsUnder, moneyOf, type Sold, type Takings } from './takings.ts';

export interface Sale {
  order: Sold;
  bill: PaidBill;
  /** Of the store's clock, when it was due. */
  hour: number;
  /** The store's. */
  state: string;
}

export const IN_PERSON = 'In person';

export function typeOf({ type, curbside }: Pick<Order, 'type' | 'curbside'>): string {
  if (type === 'delivery') return 'Delivery';
  return curbside === 'true' ? 'Curbside' : 'Takeout';
}

export function tenderOf({ payment }: Sold): string {
  if (!payment?.amount) return 'Nothing to pay';
  if (payment.type === 'pip') return IN_PERSON;
  return brandName(payment.card_type ?? 'card');
}

function salesLines({ order, hour }: Sale, amounts: Partial<Amounts<'sales'>>): Line[] {
  return [line('sales', [typeOf(order)], amounts), line<'salesHours'>('salesHours', [hour], amounts)];
}

const extrasOf = (takings: Takings, sign: 1 | -1): Partial<Amounts<'sales'>> => ({
  tax: sign * centsUnder(takings, 'tax '),
  fees: sign * centsUnder(takings, 'fees'),
  tips: sign * centsUnder(takings, 'tips'),
});

function taxesIn(takings: Takings, { bill, state }: Sale): { parts: Part[]; base: number; cents: number }[] {
  const taxes = bill.taxes.map((tax, place) => Object.assign({}, tax, { id: taxIdOf(place) }));
  const deposit = { id: DEPOSIT_ID, name: 'Container deposit', type: 'deposit', percent: 0 };
  return [...taxes, deposit].map(({ id, name, type, percent }) => ({
    parts: [state, name, type, percent],
    base: takings.get(`base ${id}`) ?? 0,
    cents: takings.get(`tax ${id}`) ?? 0,
  }));
}

const itemParts = ({ menuitem, name, size }: OrderLine): Part[] => [menuitem, name, size];

/** What has a price of its own: the single lines, and the combos. */
function pricedEntries({ items, combos }: Sold): { id: string; parts: Part[]; units: number; gross: number }[] {
  return [...items.filter(({ combo_id }) => !combo_id), ...combos].map((entry) => ({
    id: entry.id,
    parts: 'menuitem' in entry ? itemParts(entry) : [entry.combo_item_id, entry.name, ''],
    units: 'menuitem' in entry ? entry.quantity : 1,
    gross: toCents(entry.total_price),
  }));
}

function goodsLines(order: Sold, takings: Takings): Line[] {
  return [
    ...pricedEntries(order).map(({ id, parts, units, gross }) =>
      line('items', parts, { units, gross, discounts: gross - (takings.get(`line ${id}`) ?? 0) }),
    ),
    ...order.items.flatMap((item) => [
      ...(item.combo_id ? [line('items', itemParts(item), { inCombos: item.quantity })] : []),
      ...item.options.map(({ group_name, option_name, quantity, price }) =>
        line('options', [group_name, option_name], {
          units: item.quantity * quantity,
          gross: item.quantity * toCents(price),
        }),
      ),
    ]),
  ];
}

/** A code that unlocks an offer counts under the offer. */
function offerLines({ active_offers = [], active_coupons }: Sold, sales: number): Line[] {
  return [
    ...active_offers.map(({ id, name, reward, uses, discount, delivery_discount = 0, fee_discount = 0 }) =>
      line('offers', [reward ? 'Reward' : 'Offer', id, name], {
        ...{ orders: 1, uses, sales },
        discounts: toCents(discount),
        waived: toCents(delivery_discount) + toCents(fee_discount),
      }),
    ),
    ...active_coupons
      .filter(({ discount }) => discount > 0)
      .map(({ code, name, discount }) =>
        line('offers', ['Coupon', code, name], { orders: 1, uses: 1, sales, discounts: toCents(discount) }),
      ),
  ];
}

export function saleLines(sale: Sale, takings: Takings): Line[] {
  const { order } = sale;
  const [gross, net, tips] = [toCents(order.subtotal), centsUnder(takings, 'line '), centsUnder(takings, 'tips')];
  return [
    ...salesLines(sale, { orders: 1, gross, discounts: gross - net, ...extrasOf(takings, 1) }),
    ...taxesIn(takings, sale).map(({ parts, base, cents }) => line('taxes', parts, { base, charged: cents })),
    line('tenders', [tenderOf(order)], { orders: 1, taken: moneyOf(takings) }),
    line('tips', [typeOf(order), tenderOf(order)], { orders: Number(tips > 0), given: tips }),
    ...goodsLines(order, takings),
    ...offerLines(order, net),
  ];
}

/** For money that went back by that tender. */
export function refundLines(sale: Sale, takings: Takings, tender: string): Line[] {
  const { order } = sale;
  return [
    ...salesLines(sale, { refunds: centsUnder(takings, 'line '), ...extrasOf(takings, -1) }),
    ...taxesIn(takings, sale).map(({ parts, base, cents }) => line('taxes', parts, { base: -base, refunded: cents })),
    line('tenders', [tender], { refunded: moneyOf(takings) }),
    line('tips', [typeOf(order), tenderOf(order)], { refunded: centsUnder(takings, 'tips') }),
    ...pricedEntries(order).map(({ id, parts }) => line('items', parts, { refunds: takings.get(`line ${id}`) })),
  ];
}

export function returnedUnitLines(order: Sold, ranges: UnitRange[] | 'all'): Line[] {
  return pricedEntries(order).map(({ id, parts, units }) => {
    const named =
      ranges === 'all' ? units : sum(ranges.map(({ line_id, quantity }) => (line_id === id ? quantity : 0)));
    return line('items', parts, { returned: Math.min(units, named) });
  });
}
