import { join } from 'node:path';
import { Kysely, type Dialect } from 'kysely';
import type { Logger } from 'pino';
import type { AccountTables } from '../accounts/tables.ts';
import type { CatalogTables } from '../catalog/tables.ts';
import type { FulfilmentTables } from '../fulfilment/tables.ts';
import type { LimitTables } from '../http/limits.ts';
import type { OrderTables } from '../orders/tables.ts';
import type { OutboxTables } from '../outbox/tables.ts';
import type { PaymentTables } from '../payments/tables.ts';
import type { PhotoTables } from '../photos/tables.ts';
import type { Settings } from '../settings.ts';
import type { StaffTables } from '../staff/tables.ts';
import { migrate } from './migrate.ts';

export type Tables = LimitTables &
  CatalogTables &
  OrderTables &
  PaymentTables &
  AccountTables &
  OutboxTables &
  FulfilmentTables &
  StaffTables &
  PhotoTables;

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'forecourt.sqlite');
}

type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Only the driver in use is loaded. */
async function dialectFor({ databaseUrl, dataDir }: Place, log: Logger): Promise<Dialect> {
  return databaseUrl
    ? (await import('./postgres.ts')).postgresDialect(databaseUrl, log)
    : (await import('./sqlite.ts')).sqliteDialect(sqliteFile(dataDir));
}

/** Opens the database and brings it up to this release. */
export async function openDatabase(place: Place, log: Logger): Promise<Db> {
  let db: Db | undefined;
  try {
    db = new Kysely<Tables>({ dialect: await dialectFor(place, log) });
    await migrate(db);
    return db;
  } catch (cause) {
    await db?.destroy();
    // A host that refuses at each of its addresses gives a code and no message.
    const { message, code } = cause as NodeJS.ErrnoException;
    const name = place.databaseUrl ? 'The database that DATABASE_URL names' : sqliteFile(place.dataDir);
    throw new Error(`${name} cannot be opened: ${message || code}`, { cause });
  }
}
