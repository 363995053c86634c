import { resolve } from 'node:path';
import { Option } from 'commander';
import { destination, pino } from 'pino';
import { closeServices, openServices, type Services } from '../services.ts';
import { readSettings } from '../settings.ts';

/** Input that a command cannot use: its message is printed, and the exit status is 1. */
export class BadInput extends Error {
  override readonly name = 'BadInput';
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'folder of the embedded database; unused when DATABASE_URL is set').default(
    '.data',
  );
}

/** Opens the shop's database for one command. Logs go to standard error, since output may be an export. */
export async function withShopData<Result>(
  options: { data: string },
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings(process.env, { dataDir: resolve(options.data) });
  const services = await openServices(settings, pino({ level: 'warn' }, destination(2)));
  try {
    return await work(services);
  } finally {
    await closeServices(services);
  }
}
