// Enters each sale, payment and point in the books, in the transaction that causes it.
import { isOrderEvent, type OrderEvent, type ShopEvent } from '../../../domain/events/shop-events.ts';
import { businessDay } from '../../../domain/reports/business-day.ts';
import { pastPostings, postingsFor, type Posting } from '../../../domain/reports/postings.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared } from '../../infra/db/prepared.ts';
import type { Subscriber, Work } from '../../infra/unit-of-work.ts';
import { readHistory } from '../../modules/fulfilment/history.ts';
import { lockOrder } from '../../modules/orders/placed.ts';
import { billOf } from '../../modules/orders/stored-order.ts';
import { takeOrderFromBacklog } from '../../modules/reports/backlog.ts';
import {
  addEntries,
  entryOf,
  paymentEntry,
  postingEntries,
  readPostings,
  storeOfSource,
} from '../../modules/reports/entries.ts';
import { readBookStore } from './store-clocks.ts';

type EventOf<Type extends ShopEvent['type']> = Extract<ShopEvent, { type: Type }>;

const CHANGE_NO_FIGURE: OrderEvent['type'][] = [
  'order.acknowledged',
  'order.preparing',
  'order.arrived',
  'order.out_for_delivery',
  'order.courier_requested',
  'order.own_driver_chosen',
  'order.no_show',
];

/** An order from before the books may still be in the backlog, or be leaving it just now. */
async function earlierPostings(work: Work, orderId: string): Promise<Posting[]> {
  const postings = await readPostings(work.db, orderId);
  if (postings.length > 0) return postings;
  await takeOrderFromBacklog(work, orderId);
  return readPostings(work.db, orderId);
}

/** The work has locked the order. */
async function postOrder(work: Work, { type, order, bill, timestamp }: OrderEvent): Promise<void> {
  if (CHANGE_NO_FIGURE.includes(type)) return;
  const isNew = type === 'order.placed';
  const earlier = isNew ? [] : await earlierPostings(work, order.id);
  const history = isNew ? [] : await readHistory(work.db, order.id);
  const placed = { order, bill: bill ?? billOf(await lockOrder(work, order.id)), history, store: order.restaurant };
  const at = timestamp * 1000;
  const postings = isNew || earlier.length > 0 ? postingsFor(placed, earlier, at) : pastPostings(placed);
  await addEntries(
    work,
    postingEntries({ source_id: order.id, store_id: order.restaurant.id, at }, postings, earlier.length),
  );
}

const selectPurchaseStore = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('orders')
    .select('store_id')
    .where('id', '=', id)
    .unionAll(db.selectFrom('till_sales').select('store_id').where('id', '=', id)),
);

async function storeOfPurchase(db: Db, id: string): Promise<string | undefined> {
  return (await selectPurchaseStore(db, { id })).rows[0]?.store_id ?? storeOfSource(db, id);
}

async function postPayment(work: Work, { payment, store: given }: EventOf<'money.moved'>): Promise<void> {
  const store = given ?? (await readBookStore(work.db, await storeOfPurchase(work.db, payment.orderId)));
  await addEntries(work, [paymentEntry(payment, store.id, businessDay(store, payment.at))]);
}

/** A till's sale that is reported late counts today, since its own day may have been closed. */
async function postPoints(work: Work, { cardId, sequence, purchaseId, lines }: EventOf<'points.moved'>): Promise<void> {
  const store = await readBookStore(work.db, purchaseId && (await storeOfPurchase(work.db, purchaseId)));
  const at = Date.now();
  const place = { source_id: purchaseId ?? cardId, store_id: store.id, day: businessDay(store, at), at };
  await addEntries(work, [entryOf(place, `points ${sequence} ${cardId}`, lines)]);
}

export const keepBooks: Subscriber = (work, event) => {
  if (event.type === 'money.moved') return postPayment(work, event);
  if (event.type === 'points.moved') return postPoints(work, event);
  return isOrderEvent(event) ? postOrder(work, event) : undefined;
};
