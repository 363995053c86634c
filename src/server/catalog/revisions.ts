import DataLoader from 'dataloader';
import { sql } from 'kysely';
import type { Db } from '../db/database.ts';
import { isPostgres } from '../db/dialect.ts';
import { prepared } from '../db/prepared.ts';
import { perShop, type Services } from '../services.ts';
import type { CatalogTables } from './tables.ts';

type Subject = CatalogTables['catalog_revisions']['name'];

export interface Revisions {
  store: number;
  menu: number;
}

const selectRevisions = prepared((db, { ids }: { ids: readonly string[] | string }) =>
  db
    .selectFrom(['stores', 'catalog_revisions as chain'])
    .select(['stores.id', 'stores.revision as store', 'chain.revision as menu'])
    .where('chain.name', '=', 'menu')
    .where(
      isPostgres(db)
        ? sql<boolean>`stores.id = any(${ids})`
        : sql<boolean>`stores.id in (select value from json_each(${ids}))`,
    ),
);

const loaderOf = perShop(
  ({ db }) =>
    new DataLoader<string, Revisions | undefined>(
      async (ids) => {
        const { rows } = await selectRevisions(db, { ids: isPostgres(db) ? ids : JSON.stringify(ids) });
        const found = new Map(rows.map(({ id, store, menu }) => [id, { store, menu }]));
        return ids.map((id) => found.get(id));
      },
      { cache: false, batchScheduleFn: setImmediate },
    ),
);

/** The requests of one turn of the event loop share a statement, which runs after all of them have arrived. */
export function readStoreRevisions(services: Services, storeId: string): Promise<Revisions | undefined> {
  return loaderOf(services).load(storeId);
}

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
