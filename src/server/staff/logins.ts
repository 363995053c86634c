import { hashPassword, verifyPassword } from '../accounts/passwords.ts';
import { inBatches } from '../catalog/saving.ts';
import type { Db } from '../db/database.ts';
import type { Services } from '../services.ts';

export async function passwordHashOf(db: Db, email: string): Promise<string | undefined> {
  const login = await db
    .selectFrom('staff_logins')
    .select('password_hash')
    .where('email', '=', email)
    .executeTakeFirst();
  return login?.password_hash;
}

/** Adds a login, or gives one more stores. A different password replaces the old one and ends its sessions. */
export async function addStaff({ db }: Services, email: string, password: string, storeIds: string[]): Promise<void> {
  const held = await passwordHashOf(db, email);
  const password_hash = held && (await verifyPassword(password, held)) ? held : await hashPassword(password);
  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto('staff_logins')
      .values({ email, password_hash })
      .onConflict((conflict) => conflict.column('email').doUpdateSet({ password_hash }))
      .execute();
    if (password_hash !== held) await trx.deleteFrom('staff_sessions').where('email', '=', email).execute();
    for (const batch of inBatches(storeIds)) {
      await trx
        .insertInto('staff_stores')
        .values(batch.map((store_id) => ({ email, store_id })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}

export async function storeIdsOf(db: Db, email: string): Promise<string[]> {
  const rows = await db.selectFrom('staff_stores').select('store_id').where('email', '=', email).execute();
  return rows.map(({ store_id }) => store_id);
}

/** Takes stores from a login. With its last store the login itself goes. */
export async function removeStaff({ db }: Services, email: string, storeIds: string[]): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await trx.deleteFrom('staff_stores').where('email', '=', email).where('store_id', 'in', storeIds).execute();
    if ((await storeIdsOf(trx, email)).length > 0) return;
    await trx.deleteFrom('staff_logins').where('email', '=', email).execute();
    await trx.deleteFrom('staff_sessions').where('email', '=', email).execute();
  });
}
