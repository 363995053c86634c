import { sql, type Kysely } from 'kysely';
import type { Logger } from 'pino';
import { isPostgres } from './dialect.ts';
import { allowLongWork } from './time-outs.ts';
import { requireAloneOnPostgres } from './upgrade-alone.ts';

interface Migration {
  up(db: Kysely<unknown>): Promise<void>;
}

type NamedMigration = Migration & { name: string };

const MIGRATION_LOCK = 4_603_211;
const UPGRADE_CACHE_KILOBYTES = 256_000;

/** Only Vite knows `import.meta.glob`. In a function, it lets the browser tests import this file without Vite. */
function listMigrations(): NamedMigration[] {
  return Object.entries(import.meta.glob<Migration>('./migrations/*.ts', { eager: true }))
    .map(([path, { up }]) => ({ name: path.replace(/^.*\/|\.ts$/g, ''), up }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

class NewerDatabaseError extends Error {
  override readonly name = 'NewerDatabaseError';
}

/** Throws where one has been applied that this release does not know. */
function migrationsAfter(applied: string[]): NamedMigration[] {
  const migrations = listMigrations();
  const unknown = applied.find((each) => !migrations.some(({ name }) => name === each));
  if (unknown) {
    throw new NewerDatabaseError(
      `This database was written by a newer release of Forecourt (migration ${unknown}). ` +
        'It has not been changed. Upgrade Forecourt to open it.',
    );
  }
  return migrations.filter(({ name }) => !applied.includes(name));
}

/** Whether a database that has had these migrations is an earlier release's. */
export const isBehind = (applied: string[]): boolean => applied.length > 0 && migrationsAfter(applied).length > 0;

async function appliedMigrations<Tables>(db: Kysely<Tables>): Promise<string[]> {
  return (await sql<{ name: string }>`select name from migrations`.execute(db)).rows.map(({ name }) => name);
}

/** Those that the database has yet to get. */
export async function pendingMigrations<Tables>(db: Kysely<Tables>): Promise<NamedMigration[]> {
  return migrationsAfter(await appliedMigrations(db));
}

/** With a server's small cache, SQLite writes each page of a new index again and again. Answers the way back. */
async function lendCache<Tables>(trx: Kysely<Tables>): Promise<() => Promise<unknown>> {
  const run = (statement: string) => sql.raw<{ cache_size: number }>(statement).execute(trx);
  const [usual] = (await run('pragma cache_size')).rows;
  await run(`pragma cache_size = -${UPGRADE_CACHE_KILOBYTES}`);
  return () => run(`pragma cache_size = ${usual?.cache_size}`);
}

async function apply<Tables>(trx: Kysely<Tables>, { name, up }: NamedMigration): Promise<void> {
  await up(trx as unknown as Kysely<unknown>);
  await sql`insert into migrations (name) values (${name})`.execute(trx);
}

/** No order can be placed meanwhile. */
async function upgrade<Tables>(trx: Kysely<Tables>, migrations: NamedMigration[], log: Logger): Promise<void> {
  if (isPostgres(trx)) await requireAloneOnPostgres(trx);
  log.info({ migrations: migrations.length }, 'upgrading the database');
  const giveBack = isPostgres(trx) ? undefined : await lendCache(trx);
  for (const migration of migrations) {
    const start = performance.now();
    await apply(trx, migration);
    log.info({ migration: migration.name, ms: Math.round(performance.now() - start) }, 'migrated');
  }
  await giveBack?.();
  // One that was starting just as the lock was taken shows only now.
  if (isPostgres(trx)) await requireAloneOnPostgres(trx);
}

/**
 * Applies what is missing in one transaction, so that a crash leaves no half-made schema and two processes can
 * start at once. Kysely's own migrator does neither on SQLite.
 */
export async function migrate<Tables>(db: Kysely<Tables>, log: Logger): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await allowLongWork(trx);
    if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
    await sql`create table if not exists migrations (name text primary key)`.execute(trx);
    const applied = await appliedMigrations(trx);
    const pending = migrationsAfter(applied);
    if (applied.length === 0) for (const migration of pending) await apply(trx, migration);
    else if (pending.length > 0) await upgrade(trx, pending, log);
  });
}
