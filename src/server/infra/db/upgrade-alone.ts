// A process of an earlier release would go on taking orders in an upgraded database, and the books and the search would
// never learn of them. It cannot start there, so it is enough to upgrade only while none runs.
import { existsSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';

/** Time for a process that was stopped a moment ago to be gone. */
const PATIENCE_MS = 2000;
const RETRY_MS = 50;
/** As long as a command waits for the write lock. */
const WRITER_PATIENCE_MS = 600_000;

async function requireNone(findOthers: () => Promise<string | undefined>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let others = await findOthers(); others; others = await findOthers()) {
    if (performance.now() > deadline) {
      throw new Error(
        `It needs an upgrade, and is in use by ${others}. Stop every process of the earlier release first, ` +
          'since reports and search would miss its orders. Nothing has been changed.',
      );
    }
    // At random, or two new processes would keep finding each other.
    await pause(Math.random() * RETRY_MS);
  }
}

/** A process of any release is known by its bus, whose connection runs these two statements only. */
export function requireAloneOnPostgres<Tables>(trx: Kysely<Tables>): Promise<void> {
  return requireNone(async () => {
    await sql`select pg_stat_clear_snapshot()`.execute(trx);
    const { rows } = await sql<{ pid: number; address: string | null }>`
      select pid, host(client_addr) as address from pg_stat_activity
      where datname = current_database()
        and (query = 'listen forecourt' or query like 'select pg_notify(''forecourt'', payload)%')`.execute(trx);
    return rows.map(({ pid, address }) => `a process at ${address ?? 'the local socket'} (backend ${pid})`).join(', ');
  });
}

/** Before this process opens the file itself. `isBehind` judges the migrations that it has had. */
export async function requireAloneOnSqlite(file: string, isBehind: (applied: string[]) => boolean): Promise<void> {
  if (!existsSync(file)) return;
  const { default: Sqlite } = await import('better-sqlite3');
  const { isBeingWritten, lockOut } = await import('./shop-file.ts');
  const deadline = performance.now() + WRITER_PATIENCE_MS;
  return requireNone(async () => {
    const sqlite = new Sqlite(file);
    const needsUpgrade = () => isBehind(sqlite.prepare('select name from migrations').pluck().all() as string[]);
    try {
      if (!sqlite.prepare("select 1 from sqlite_master where name = 'migrations'").get()) return undefined;
      if (!needsUpgrade()) return undefined;
      // A writer may be a process of this release, in the middle of the upgrade.
      while (isBeingWritten(sqlite) && performance.now() < deadline) await pause(RETRY_MS);
      if (!needsUpgrade()) return undefined;
      sqlite.pragma('busy_timeout = 0');
      return lockOut(sqlite) ? undefined : 'another process';
    } finally {
      sqlite.close();
    }
  });
}
