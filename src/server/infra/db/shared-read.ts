import DataLoader from 'dataloader';
import { sql, type Compilable, type Expression, type SqlBool } from 'kysely';
import type { Db } from './database.ts';
import { isPostgres } from './dialect.ts';
import { prepared } from './prepared.ts';
import { refuseInsideTransaction } from './transaction-guard.ts';

type IsWanted = (column: string) => Expression<SqlBool>;

/**
 * Reads a row by its id. The requests of one turn of the event loop share a statement, which runs after all of them
 * have arrived, so none gets an older row than it would alone. A transaction reads by itself, at once.
 */
export function sharedRead<Row extends { id: string }>(build: (db: Db, isWanted: IsWanted) => Compilable<Row>) {
  const select = prepared((db, { ids }: { ids: readonly string[] | string }) =>
    build(db, (column) =>
      isPostgres(db)
        ? sql`${sql.ref(column)} = any(${ids})`
        : sql`${sql.ref(column)} in (select value from json_each(${ids}))`,
    ),
  );

  async function readAll(db: Db, ids: readonly string[]) {
    const { rows } = await select(db, { ids: isPostgres(db) ? ids : JSON.stringify(ids) });
    const found = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => found.get(id));
  }

  const loaders = new WeakMap<Db, DataLoader<string, Row | undefined>>();
  return (db: Db, id: string): Promise<Row | undefined> => {
    if (db.isTransaction) return readAll(db, [id]).then(([row]) => row);
    refuseInsideTransaction();
    let loader = loaders.get(db);
    if (!loader) {
      loader = new DataLoader((ids) => readAll(db, ids), { cache: false, batchScheduleFn: setImmediate });
      loaders.set(db, loader);
    }
    return loader.load(id);
  };
}
