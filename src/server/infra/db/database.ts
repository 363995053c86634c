import { join } from 'node:path';
import { Kysely, type Dialect } from 'kysely';
import type { Logger } from 'pino';
import type { FailedMessageRow } from '../failed-messages.ts';
import type { OrderMessageRow } from '../order-messages.ts';
import { isBehind, migrate } from './migrate.ts';
import { requireAloneOnSqlite } from './upgrade-alone.ts';

/** The tables of infra. `shop.ts` adds each module's. */
export interface Tables {
  rate_limits: { key: string; count: number; resets_at: number };
  outbox: {
    id: string;
    kind: string;
    payload: string;
    attempts: number;
    /** When to try next. Claiming a message moves this on, so one whose process died comes due again. */
    due_at: number;
  };
  failed_messages: FailedMessageRow;
  order_messages: OrderMessageRow;
}

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'forecourt.sqlite');
}

interface Place {
  databaseUrl?: string;
  dataDir: string;
  isCommand?: boolean;
}

/** Only the driver in use is loaded. */
async function dialectFor({ databaseUrl, dataDir, isCommand = false }: Place, log: Logger): Promise<Dialect> {
  return databaseUrl
    ? (await import('./postgres.ts')).postgresDialect(databaseUrl, isCommand, log)
    : (await import('./sqlite.ts')).sqliteDialect(sqliteFile(dataDir), isCommand);
}

/** As after an install that ran no scripts, or a change to another major version of Node. */
const isUnbuilt = (message: string): boolean => /Could not locate the bindings file|NODE_MODULE_VERSION/.test(message);
const REBUILD = `SQLite is not built for Node ${process.versions.node}. Run \`npm rebuild better-sqlite3\`.`;

/** Opens the database and brings it up to this release. */
export async function openDatabase(place: Place, log: Logger): Promise<Db> {
  let db: Db | undefined;
  try {
    if (!place.databaseUrl) await requireAloneOnSqlite(sqliteFile(place.dataDir), isBehind);
    db = new Kysely<Tables>({ dialect: await dialectFor(place, log) });
    await migrate(db, log);
    return db;
  } catch (cause) {
    await db?.destroy();
    // A host that refuses at each of its addresses gives a code and no message.
    const { message, code } = cause as NodeJS.ErrnoException;
    const name = place.databaseUrl ? 'The database that DATABASE_URL names' : sqliteFile(place.dataDir);
    throw new Error(`${name} cannot be opened: ${isUnbuilt(message) ? REBUILD : message || code}`, { cause });
  }
}
