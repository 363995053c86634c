import DataLoader from 'dataloader';
import { sql, type Compilable, type Expression, type SqlBool } from 'kysely';
import type { Db } from './database.ts';
import { isPostgres } from './dialect.ts';
import { prepared } from './prepared.ts';
import { refuseInsideTransaction } from './transaction-guard.ts';

/** Values that travel as one parameter, so that a statement's text is the same for any number of them. */
export type List = readonly string[] | string;

export const listOf = (db: Db, values: readonly string[]): List => (isPostgres(db) ? values : JSON.stringify(values));

/**
 * Ends a list's `select` on PostgreSQL, and cuts nothing off. The planner takes a list for ten rows, and under a limit
 * that it cannot see, for one. For ten it would read all of a table that is still small, and keep that plan as it grows.
 */
export const fewRows = (list: unknown): Expression<unknown> => sql`limit cardinality(${list}::text[])`;

export function isAmong(db: Db, column: string, list: List): Expression<SqlBool> {
  return isPostgres(db)
    ? sql`${sql.ref(column)} = any(${list})`
    : sql`${sql.ref(column)} in (select value from json_each(${list}))`;
}

/** The same, for a table's whole key. */
function isKeyAmong(db: Db, column: string, list: List): Expression<SqlBool> {
  if (!isPostgres(db)) return isAmong(db, column, list);
  return sql`${sql.ref(column)} in (select unnest(${list}::text[]) ${fewRows(list)})`;
}

/**
 * Those who ask together share a call of `readAll`, which answers in the order of its keys. It runs after all of them
 * have asked, so none gets an older answer than it would alone. A transaction reads by itself, at once.
 * Without `batchScheduleFn` it waits for no new request.
 */
export function sharedLookup<Key, Found>(
  readAll: (db: Db, keys: readonly Key[]) => Promise<Found[]>,
  batchScheduleFn?: (read: () => void) => void,
): (db: Db, key: Key) => Promise<Found | undefined> {
  const loaders = new WeakMap<Db, DataLoader<Key, Found>>();
  return (db, key) => {
    if (db.isTransaction) return readAll(db, [key]).then(([found]) => found);
    refuseInsideTransaction();
    let loader = loaders.get(db);
    if (!loader) {
      loader = new DataLoader((keys) => readAll(db, keys), { cache: false, batchScheduleFn });
      loaders.set(db, loader);
    }
    return loader.load(key);
  };
}

/** Reads a row by its id, in one statement for the requests of one turn of the event loop. */
export function sharedRead<Row extends { id: string }>(
  build: (db: Db, isWanted: (column: string) => Expression<SqlBool>) => Compilable<Row>,
): (db: Db, id: string) => Promise<Row | undefined> {
  const select = prepared((db, { ids }: { ids: List }) => build(db, (column) => isKeyAmong(db, column, ids)));
  return sharedLookup(async (db, ids: readonly string[]) => {
    const { rows } = await select(db, { ids: listOf(db, ids) });
    const found = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => found.get(id));
  }, setImmediate);
}
