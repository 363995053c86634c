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
    const isUpgrade = isBehind(applied);
    if (isUpgrade && isPostgres(trx)) await requireAloneOnPostgres(trx);

    for (const { name, up } of migrationsAfter(applied)) {
      const start = performance.now();
      await up(trx as unknown as Kysely<unknown>);
      await sql`insert into migrations (name) values (${name})`.execute(trx);
      if (isUpgrade) log.info({ migration: name, ms: Math.round(performance.now() - start) }, 'migrated');
    }
    // One that was starting just as the lock was taken shows only now.
    if (isUpgrade && isPostgres(trx)) await requireAloneOnPostgres(trx);
  });
}
