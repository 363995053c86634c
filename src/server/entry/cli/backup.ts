import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { backUp, backUpInto, type Copier } from '../../infra/db/backup/backups.ts';
import { sqliteFile } from '../../infra/db/database.ts';
import { dataOption } from './with-shop-data.ts';

interface BackupFlags {
  data: string;
  into?: string;
  keep?: number;
}

function parseKeep(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 1 or more.');
  return Number(text);
}

/** An interrupted run clears its unfinished file away, and fails. */
function stopOnSignals(): AbortSignal {
  const stopping = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'])
    process.once(signal, () => stopping.abort(new Error(`It was interrupted by ${signal}.`)));
  return stopping.signal;
}

/** No other setting is read, so that a mistake in one cannot stop the backups. */
async function copierFor({ data }: BackupFlags, stop: AbortSignal): Promise<Copier> {
  const url = process.env.DATABASE_URL?.trim();
  return url
    ? (await import('../../infra/db/backup/postgres-copier.ts')).postgresCopier(url, stop)
    : (await import('../../infra/db/backup/sqlite-copier.ts')).sqliteCopier(sqliteFile(resolve(data)), stop);
}

const failAs = (subject: string) => (cause: NodeJS.ErrnoException) => {
  throw new Error(`${subject} failed: ${cause.message || cause.code}`, { cause });
};

async function runBackup(file: string | undefined, flags: BackupFlags, command: Command): Promise<void> {
  const { into, keep } = flags;
  if (file && into) command.error('Give a file or --into, not both.');
  if (keep && !into) command.error('--keep needs --into.');
  const target = file || into || command.error('Give a file, or a folder with --into.');
  const stop = stopOnSignals();
  const copier = await copierFor(flags, stop);
  if (file) {
    await backUp(copier, resolve(target), stop).catch(failAs('The backup'));
    return console.log(`Backed up to ${file}.`);
  }
  const { added, removed } = await backUpInto(copier, { folder: resolve(target), keep }, stop).catch(
    failAs('The backup'),
  );
  console.log(`Backed up to ${added}.`);
  for (const old of removed) console.log(`Removed ${old}.`);
}

async function runRestore(file: string, flags: BackupFlags): Promise<void> {
  const copier = await copierFor(flags, stopOnSignals());
  await copier.restore(resolve(file)).catch(failAs('The restore'));
  console.log(`Restored to ${process.env.DATABASE_URL?.trim() ? 'the database that DATABASE_URL names' : flags.data}.`);
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write a consistent, checked copy of the database, also while the server runs')
    .argument('[file]', 'where the copy goes; an earlier backup there is replaced')
    .option('--into <dir>', 'add a dated copy to this folder instead')
    .option('--keep <count>', 'then remove all but so many dated copies there', parseKeep)
    .addOption(dataOption())
    .action(runBackup);

  program
    .command('restore')
    .description('fill a new data folder, or the empty database that DATABASE_URL names, from a backup')
    .argument('<file>', 'a file that `forecourt backup` wrote')
    .addOption(dataOption())
    .action(runRestore);
}
