import { AsyncLocalStorage } from 'node:async_hooks';

const current = new AsyncLocalStorage<{ isOpen: boolean }>();
let openCount = 0;

/** Runs the body of a transaction, during which the shared database refuses it. */
export async function guarded<Result>(body: () => Promise<Result>): Promise<Result> {
  const transaction = { isOpen: true };
  openCount++;
  try {
    return await current.run(transaction, body);
  } finally {
    transaction.isOpen = false;
    // While it is on, every promise in the process pays for it.
    if (--openCount === 0) current.disable();
  }
}

/** Such a query would wait for its own transaction on SQLite, and would not see its writes on PostgreSQL. */
export function refuseInsideTransaction(): void {
  if (!current.getStore()?.isOpen) return;
  throw new Error('The shared database was queried inside a unit of work. Use `work.db`, or read before it starts.');
}
