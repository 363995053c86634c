import type { Hold } from '../../../domain/ordering/hold.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { DAY_MS, MINUTE_MS } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared } from '../../infra/db/prepared.ts';
import type { Job } from '../../infra/jobs.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { StoreRecord } from '../catalog/records.ts';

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

type Slot = NonNullable<Hold['slot']>;

/** Says whether that was the slot's last place. */
export async function takeSlot({ db }: Work, storeId: string, { at, capacity }: Slot): Promise<boolean> {
  const [booking] = (await bookSlot(db, { storeId, at, capacity })).rows;
  if (!booking) throw new Refusal(409, 'slot_full', 'Sorry, that time has just filled up. Please choose another time.');
  return booking.taken >= capacity;
}

export async function returnSlot({ db }: Work, storeId: string, { at }: Slot): Promise<void> {
  await db
    .updateTable('slot_bookings')
    .set((row) => ({ taken: row('taken', '-', 1) }))
    .where((row) => row.and({ store_id: storeId, slot_at: at }))
    .execute();
}

export async function readFullSlots(db: Db, { id, slot_capacity }: StoreRecord): Promise<Set<number>> {
  if (!slot_capacity) return new Set();
  const rows = await db
    .selectFrom('slot_bookings')
    .select('slot_at')
    .where('store_id', '=', id)
    .where('taken', '>=', slot_capacity)
    .execute();
  return new Set(rows.map(({ slot_at }) => slot_at));
}

export const sweepSlots: Job = {
  name: 'sweep-slots',
  everyMs: 60 * MINUTE_MS,
  run: ({ db }) =>
    db
      .deleteFrom('slot_bookings')
      .where('slot_at', '<', Date.now() - DAY_MS)
      .execute(),
};
