import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

function flush(path: string) {
  const handle = openSync(path, 'r');
  fsyncSync(handle);
  closeSync(handle);
}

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

/** Copies one moment of a database, while others write to it. The copy appears whole or not at all. */
function copyDatabase(source: string, target: string) {
  const sqlite = openShopFile(source);
  const unfinished = `${target}.${process.pid}.part`;
  try {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    closeSync(openSync(unfinished, 'w', 0o600));
    sqlite.prepare('vacuum into ?').run(unfinished);
    flush(unfinished);
    renameSync(unfinished, target);
    if (process.platform !== 'win32') flush(dirname(target));
  } finally {
    sqlite.close();
    rmSync(unfinished, { force: true });
  }
}

export function backUp(database: string, file: string): void {
  // An earlier backup is replaced; a live database or somebody's other file is not.
  if (existsSync(file) && statSync(file).size > 0) {
    const existing = openShopFile(file);
    const isLive = existing.pragma('journal_mode', { simple: true }) === 'wal';
    existing.close();
    if (isLive) throw new Error(`${file} is a shop's own database, not a backup. Choose another name.`);
  }
  copyDatabase(database, file);
}

export function restore(file: string, database: string): void {
  const inTheWay = [database, `${database}-wal`].find((path) => existsSync(path));
  if (inTheWay) throw new Error(`${inTheWay} exists. Restore into a new --data folder, or move this one aside first.`);
  copyDatabase(file, database);
}
