import type { Services } from '../services.ts';
import { raiseStoreRevision } from './revisions.ts';

/** Stops online orders until a time, or with null resumes them. */
export async function pauseStore({ db }: Pick<Services, 'db'>, storeId: string, until: number | null): Promise<void> {
  await db
    .updateTable('stores')
    .set((row) => ({ paused_until: until, revision: row('revision', '+', 1) }))
    .where('id', '=', storeId)
    .execute();
}

/** An item goes by its id. An option goes by its name, and runs out on every item that has it. */
export async function markSoldOut(
  { db }: Services,
  storeId: string,
  { kind, name }: { kind: 'item' | 'option'; name: string },
  soldOut: boolean,
): Promise<void> {
  const mark = { store_id: storeId, kind, name };
  await db.transaction().execute(async (trx) => {
    if (soldOut) {
      await trx
        .insertInto('sold_out_marks')
        .values(mark)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    } else {
      await trx
        .deleteFrom('sold_out_marks')
        .where((row) => row.and(mark))
        .execute();
    }
    await raiseStoreRevision(trx, storeId);
  });
}
