import { Argument, type Command } from 'commander';
import type { ReportName } from '../../../domain/generated/office-api.ts';
import { periodOf } from '../../../domain/reports/period.ts';
import { REPORT_KINDS, REPORTS, viewOf } from '../../../domain/reports/reports.ts';
import { hasDemoOrders } from '../../modules/orders/placed.ts';
import { storesInScope, type Places } from '../../workflows/books/report-scope.ts';
import { completeBooks } from '../../workflows/books/tend-books.ts';
import { formatOption, parseDate, print } from './export.ts';
import { addValue, dataOption, withShopData } from './with-shop-data.ts';

interface Flags extends Places {
  from: string;
  to: string;
  by?: string;
  format: 'csv' | 'json';
  data: string;
}

/** The usual one first. */
function breakdownsOf(name: ReportName): string[] {
  const { views, inFull } = REPORTS[name];
  return [...new Set([...(inFull ? [inFull] : []), ...views.map(({ by }) => by)])];
}

const HELP = `
Days are business days, and money is in dollars. Each report can be by:
${REPORT_KINDS.map(({ name }) => `  ${name.padEnd(15)}${breakdownsOf(name).join(', ')}`).join('\n')}

Examples:
  forecourt report sales --from 2030-01-07 --to 2030-01-13
  forecourt report taxes --from 2030-01-01 --to 2030-03-31 --by state > taxes.csv`;

async function runReport(name: ReportName, flags: Flags, command: Command): Promise<void> {
  if (flags.to < flags.from) command.error('--to is before --from.');
  const breakdowns = breakdownsOf(name);
  if (flags.by !== undefined && !breakdowns.includes(flags.by)) {
    command.error(`--by can be ${breakdowns.join(', ')} for ${name}.`);
  }
  const { reportText } = await import('../export/report-text.ts');
  await withShopData(flags, async (services) => {
    const storeIds = await storesInScope(services, flags);
    await completeBooks(services);
    const query = {
      name,
      view: viewOf(name, flags.by ?? breakdowns[0]),
      period: periodOf(flags.from, flags.to),
      storeIds,
    };
    await print(reportText(services, query, flags.format));
    // On standard error, so that the output stays a table.
    if (await hasDemoOrders(services.db)) console.error("These figures include the demo's invented orders.");
  });
}

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description('write a report of sales, taxes, payments and more to standard output')
    .addArgument(new Argument('<what>', 'which report').choices(Object.keys(REPORTS)))
    .requiredOption('--from <date>', 'the first day', parseDate)
    .requiredOption('--to <date>', 'the last day', parseDate)
    .option('--store <id>', 'only this store; can be repeated', addValue)
    .option('--group <id>', "only this group's stores; can be repeated", addValue)
    .option('--by <rows>', 'what to have a row for; the first one listed below, if left out')
    .addOption(formatOption())
    .addOption(dataOption())
    .addHelpText('after', HELP)
    .action(runReport);
}
