import { DAY_MS } from '../../../domain/time/calendar.ts';
import { formatClock } from '../../../domain/time/clock-labels.ts';
import type { OrderLine, StatusCode } from '../../../domain/generated/order-api.ts';
import { toCents, toDollars } from '../../../domain/pricing/money.ts';
import { amountDue } from '../../../domain/pricing/order-total.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import { listStores } from '../../modules/catalog/stores.ts';
import type { Db } from '../../infra/db/database.ts';
import { receiptOf, storedOrderOf, type Receipt } from '../../modules/orders/stored-order.ts';
import type { Services } from '../../infra/services.ts';
import type { Layout } from './formats.ts';

const PAGE_ROWS = 500;

export interface OrderFilter {
  store?: string;
  /** The first and last day on which an order is due, in its store's zone. */
  from?: string;
  to?: string;
}

/** No token is in it, so an export opens no status page. */
type BookedOrder = Omit<Receipt, 'view_behaviors' | 'checkout_behaviors' | 'is_possible_submit' | 'payment_pending'> & {
  restaurant_id: string;
  status_code: StatusCode;
  /** With the tip. */
  total: number;
};

function readPage(db: Db, { store, from, to }: OrderFilter, after: { placed_at: number | null; id: string }) {
  let query = db
    .selectFrom('orders')
    .selectAll()
    // SQLite uses the partial index only if this is said outright, and otherwise sorts all orders for each page.
    .where('placed_at', 'is not', null)
    .where((row) => row(row.refTuple('placed_at', 'id'), '>', row.tuple(after.placed_at, after.id)));
  if (store) query = query.where('store_id', '=', store);
  // Wide enough for any zone; the store's own date decides.
  if (from) query = query.where('due_at', '>=', Date.parse(from) - DAY_MS);
  if (to) query = query.where('due_at', '<', Date.parse(to) + 2 * DAY_MS);
  return query.orderBy('placed_at').orderBy('id').limit(PAGE_ROWS).execute();
}

/** Oldest first, read a page at a time. */
export async function* placedOrders(services: Services, filter: OrderFilter): AsyncGenerator<BookedOrder> {
  const { db } = services;
  const zones = new Map((await listStores(services)).map(({ id, tz }) => [id, tz]));
  let rows = await readPage(db, filter, { placed_at: 0, id: '' });
  for (let last = rows.at(-1); last; rows = await readPage(db, filter, last), last = rows.at(-1)) {
    for (const row of rows) {
      const { view_behaviors, checkout_behaviors, is_possible_submit, payment_pending, ...receipt } = receiptOf(
        storedOrderOf(row),
      );
      const { date: day, minutes } = localTime(zones.get(row.store_id) ?? 'UTC', row.due_at ?? 0);
      if (day < (filter.from ?? day) || day > (filter.to ?? day)) continue;
      yield {
        ...receipt,
        order_date: day,
        eta: formatClock(minutes),
        restaurant_id: row.store_id,
        status_code: row.status,
        total: amountDue(receipt),
      };
    }
  }
}

const sum = (amounts: number[]) => toDollars(amounts.reduce((cents, amount) => cents + toCents(amount), 0));

function describeLine({ quantity, name, size, options, notes }: OrderLine): string {
  const picks = options.map((pick) =>
    [pick.quantity > 1 && pick.quantity, pick.side !== 'whole' && pick.side, pick.level, pick.option_name]
      .filter(Boolean)
      .join(' '),
  );
  const details = [size, ...picks, notes].filter(Boolean).join(', ');
  return `${quantity} x ${name}${details && ` (${details})`}`;
}

const COLUMNS: Record<string, (order: BookedOrder) => unknown> = {
  id: (order) => order.id,
  short_id: (order) => order.short_id,
  restaurant_id: (order) => order.restaurant_id,
  submit_time: (order) => order.submit_time,
  order_date: (order) => order.order_date,
  eta: (order) => order.eta,
  status_code: (order) => order.status_code,
  type: (order) => order.type,
  subtotal: (order) => order.subtotal,
  discount: (order) => sum(order.active_coupons.map(({ discount }) => discount)),
  fee: (order) => order.fee,
  delivery_fee: (order) => order.delivery_fee,
  tax: (order) => order.tax,
  other_taxes: (order) => sum(order.active_taxes.filter(({ type }) => type !== 'tax').map(({ amount }) => amount)),
  total_amount: (order) => order.total_amount,
  tip: (order) => order.tip,
  total: (order) => order.total,
  refunded: ({ refunds = [] }) => sum(refunds.filter(({ state }) => state === 'succeeded').map(({ amount }) => amount)),
  payment_type: (order) => order.payment?.type,
  card_type: (order) => order.payment?.card_type,
  last_four: (order) => order.payment?.last_four,
  coupons: (order) => order.active_coupons.map(({ code }) => code).join('; '),
  name: (order) => order.customer?.fullName,
  phone: (order) => order.customer?.phone,
  email: (order) => order.customer?.email,
  address: (order) => order.location?.formatted_address,
  combos: (order) => order.combos.map(({ name }) => name).join('; '),
  items: (order) => order.items.map(describeLine).join('; '),
  fields: (order) => order.fields.map(({ name, label = name, value }) => `${label}: ${value}`).join('; '),
  special_instructions: (order) => order.special_instructions,
  cancel_reason: (order) => order.cancel_reason,
};

export const ORDER_LAYOUT: Layout<BookedOrder> = {
  columns: Object.keys(COLUMNS),
  rowsOf: (order) => [Object.fromEntries(Object.entries(COLUMNS).map(([column, read]) => [column, read(order)]))],
};
