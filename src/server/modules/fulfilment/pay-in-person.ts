import { phoneKey } from '../../../domain/contact.ts';
import { formatDollars, toCents } from '../../../domain/pricing/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { DAY_MS } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { lockKey } from '../../infra/db/dialect.ts';
import { prepared } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { StoreRecord } from '../catalog/records.ts';

const DEFAULT_MAX_AMOUNT = 250;
const DEFAULT_MAX_OPEN_ORDERS = 5;

const selectBlock = prepared((db, { storeId, phone }: { storeId: string; phone: string }) =>
  db.selectFrom('blocked_phones').select('phone').where('store_id', '=', storeId).where('phone', '=', phone),
);

const countOwing = prepared((db, { phone, since }: { phone: string; since: number }) =>
  db
    .selectFrom('tickets')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('owing_phone', '=', phone)
    .where('start_at', '>', since),
);

/** At every store of the chain. */
async function countOpenOrders(db: Db, phone: string): Promise<number> {
  // Two submits must not both count before either has placed.
  await lockKey(db, phone);
  // An order that staff forgot to finish must not count against a diner for ever.
  const { rows } = await countOwing(db, { phone, since: Date.now() - DAY_MS });
  return Number(rows[0]?.count);
}

/** Refuses an unpaid order that the store should not risk. It belongs in the work that places the order. */
export async function admitPayInPerson(
  { db, settings }: Work,
  { store, phone, totalCents }: { store: StoreRecord; phone: string; totalCents: number },
): Promise<void> {
  const wayOut = store.allowed_payment_types.includes('cc') ? 'pay by card or call the store' : 'call the store';
  const maxAmount = store.pip_max_amount ?? DEFAULT_MAX_AMOUNT;
  if (totalCents > toCents(maxAmount)) {
    const message = `Orders over ${formatDollars(maxAmount)} can't be paid in person. Please ${wayOut}.`;
    throw new Refusal(409, 'pip_amount', message);
  }

  const key = phoneKey(phone);
  if ((await selectBlock(db, { storeId: store.id, phone: key })).rows.length > 0) {
    throw new Refusal(409, 'pip_blocked', `We can't take this order for payment in person. Please ${wayOut}.`);
  }

  // A limit for each caller, so it is lifted with the others for load tests.
  if (!settings.rateLimits) return;
  if ((await countOpenOrders(db, key)) >= (store.pip_max_open_orders ?? DEFAULT_MAX_OPEN_ORDERS)) {
    const message = `This phone number has too many unpaid orders open. Please ${wayOut}.`;
    throw new Refusal(409, 'pip_open_orders', message);
  }
}
