import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { packageFile } from '../../infra/package-files.ts';
import { SettingsError } from '../../infra/settings/env.ts';
import { addBackupCommands } from './backup.ts';
import { addChangesCommand } from './changes.ts';
import { addCheckCommand } from './check.ts';
import { addCodesCommand } from './codes.ts';
import { addExportCommand } from './export.ts';
import { addImportCommand } from './import.ts';
import { addMoveCommand } from './move-to-postgres.ts';
import { addPaymentsCommand } from './payments.ts';
import { addPrintersCommand } from './printers.ts';
import { addKeysCommand } from './keys.ts';
import { addReportCommand } from './report.ts';
import { addServeCommand } from './serve.ts';
import { addStaffCommand } from './staff.ts';

const EXIT_BAD_INPUT = 1;
const EXIT_BAD_CALL = 2;

export async function main(argv: string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
  const program = new Command('forecourt')
    .description('Online ordering for a restaurant and convenience-store chain.')
    .version(version)
    .showHelpAfterError('Add --help to see how the command is used.')
    .exitOverride();
  addServeCommand(program);
  addCheckCommand(program);
  addImportCommand(program);
  addExportCommand(program);
  addReportCommand(program);
  addChangesCommand(program);
  addCodesCommand(program);
  addStaffCommand(program);
  addPaymentsCommand(program);
  addKeysCommand(program);
  addPrintersCommand(program);
  addBackupCommands(program);
  addMoveCommand(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_CALL;
      return;
    }
    console.error(error instanceof Error ? error.message : error);
    if (process.env.LOG_LEVEL === 'debug') console.error(error);
    process.exitCode = error instanceof SettingsError ? EXIT_BAD_CALL : EXIT_BAD_INPUT;
  }
}
