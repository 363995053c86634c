import { sql } from 'kysely';
import { DAY_MS } from '../../domain/time/calendar.ts';
import { phoneDigits } from '../../domain/contact.ts';
import { formatDollars, toCents } from '../../domain/pricing/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { StoreRecord } from '../catalog/records.ts';
import type { Db } from '../db/database.ts';
import { isPostgres } from '../db/dialect.ts';
import { prepared } from '../db/prepared.ts';
import type { Services } from '../services.ts';

const DEFAULT_MAX_AMOUNT = 250;
const DEFAULT_MAX_OPEN_ORDERS = 5;

/** One spelling for a number, so that an extension or a country code does not make a new one. */
export function phoneKey(phone: string): string {
  return phoneDigits(phone).slice(0, 10);
}

const selectBlock = prepared((db, { storeId, phone }: { storeId: string; phone: string }) =>
  db.selectFrom('blocked_phones').select('phone').where('store_id', '=', storeId).where('phone', '=', phone),
);

/** At every store of the chain. */
async function countOpenOrders(trx: Db, phone: string): Promise<number> {
  // Two submits must not both count before either has placed. SQLite runs one writer at a time anyway.
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${phone || '0'}::bigint)`.execute(trx);
  const { count } = await trx
    .selectFrom('tickets')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('owing_phone', '=', phone)
    // An order that staff forgot to finish must not count against a diner for ever.
    .where('start_at', '>', Date.now() - DAY_MS)
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Refuses an unpaid order that the store should not risk. Call it in the transaction that places the order. */
export async function admitPayInPerson(
  services: Services,
  trx: Db,
  { store, phone, totalCents }: { store: StoreRecord; phone: string; totalCents: number },
): Promise<void> {
  const wayOut = store.allowed_payment_types.includes('cc') ? 'pay by card or call the store' : 'call the store';
  const maxAmount = store.pip_max_amount ?? DEFAULT_MAX_AMOUNT;
  if (totalCents > toCents(maxAmount)) {
    const message = `Orders over ${formatDollars(maxAmount)} can't be paid in person. Please ${wayOut}.`;
    throw new Refusal(409, 'pip_amount', message);
  }

  const key = phoneKey(phone);
  if ((await selectBlock(trx, { storeId: store.id, phone: key })).rows.length > 0) {
    throw new Refusal(409, 'pip_blocked', `We can't take this order for payment in person. Please ${wayOut}.`);
  }

  // A limit for each caller, so it is lifted with the others for load tests.
  if (!services.settings.rateLimits) return;
  if ((await countOpenOrders(trx, key)) >= (store.pip_max_open_orders ?? DEFAULT_MAX_OPEN_ORDERS)) {
    const message = `This phone number has too many unpaid orders open. Please ${wayOut}.`;
    throw new Refusal(409, 'pip_open_orders', message);
  }
}
