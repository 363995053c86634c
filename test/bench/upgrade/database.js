// Either database, reached past the server: to load a past in bulk, and to count.
import { open } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

function openSqlite(file, isLoading) {
  const sqlite = new Sqlite(file);
  const loading = ['journal_mode = off', 'synchronous = off', 'cache_size = -1000000', 'temp_store = memory'];
  if (isLoading) for (const setting of loading) sqlite.pragma(setting);
  return {
    async query(text) {
      const statement = sqlite.prepare(text);
      return statement.reader ? statement.all() : statement.run();
    },
    async insert(table, rows) {
      const statement = sqlite.prepare(`insert into ${table} values (${Object.keys(rows[0]).map((key) => `@${key}`)})`);
      sqlite.transaction(() => rows.forEach((row) => statement.run(row)))();
    },
    withoutIndexes: (_table, load) => load(),
    /** On the disk, as a past is. The server would otherwise have to flush what the loading left. */
    async settle() {
      sqlite.pragma('journal_mode = wal');
      const handle = await open(file);
      await handle.sync().finally(() => handle.close());
    },
    close: () => sqlite.close(),
  };
}

async function openPostgres(connectionString) {
  const options = '-c work_mem=500MB -c maintenance_work_mem=500MB -c synchronous_commit=off -c jit=off';
  const client = new pg.Client({ connectionString, options });
  await client.connect();
  const query = async (text, values) => (await client.query(text, values)).rows;
  return {
    query,
    insert: (table, rows) =>
      query(`insert into ${table} select * from json_populate_recordset(null::${table}, $1)`, [JSON.stringify(rows)]),
    /** All but the primary key's are made afterwards, which is much faster. */
    async withoutIndexes(table, load) {
      const indexes = await query("select * from pg_indexes where tablename = $1 and indexname not like '%pkey'", [
        table,
      ]);
      for (const { indexname } of indexes) await query(`drop index ${indexname}`);
      await load();
      for (const { indexdef } of indexes) await query(indexdef);
    },
    /** As a database is that has had months for it. */
    settle: () => query('vacuum analyze').then(() => query('checkpoint')),
    close: () => client.end(),
  };
}

export async function withDatabase({ databaseUrl, databaseFile, isLoading }, work) {
  const db = await (databaseUrl ? openPostgres(databaseUrl) : openSqlite(databaseFile, isLoading));
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}
