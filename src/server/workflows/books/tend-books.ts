// Brings the pages that reports read up to date with the journal, and works off the backlog.
import { setTimeout as pause } from 'node:timers/promises';
import { SYSTEM } from '../../../domain/events/shop-events.ts';
import { inBatches } from '../../infra/db/batches.ts';
import { inSpareTime } from '../../infra/give-way.ts';
import type { Job } from '../../infra/jobs.ts';
import type { Services } from '../../infra/services.ts';
import { inUnitOfWork } from '../../infra/unit-of-work.ts';
import { hasBacklog } from '../../modules/reports/backlog.ts';
import { takeNotedSteps, writeSteps } from '../../modules/reports/funnel.ts';
import { hasUnsummed, sumEntries } from '../../modules/reports/pages.ts';
import { fillBooks } from './fill-books.ts';

/** Beside diners, a transaction is kept short. But each rewrites the chain's pages for the day, however few it sums. */
const SMALL_BATCH = 100;
const LARGE_BATCH = 2000;
const EVERY_MS = 2000;

async function writeNotedSteps(services: Services): Promise<void> {
  for (const noted of inBatches(takeNotedSteps(services), SMALL_BATCH)) {
    await inUnitOfWork(services, SYSTEM, (work) => writeSteps(work, noted));
  }
}

/** Afterwards the pages hold everything that had been entered before. */
export async function sumBooks(services: Services, batch = SMALL_BATCH): Promise<void> {
  await writeNotedSteps(services);
  let isBehind = await hasUnsummed(services.db);
  while (isBehind) isBehind = (await inUnitOfWork(services, SYSTEM, (work) => sumEntries(work, batch))) === batch;
}

/** Enters the whole backlog too. For a command, or a server that is not yet listening. */
export async function completeBooks(services: Services): Promise<void> {
  // What is left when nothing can be taken is in another process's hands.
  while (await hasBacklog(services.db)) if ((await fillBooks(services, LARGE_BATCH / 4)) === 0) await pause(20);
  await sumBooks(services, LARGE_BATCH);
}

export const tendBooks: Job = {
  name: 'tend-books',
  everyMs: EVERY_MS,
  async run(services) {
    await sumBooks(services);
    await inSpareTime(EVERY_MS / 2, async () => {
      if (!(await hasBacklog(services.db)) || (await fillBooks(services, SMALL_BATCH)) === 0) return false;
      // With those that have come meanwhile.
      await sumBooks(services, 2 * SMALL_BATCH);
      return true;
    });
  },
  finish: writeNotedSteps,
};
