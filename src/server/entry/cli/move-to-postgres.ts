import { resolve } from 'node:path';
import type { Command } from 'commander';
import { openDatabase, sqliteFile } from '../../infra/db/database.ts';
import { SettingsError } from '../../infra/settings/env.ts';
import { withShopData } from './with-shop-data.ts';

async function move(options: { data: string }) {
  if (!process.env.DATABASE_URL?.trim())
    throw new SettingsError('DATABASE_URL must name the PostgreSQL database to fill');
  const { openShopFile } = await import('../../infra/db/shop-file.ts');
  const { moveToPostgres } = await import('../../infra/db/move-to-postgres.ts');
  const dataDir = resolve(options.data);
  openShopFile(sqliteFile(dataDir)).close();

  const moved = await withShopData(options, async ({ db, log }) => {
    // Opening it brings it up to this release.
    await (await openDatabase({ dataDir }, log)).destroy();
    return moveToPostgres(sqliteFile(dataDir), db);
  });
  for (const [table, rows] of moved) if (rows > 0) console.log(`${table}: ${rows}`);
  console.log('The shop is in PostgreSQL. The embedded database is still there, and unused while DATABASE_URL is set.');
}

export function addMoveCommand(program: Command): void {
  program
    .command('move-to-postgres')
    .description('copy the whole embedded database into the empty one that DATABASE_URL names; stop the server first')
    .option('--data <dir>', 'folder of the embedded database', '.data')
    .action(move);
}
