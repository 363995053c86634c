// Looks at the database without making it, migrating it or writing to it.
import { accessSync, constants, existsSync } from 'node:fs';
import { Kysely, sql, SqliteDialect, type Dialect } from 'kysely';
import type { Logger } from 'pino';
import { explainFailure, missing, note, ok, wrong, type CheckResult } from '../checks.ts';
import { isLoopback } from '../network.ts';
import type { Settings } from '../settings/settings.ts';
import { sqliteFile, type Db, type Tables } from './database.ts';
import { pendingMigrations } from './migrate.ts';

interface CheckedDatabase {
  results: CheckResult[];
  /** Open for further checks, if it holds a shop at this release. The caller closes it. */
  db?: Db;
}

async function dialectFor({ databaseUrl, dataDir }: Settings, log: Logger): Promise<Dialect> {
  if (databaseUrl) return (await import('./postgres.ts')).postgresDialect(databaseUrl, false, log);
  const { openShopFile } = await import('./shop-file.ts');
  return new SqliteDialect({ database: openShopFile(sqliteFile(dataDir), { readonly: true }) });
}

function checkSqlite(dataDir: string): CheckResult[] {
  for (const path of [dataDir, sqliteFile(dataDir)]) accessSync(path, constants.W_OK);
  return [ok(`${sqliteFile(dataDir)} opens, and this user may write to it.`)];
}

async function checkPostgres(db: Db, url: string, log: Logger): Promise<CheckResult[]> {
  const { rows } = await sql<{ read_only: string; has_tls: boolean | null }>`
    select current_setting('transaction_read_only') as read_only,
      (select ssl from pg_stat_ssl where pid = pg_backend_pid()) as has_tls`.execute(db);
  if (rows[0]?.read_only === 'on') return [wrong('DATABASE_URL names a database that takes no writes.')];

  const { openPostgresBus, requireEcho } = await import('../postgres-bus.ts');
  const bus = await openPostgresBus(url, log);
  await requireEcho(bus, db).finally(() => bus.close());
  const host = URL.canParse(url) && new URL(url).hostname;
  const isInTheClear = host && !isLoopback(host) && !rows[0]?.has_tls;
  return [
    ok('PostgreSQL answers, and passes notices between processes.'),
    ...(isInTheClear ? [note('It has no TLS. Outside a private network, add ?sslmode=verify-full.')] : []),
  ];
}

/** Nothing, where the database holds a shop at this release. */
async function schemaProblem(db: Db): Promise<CheckResult | undefined> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === 'migrations')) return missing('It holds no shop yet. Import your stores.');
  if ((await pendingMigrations(db)).length === 0) return undefined;
  return note('It is from an earlier release. Its stores and payments can be checked once a start has upgraded it.');
}

export async function checkDatabase(settings: Settings, log: Logger): Promise<CheckedDatabase> {
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl && !existsSync(sqliteFile(dataDir))) {
    return {
      results: [missing(`There is none at ${sqliteFile(dataDir)}. Import your stores, or name another --data.`)],
    };
  }

  let db: Db | undefined;
  try {
    db = new Kysely<Tables>({ dialect: await dialectFor(settings, log) });
    const results = databaseUrl ? await checkPostgres(db, databaseUrl, log) : checkSqlite(dataDir);
    const problem = await schemaProblem(db);
    if (!problem) return { results, db };
    await db.destroy();
    return { results: [...results, problem] };
  } catch (error) {
    await db?.destroy();
    const name = databaseUrl ? 'The database that DATABASE_URL names' : sqliteFile(dataDir);
    return { results: [wrong(`${name} cannot be used: ${explainFailure(error)}.`)] };
  }
}
