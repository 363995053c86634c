import { resolve } from 'node:path';
import type { Command } from 'commander';
import { openDatabase, sqliteFile } from '../../infra/db/database.ts';
import { SettingsError } from '../../infra/settings/env.ts';
import { dataOption, withShopData } from './with-shop-data.ts';

type Options = { data: string };

function embeddedFile({ data }: Options, instead: string): string {
  if (!process.env.DATABASE_URL?.trim()) return sqliteFile(resolve(data));
  throw new SettingsError(`DATABASE_URL is set, and this command is for the embedded database. Use ${instead}.`);
}

async function move(options: Options) {
  if (!process.env.DATABASE_URL?.trim())
    throw new SettingsError('DATABASE_URL must name the PostgreSQL database to fill');
  const { openShopFile } = await import('../../infra/db/backup.ts');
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

export function addDatabaseCommands(program: Command): void {
  program
    .command('backup')
    .description('write a consistent copy of the embedded database, also while the server runs')
    .argument('<file>', 'where the copy goes; an earlier backup there is replaced')
    .addOption(dataOption())
    .action(async (file: string, options: Options) => {
      (await import('../../infra/db/backup.ts')).backUp(embeddedFile(options, 'pg_dump'), resolve(file));
      console.log(`Backed up to ${file}.`);
    });

  program
    .command('restore')
    .description('make a new data folder from a backup')
    .argument('<file>', 'a file that `forecourt backup` wrote')
    .addOption(dataOption())
    .action(async (file: string, options: Options) => {
      (await import('../../infra/db/backup.ts')).restore(resolve(file), embeddedFile(options, 'pg_restore'));
      console.log(`Restored to ${options.data}.`);
    });

  program
    .command('move-to-postgres')
    .description('copy the whole embedded database into the empty one that DATABASE_URL names; stop the server first')
    .option('--data <dir>', 'folder of the embedded database', '.data')
    .action(move);
}
