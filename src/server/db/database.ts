import { join } from 'node:path';
import { Kysely } from 'kysely';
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

/** Opens the database and brings it up to this release. Only the driver in use is loaded. */
export async function openDatabase(settings: Pick<Settings, 'databaseUrl' | 'dataDir'>, log: Logger): Promise<Db> {
  const dialect = settings.databaseUrl
    ? (await import('./postgres.ts')).postgresDialect(settings.databaseUrl, log)
    : (await import('./sqlite.ts')).sqliteDialect(sqliteFile(settings.dataDir));
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}
