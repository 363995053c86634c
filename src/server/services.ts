import type { Logger } from 'pino';
import { createLocalBus, type Bus } from './db/bus.ts';
import { openDatabase, type Db } from './db/database.ts';
import { createLimits, type Limits } from './http/limits.ts';
import { createLog } from './log.ts';
import type { Settings } from './settings.ts';

/** What one running shop's code shares. */
export interface Services {
  db: Db;
  settings: Settings;
  bus: Bus;
  log: Logger;
  limits: Limits;
}

export async function openServices(settings: Settings, log = createLog(settings.logLevel)): Promise<Services> {
  const db = await openDatabase(settings, log);
  const bus = settings.databaseUrl
    ? await (await import('./db/postgres-bus.ts')).openPostgresBus(settings.databaseUrl, log)
    : createLocalBus(log);
  return { db, settings, bus, log, limits: createLimits(db, settings) };
}

export async function closeServices({ bus, db }: Services): Promise<void> {
  await bus.close();
  await db.destroy();
}

/** A subject's own state, such as a cache: made on first use, once for each shop. */
export function perShop<State>(create: (services: Services) => State): (services: Services) => State {
  const states = new WeakMap<Services, State>();
  return (services) => {
    if (!states.has(services)) states.set(services, create(services));
    return states.get(services) as State;
  };
}
