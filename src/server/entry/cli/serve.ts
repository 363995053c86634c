import { InvalidArgumentError, type Command } from 'commander';
import { dataOption } from './with-shop-data.ts';

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(text);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the site and its APIs on one port')
    .option('--port <port>', 'port to listen on; 0 takes any free one', parsePort, 3000)
    .option('--host <host>', 'address to listen on', '127.0.0.1')
    .option(
      '--sandbox',
      'add test cards, the chart viewer, and stand-ins for mail, texts, couriers, a till and a printer',
    )
    .option('--demo', 'as --sandbox, and fill an empty database with the demo chain')
    .addOption(dataOption())
    .addHelpText('after', '\nSettings come from the environment; docs/settings.md lists them.')
    .action(async (flags) => (await import('./run-server.ts')).runServer(flags));
}
