import { performance } from 'node:perf_hooks';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';

const IDLE_TURN_MS = 0.2;
const PAUSE_MS = 3;
const LOOK_MS = 10;
const BUSY_SHARE = 0.5;

/**
 * Between the slices of a long read. A request takes many turns, and would wait for a slice at each.
 * So where this turn had other work in it, the reader stays out of the next ones too.
 */
export async function giveWay(): Promise<void> {
  const start = performance.now();
  await nextTurn();
  if (performance.now() - start > IDLE_TURN_MS) await pause(PAUSE_MS);
}

async function isBusy(): Promise<boolean> {
  const before = performance.eventLoopUtilization();
  await pause(LOOK_MS);
  return performance.eventLoopUtilization(before).utilization > BUSY_SHARE;
}

/**
 * Works off a backlog for about so long, or until `takeBatch` says that none is left. Only the first batch is sure to
 * run: each further one waits for a moment at which the process has little else to do.
 */
export async function inSpareTime(forMs: number, takeBatch: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + forMs;
  while (await takeBatch()) {
    do {
      if (performance.now() >= deadline) return;
    } while (await isBusy());
  }
}
