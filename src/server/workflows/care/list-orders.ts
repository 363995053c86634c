// Orders, and payments that placed none, as rows of one list.
import { FATES, fateOf } from '../../../domain/care/payment-story.ts';
import type { FoundOrder } from '../../../domain/generated/office-api.ts';
import type { PersonalInfo, StatusCode } from '../../../domain/generated/order-api.ts';
import { toDollars } from '../../../domain/pricing/money.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { customerOf, loadUnplaced } from '../../modules/care/unplaced-payments.ts';
import { readStoreRecords } from '../../modules/catalog/workplaces.ts';
import { loadOrders } from '../../modules/orders/listing.ts';
import { receiptOf, type StoredOrder } from '../../modules/orders/stored-order.ts';
import { loadAttempts } from '../../modules/payments/attempts.ts';
import type { AttemptRow } from '../../modules/payments/tables.ts';
import { attemptFacts } from './attempt-facts.ts';
import { findableByDiner } from './findables.ts';

type Row = FoundOrder & { storeId?: string };

const STATUSES: Record<StatusCode, FoundOrder['status']> = {
  open: { name: 'Not placed', tone: 'neutral' },
  received: { name: 'Received', tone: 'info' },
  preparing: { name: 'Preparing', tone: 'info' },
  ready: { name: 'Ready', tone: 'info' },
  out_for_delivery: { name: 'Out for delivery', tone: 'info' },
  completed: { name: 'Completed', tone: 'success' },
  cancelled: { name: 'Cancelled', tone: 'neutral' },
};

export const statusOf = (code: StatusCode): FoundOrder['status'] => STATUSES[code];

const unlessErased = (customer?: PersonalInfo): PersonalInfo | undefined => (customer?.email ? customer : undefined);

function rowOfOrder(stored: StoredOrder): Row {
  const receipt = receiptOf(stored);
  return {
    id: stored.id,
    storeId: stored.storeId,
    short_id: receipt.short_id,
    timestamp: unixSeconds(findableByDiner(receipt).at),
    customer: unlessErased(receipt.customer),
    amount: receipt.payment?.amount ?? 0,
    last_four: receipt.payment?.last_four,
    status: statusOf(stored.status),
  };
}

/** It goes by the attempt's id, since a cart opens to anybody who has its own. */
async function rowOfAttempt(db: Db, attempt: AttemptRow, storeId?: string, customer?: PersonalInfo): Promise<Row> {
  return {
    id: attempt.id,
    storeId,
    timestamp: unixSeconds(attempt.started_at),
    customer: unlessErased(customer),
    amount: toDollars(attempt.cents),
    last_four: attempt.last_four ?? undefined,
    status: FATES[fateOf(await attemptFacts(db, attempt))],
  };
}

/** The newest first. */
export async function listOrders(db: Db, orderIds: string[], attemptIds: string[]): Promise<FoundOrder[]> {
  const attempts = (await loadAttempts(db, attemptIds)).filter(({ state }) => state !== 'placed');
  const unplaced = await loadUnplaced(db, attemptIds);
  const orders = await loadOrders(db, [...new Set([...orderIds, ...attempts.map(({ order_id }) => order_id)])]);

  const rows = orders.filter(({ id, status }) => status !== 'open' && orderIds.includes(id)).map(rowOfOrder);
  for (const attempt of attempts) {
    const kept = unplaced.find(({ id }) => id === attempt.id);
    const cart = orders.find(({ id }) => id === attempt.order_id);
    const customer = (kept && customerOf(kept)) ?? cart?.receipt?.customer;
    rows.push(await rowOfAttempt(db, attempt, kept?.store_id ?? cart?.storeId, customer));
  }
  const stores = await readStoreRecords(
    db,
    rows.flatMap(({ storeId }) => storeId ?? []),
  );
  return rows
    .sort((a, b) => b.timestamp - a.timestamp)
    .map(({ storeId, ...row }) => {
      const store = stores.find(({ id }) => id === storeId);
      return { ...row, store: store && { name: store.name, tz: store.tz } };
    });
}
