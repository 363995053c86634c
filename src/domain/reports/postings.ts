// An order is posted as the difference between what the books should say of it and what they say already. A difference
// on a day that has ended falls on today, so no past day changes, and posting twice adds nothing.
import { currentRefunds, unitsOfRefund } from '../fulfilment/refund-status.ts';
import type { OrderRefund, StoreProfile } from '../generated/order-api.ts';
import type { HistoryEntry } from '../generated/staff-api.ts';
import { toCents } from '../pricing/money.ts';
import { dinerTotalCents } from '../pricing/order-total.ts';
import type { PaidBill } from '../pricing/paid-bill.ts';
import { businessDay, hourAt, type StoreClock } from './business-day.ts';
import { kitchenLines } from './kitchen-lines.ts';
import { line, merged, reversed, type Line } from './lines.ts';
import { IN_PERSON, refundLines, returnedUnitLines, saleLines, tenderOf, type Sale } from './sale-lines.ts';
import { less, takingsOf, takingsOfRefund, type Sold, type Takings } from './takings.ts';

export interface PlacedOrder {
  order: Sold;
  bill: PaidBill;
  history: HistoryEntry[];
  store: StoreClock & Pick<StoreProfile, 'state'>;
}

/** Where a sale stands in the books. It follows the due time until its day has ended. */
export interface Booking extends Pick<Sale, 'hour' | 'state'> {
  day: number;
  /** The first due time, in seconds. */
  promisedAt: number;
}

export interface Posting {
  day: number;
  lines: Line[];
  booking: Booking;
}

function bookingOf({ order, store }: PlacedOrder, earlier: Booking | undefined, today: number): Booking {
  if (earlier && earlier.day < today) return earlier;
  const due = order.due_timestamp ?? 0;
  const { state = store.state, promisedAt = due } = earlier ?? {};
  return { day: Math.max(today, businessDay(store, due * 1000)), hour: hourAt(store, due * 1000), state, promisedAt };
}

/** Those whose money the diner has: on the card, or from the store after the card failed. */
function paidRefunds({ order, history }: PlacedOrder): OrderRefund[] {
  const isSettled = (id: string): boolean =>
    history.some(({ event, refund_id }) => event === 'order.refund_settled' && refund_id === id);
  return currentRefunds(order).filter(
    ({ id, state }) => state === 'succeeded' || (state === 'failed' && isSettled(id)),
  );
}

/** An order that is called off gives back all that is left, whatever becomes of its refund. */
function givenBackLines(sale: Sale, takings: Takings, refunds: OrderRefund[], isCalledOff: boolean): Line[] {
  const { order, bill } = sale;
  if (refunds.length === 0 && !isCalledOff) return [];
  let left = takings;
  const lines = refunds.flatMap((refund) => {
    const given = takingsOfRefund(refund, order, bill, left);
    left = less(left, given);
    return refundLines(sale, given, refund.state === 'failed' ? IN_PERSON : tenderOf(order));
  });
  return isCalledOff
    ? [...lines, ...refundLines(sale, left, tenderOf(order)), ...returnedUnitLines(order, 'all')]
    : [...lines, ...returnedUnitLines(order, refunds.flatMap(unitsOfRefund))];
}

/** Of an order that is no sale. Where its refund failed, the card's money stayed and the store's own went back. */
function paidInPersonLines(order: Sold, refunds: OrderRefund[]): Line[] {
  return refunds
    .filter(({ state }) => state === 'failed')
    .flatMap(({ amount }) => [
      line('tenders', [tenderOf(order)], { taken: toCents(amount) }),
      line('tenders', [IN_PERSON], { refunded: toCents(amount) }),
    ]);
}

function cancellationLine(order: Sold, { by }: HistoryEntry): Line {
  const parts = [order.cancel_reason ?? '', by === 'diner' ? 'Diner' : 'Store'];
  return line('cancellations', parts, { orders: 1, value: dinerTotalCents(order) });
}

/** What the books should say: on the sale's own day, and of what has happened since. */
function standingOf(placed: PlacedOrder, booking: Booking): { ofSale: Line[]; since: Line[] } {
  const { order, bill, history, store } = placed;
  const sale = { order, bill, ...booking };
  const kitchen = kitchenLines(sale, history, booking.promisedAt);
  const cancel = history.find(({ event }) => event === 'order.cancelled');
  const cancellation = cancel ? [cancellationLine(order, cancel)] : [];
  const isCharged = order.payment?.type === 'cc' && order.payment.amount > 0;
  const isCalledOff = cancel !== undefined && !(isCharged && history.some(({ event }) => event === 'order.no_show'));
  if (isCalledOff && businessDay(store, cancel.timestamp * 1000) <= booking.day) {
    return { ofSale: kitchen, since: [...paidInPersonLines(order, paidRefunds(placed)), ...cancellation] };
  }
  const takings = takingsOf(order, bill);
  return {
    ofSale: [...saleLines(sale, takings), ...kitchen],
    since: [...givenBackLines(sale, takings, paidRefunds(placed), isCalledOff), ...cancellation],
  };
}

/** What has to be added to an order's `earlier` postings, at the instant `now`. */
export function postingsFor(placed: PlacedOrder, earlier: Posting[], now: number): Posting[] {
  const today = businessDay(placed.store, now);
  const booking = bookingOf(placed, earlier.at(-1)?.booking, today);
  const { ofSale, since } = standingOf(placed, booking);
  const byDay = new Map<number, Line[]>();
  const put = (day: number, lines: Line[]): void => {
    const openDay = Math.max(day, today);
    byDay.set(openDay, [...(byDay.get(openDay) ?? []), ...lines]);
  };
  put(booking.day, ofSale);
  put(today, since);
  for (const { day, lines } of earlier) put(day, reversed(lines));
  return [...byDay]
    .map(([day, lines]) => ({ day, lines: merged(lines), booking }))
    .filter(({ lines }) => lines.length > 0);
}

/** A history does not say which refund succeeded when, so they are taken in their order. */
function asItWas(placed: PlacedOrder, entries: number): PlacedOrder {
  if (entries === placed.history.length) return placed;
  const history = placed.history.slice(0, entries);
  let paid = history.filter(({ event }) => event === 'order.refunded').length;
  const refunds = placed.order.refunds?.map((refund): OrderRefund => {
    const isToCome = refund.state === 'succeeded' && refund.amount > 0 && paid-- <= 0;
    return isToCome ? { ...refund, state: 'pending' } : refund;
  });
  return { ...placed, history, order: { ...placed.order, refunds } };
}

/** For an order that is not in the books yet: its postings as it stood at the end of each day of its history. */
export function pastPostings(placed: PlacedOrder): Posting[] {
  const days = placed.history.map(({ timestamp }) => businessDay(placed.store, timestamp * 1000));
  const postings: Posting[] = [];
  for (const [at, { timestamp }] of placed.history.entries()) {
    if (days[at] !== days[at + 1]) postings.push(...postingsFor(asItWas(placed, at + 1), postings, timestamp * 1000));
  }
  return postings;
}
