import { sql } from 'kysely';
import { couponKey } from '../../domain/pricing/coupons.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Db } from '../db/database.ts';
import { isPostgres } from '../db/dialect.ts';
import { prepared } from '../db/prepared.ts';
import type { CouponRecord } from './records.ts';
import { raiseStoreRevision } from './revisions.ts';
import type { StoreCatalog } from './store-catalog.ts';

/** The limited things that an order takes. It is plain JSON, kept with the order so that it can be given back. */
export interface Hold {
  storeId: string;
  slot?: { at: number; capacity: number };
  stock: { itemId: string; name: string; quantity: number; initial: number }[];
  coupons: { key: string; code: string; maxUses?: number }[];
}

export class OutOfStock extends Refusal {
  constructor(
    readonly itemId: string,
    name: string,
    readonly left: number,
  ) {
    super(409, 'sold_out', left > 0 ? `Sorry, we only have ${left} ${name} left` : `Sorry, ${name} is sold out`);
  }
}

interface Wanted {
  slot: number;
  quantities: ReadonlyMap<string, number>;
  coupons: CouponRecord[];
}

export function holdFor({ store, menu }: StoreCatalog, { slot, quantities, coupons }: Wanted): Hold {
  // Rows are always locked in the same order, so that two orders cannot wait for each other.
  const stock = [...quantities.keys()].sort().flatMap((itemId) => {
    const initial = menu.stocked.get(itemId);
    if (initial === undefined) return [];
    return { itemId, name: menu.items.get(itemId)?.name ?? itemId, quantity: quantities.get(itemId) ?? 0, initial };
  });
  return {
    storeId: store.id,
    slot: store.slot_capacity ? { at: slot, capacity: store.slot_capacity } : undefined,
    stock,
    coupons: coupons
      .map(({ code, max_uses }) => ({ key: couponKey(code), code, maxUses: max_uses }))
      .sort((a, b) => (a.key < b.key ? -1 : 1)),
  };
}

const bookSlot = prepared((db, { storeId, at, capacity }: { storeId: string; at: number; capacity: number }) =>
  db
    .insertInto('slot_bookings')
    .values({ store_id: storeId, slot_at: at, taken: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['store_id', 'slot_at'])
        .doUpdateSet((row) => ({ taken: row('slot_bookings.taken', '+', 1) }))
        .where('slot_bookings.taken', '<', capacity),
    )
    .returning('taken'),
);

const lowerStock = prepared((db, given: { storeId: string; itemId: string; quantity: number; leftIfFirst: number }) =>
  db
    .insertInto('stock_levels')
    .values({ store_id: given.storeId, item_id: given.itemId, remaining: given.leftIfFirst, own_count: 0 })
    .onConflict((conflict) =>
      conflict
        .columns(['store_id', 'item_id'])
        .doUpdateSet((row) => ({ remaining: row('stock_levels.remaining', '-', given.quantity) })),
    )
    .returning('remaining'),
);

/** Says whether that was the slot's last place. */
async function takeSlot(trx: Db, storeId: string, { at, capacity }: NonNullable<Hold['slot']>): Promise<boolean> {
  const [booking] = (await bookSlot(trx, { storeId, at, capacity })).rows;
  if (!booking) throw new Refusal(409, 'slot_full', 'Sorry, that time has just filled up. Please choose another time.');
  return booking.taken >= capacity;
}

/** Says whether those were the last units. */
async function takeStock(trx: Db, storeId: string, { itemId, name, quantity, initial }: Hold['stock'][number]) {
  const [level] = (await lowerStock(trx, { storeId, itemId, quantity, leftIfFirst: initial - quantity })).rows;
  if (!level) throw new Error(`The stock of ${itemId} was not written.`);
  const { remaining } = level;
  if (remaining >= 0) return remaining === 0;
  throw new OutOfStock(itemId, name, remaining + quantity);
}

async function takeCouponUse(trx: Db, { key, code, maxUses }: Hold['coupons'][number]): Promise<void> {
  const coupon = await trx
    .updateTable('coupons')
    .set((row) => ({ uses: row('uses', '+', 1) }))
    .where('code_key', '=', key)
    .returning('uses')
    .executeTakeFirst();
  if (!coupon || coupon.uses > (maxUses ?? Infinity)) {
    throw new Refusal(409, 'coupon_used_up', `Sorry, the code ${code} has been used up.`);
  }
}

/** Takes everything or throws a refusal, which must roll `trx` back. */
export async function takeHold(trx: Db, { storeId, slot, stock, coupons }: Hold): Promise<void> {
  let exhausted = slot ? await takeSlot(trx, storeId, slot) : false;
  for (const units of stock) if (await takeStock(trx, storeId, units)) exhausted = true;
  for (const coupon of coupons) await takeCouponUse(trx, coupon);
  if (exhausted) await raiseStoreRevision(trx, storeId);
}

export async function releaseHold(trx: Db, { storeId, slot, stock, coupons }: Hold): Promise<void> {
  if (slot) {
    await trx
      .updateTable('slot_bookings')
      .set((row) => ({ taken: row('taken', '-', 1) }))
      .where((row) => row.and({ store_id: storeId, slot_at: slot.at }))
      .execute();
  }
  for (const { itemId, quantity } of stock) {
    await trx
      .updateTable('stock_levels')
      .set((row) => ({ remaining: row('remaining', '+', quantity) }))
      .where((row) => row.and({ store_id: storeId, item_id: itemId }))
      .execute();
  }
  for (const { key } of coupons) {
    await trx
      .updateTable('coupons')
      .set((row) => ({ uses: row('uses', '-', 1) }))
      .where('code_key', '=', key)
      .execute();
  }
  if (slot || stock.length > 0) await raiseStoreRevision(trx, storeId);
}

/**
 * For an import that rewrites these rows, before it locks anything else: it waits for the holds being taken, and
 * keeps new ones waiting. Row by row, the two would deadlock. SQLite runs one writer at a time anyway.
 */
export async function suspendHolds(trx: Db, table: 'stock_levels' | 'coupons'): Promise<void> {
  if (isPostgres(trx)) await sql`lock table ${sql.table(table)} in share row exclusive mode`.execute(trx);
}
