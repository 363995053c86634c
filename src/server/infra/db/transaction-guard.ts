// A query on the shared database, made inside a transaction, would wait for that transaction on SQLite, and would not
// see its writes on PostgreSQL. So it is refused.
import { AsyncLocalStorage } from 'node:async_hooks';

/** Before Node 24, every promise in the process pays for as long as any transaction is followed. */
const IS_DEAR_TO_FOLLOW = Number.parseInt(process.versions.node) < 24;

const current = new AsyncLocalStorage<{ isOpen: boolean }>();
let openCount = 0;
let unfollowedCount = 0;
let isAlone = false;

/** Runs the body of a transaction, during which the shared database refuses it. */
export async function guarded<Result>(body: () => Promise<Result>): Promise<Result> {
  const transaction = { isOpen: true };
  openCount++;
  try {
    return await current.run(transaction, body);
  } finally {
    transaction.isOpen = false;
    if (--openCount === 0) current.disable();
  }
}

/**
 * The same, for what every order runs, which waits for nothing but the database. Where following it is dear, the built
 * server does not: SQLite then knows a stray query by `runAlone`, and PostgreSQL, which cannot hang on one, lets it pass.
 */
export async function guardedLightly<Result>(body: () => Promise<Result>): Promise<Result> {
  if (!(IS_DEAR_TO_FOLLOW && import.meta.env?.PROD)) return guarded(body);
  unfollowedCount++;
  try {
    return await body();
  } finally {
    unfollowedCount--;
  }
}

/** For SQLite's writers, at the start of a turn of the event loop. Until they wait for something, all that runs is theirs. */
export async function runAlone(writers: () => Promise<void>): Promise<void> {
  isAlone = true;
  process.nextTick(() => (isAlone = false));
  try {
    await writers();
  } finally {
    isAlone = false;
  }
}

export function refuseInsideTransaction(): void {
  if (!current.getStore()?.isOpen && !(isAlone && unfollowedCount > 0)) return;
  throw new Error('The shared database was queried inside a unit of work. Use `work.db`, or read before it starts.');
}
