import { PostgresAdapter, type Kysely } from 'kysely';

/** For the few statements that the two databases spell differently, such as a column of bytes. */
export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
