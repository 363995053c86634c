// A shop's SQLite file, opened without being made or migrated.
import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Opens a file that is a shop's database, and says so if it is not. */
export function openShopFile(file: string, options: Sqlite.Options = {}): Sqlite.Database {
  if (!existsSync(file)) throw new Error(`There is no database at ${file}.`);
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(file, { fileMustExist: true, ...options });
    sqlite.prepare('select name from migrations, orders limit 1').get();
    return sqlite;
  } catch (cause) {
    sqlite?.close();
    throw new Error(`${file} is not a Forecourt database (${(cause as Error).message}).`, { cause });
  }
}

function getsLock(sqlite: Sqlite.Database, statements: string): boolean {
  try {
    sqlite.exec(statements);
    return true;
  } catch (error) {
    if (String((error as { code?: string }).code).startsWith('SQLITE_BUSY')) return false;
    throw error;
  }
}

/** Keeps all others out until it is closed. Says false where another has the file open, however idle. */
export const lockOut = (sqlite: Sqlite.Database): boolean =>
  getsLock(sqlite, 'pragma locking_mode = exclusive; begin exclusive');

/** Whether another holds the write lock at this moment. */
export function isBeingWritten(sqlite: Sqlite.Database): boolean {
  const usual = Number(sqlite.pragma('busy_timeout', { simple: true }));
  const isFree = getsLock(sqlite, 'pragma busy_timeout = 0; begin immediate; rollback');
  sqlite.pragma(`busy_timeout = ${usual}`);
  return !isFree;
}
