import type { Db } from '../db/database.ts';
import { sharedRead } from '../db/shared-read.ts';
import type { CatalogTables } from './tables.ts';

type Subject = CatalogTables['catalog_revisions']['name'];

export interface Revisions {
  store: number;
  menu: number;
}

export const readStoreRevisions = sharedRead((db, isWanted) =>
  db
    .selectFrom(['stores', 'catalog_revisions as chain'])
    .select(['stores.id', 'stores.revision as store', 'chain.revision as menu'])
    .where('chain.name', '=', 'menu')
    .where(isWanted('stores.id')),
);

export async function readRevision(db: Db, subject: Subject): Promise<number> {
  const row = await db
    .selectFrom('catalog_revisions')
    .select('revision')
    .where('name', '=', subject)
    .executeTakeFirstOrThrow();
  return row.revision;
}

export async function raiseRevision(trx: Db, subject: Subject): Promise<void> {
  await trx
    .updateTable('catalog_revisions')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('name', '=', subject)
    .execute();
}

/** Makes every process read the store anew. It belongs in the transaction that makes the change. */
export async function raiseStoreRevision(trx: Db, storeId: string): Promise<void> {
  await trx
    .updateTable('stores')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('id', '=', storeId)
    .execute();
}
