import type Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import type { Db } from './database.ts';
import { lockOut, openShopFile } from './shop-file.ts';

const BATCH_ROWS = 200;
// The migrations or a server's first start fill these, so that they are not empty in a new database.
const SEEDED = ['catalog_revisions', 'change_counters', 'rate_limits', 'search_progress'];

function* batches(sqlite: Sqlite.Database, table: string) {
  let batch: Record<string, unknown>[] = [];
  for (const row of sqlite.prepare(`select * from "${table}"`).iterate()) {
    if (batch.push(row as Record<string, unknown>) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

async function countRows(trx: Db, table: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) from ${sql.table(table)}`.execute(trx);
  return rows[0]?.count ?? 0;
}

async function copyTable(sqlite: Sqlite.Database, trx: Db, table: string): Promise<number> {
  if (SEEDED.includes(table)) await sql`delete from ${sql.table(table)}`.execute(trx);
  else if ((await countRows(trx, table)) > 0) {
    throw new Error(`The PostgreSQL database is not empty: it has rows in ${table}. Nothing was moved.`);
  }
  for (const batch of batches(sqlite, table))
    await trx
      .insertInto(table as never)
      .values(batch as never)
      .execute();
  return countRows(trx, table);
}

/** Copies every table in one transaction, and answers the rows of each. Both databases are at this release already. */
export async function moveToPostgres(file: string, postgres: Db): Promise<Map<string, number>> {
  const sqlite = openShopFile(file, { timeout: 1000 });
  try {
    if (!lockOut(sqlite))
      throw new Error('The embedded database is in use. Stop the server first, or its next orders would stay behind.');
    // In the order of their making, so that a row comes after those it refers to.
    const tables = sqlite
      .prepare(
        "select name from sqlite_master where type = 'table' and name not like 'sqlite%' and name <> 'migrations' order by rowid",
      )
      .pluck()
      .all() as string[];
    return await postgres.transaction().execute(async (trx) => {
      const moved = new Map<string, number>();
      for (const table of tables) moved.set(table, await copyTable(sqlite, trx, table));
      return moved;
    });
  } finally {
    sqlite.close();
  }
}
