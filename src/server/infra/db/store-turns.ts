import pLimit, { type LimitFunction } from 'p-limit';
import { unavailable } from '../unavailable.ts';
import type { Db } from './database.ts';
import { isPostgres } from './dialect.ts';
import { refuseInsideTransaction } from './transaction-guard.ts';

/** One holds the store's rows, and the next is ready for them. */
const AT_ONCE = 2;
const WAIT_TIMEOUT_MS = 15_000;

const queues = new Map<string, { limit: LimitFunction; length: number }>();

/**
 * On PostgreSQL, a transaction that waits for a row keeps its connection. So a store's transactions queue here, before
 * they take one, and a store whose rows are locked leaves the rest of the pool to the others.
 */
export async function inStoreTurn<Result>(db: Db, storeId: string, transact: () => Promise<Result>): Promise<Result> {
  if (!isPostgres(db)) return transact();
  refuseInsideTransaction();
  const queue = queues.get(storeId) ?? { limit: pLimit(AT_ONCE), length: 0 };
  queues.set(storeId, queue);
  queue.length++;
  const deadline = performance.now() + WAIT_TIMEOUT_MS;
  try {
    return await queue.limit(() => (performance.now() < deadline ? transact() : Promise.reject(unavailable())));
  } finally {
    if (--queue.length === 0) queues.delete(storeId);
  }
}
