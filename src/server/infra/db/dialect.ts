import { PostgresAdapter, sql, type Kysely } from 'kysely';

/** For the few statements that the two databases spell differently, such as a column of bytes. */
export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/**
 * For an import that rewrites a table, before it locks anything else: it waits for the table's writers, and keeps new
 * ones waiting. Row by row, the two would deadlock. SQLite runs one writer at a time anyway.
 */
export async function lockTable<Tables>(trx: Kysely<Tables>, table: keyof Tables & string): Promise<void> {
  if (isPostgres(trx)) await sql`lock table ${sql.table(table)} in share row exclusive mode`.execute(trx);
}

/** Makes the transactions that name the same key take turns, as all do on SQLite. */
export async function lockKey<Tables>(trx: Kysely<Tables>, key: string): Promise<void> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(trx);
}
