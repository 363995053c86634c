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

/** Keeps all others out until it is closed. Says false where another has the file open, however idle. */
export function lockOut(sqlite: Sqlite.Database): boolean {
  try {
    sqlite.exec('pragma locking_mode = exclusive; begin exclusive');
    return true;
  } catch (error) {
    if (String((error as { code?: string }).code).startsWith('SQLITE_BUSY')) return false;
    throw error;
  }
}
