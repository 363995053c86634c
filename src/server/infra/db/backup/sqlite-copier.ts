import { existsSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { openShopFile } from '../shop-file.ts';
import type { Copier } from './backups.ts';
import { flushWhile, writeWhole } from './whole-file.ts';

function withShopFile<Result>(file: string, read: (sqlite: Sqlite.Database) => Result): Result {
  const sqlite = openShopFile(file);
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

function copy(source: string, target: string): void {
  withShopFile(source, (sqlite) => sqlite.prepare('vacuum into ?').run(target));
}

function requireSound(file: string): void {
  const verdict = withShopFile(file, (sqlite) => sqlite.pragma('quick_check(1)', { simple: true }));
  if (verdict !== 'ok') throw new Error(`The copy is damaged: ${String(verdict)}`);
}

export function sqliteCopier(database: string, stop: AbortSignal): Copier {
  return {
    extension: 'sqlite',
    copyTo: (file) => flushWhile(file, () => copy(database, file)),
    requireSound,
    requireBackup(file) {
      const isLive = withShopFile(file, (sqlite) => sqlite.pragma('journal_mode', { simple: true })) === 'wal';
      if (isLive) throw new Error(`${file} is a shop's own database, not a backup. Choose another name.`);
    },
    async restore(file) {
      const inTheWay = [database, `${database}-wal`].find((path) => existsSync(path));
      if (inTheWay)
        throw new Error(`${inTheWay} exists. Restore into a new --data folder, or move this one aside first.`);
      openShopFile(file).close();
      await writeWhole(database, stop, (unfinished) => {
        copy(file, unfinished);
        requireSound(unfinished);
      });
    },
  };
}
