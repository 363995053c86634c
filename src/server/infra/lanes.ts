import { setImmediate as nextTurn } from 'node:timers/promises';

/** Room for so many tasks at once. One that is stuck gives up its lane, and goes on beside them. */
export interface Lanes {
  /** Waits for a free lane, and answers how many there are. */
  free(): Promise<number>;
  /** The task must not reject. */
  fill(task: Promise<void>): void;
  /** Waits for every task, stuck ones too. */
  drained(): Promise<unknown>;
}

export function createLanes(count: number, stuckAfterMs: number): Lanes {
  const running = new Set<Promise<void>>();
  const inLane = new Set<Promise<void>>();
  const waiting: (() => void)[] = [];

  function leaveLane(task: Promise<void>): void {
    if (inLane.delete(task)) for (const wake of waiting.splice(0)) wake();
  }

  return {
    async free() {
      while (inLane.size >= count) {
        await new Promise<void>((wake) => waiting.push(wake));
        // Tasks that end together are replaced together.
        await nextTurn();
      }
      return count - inLane.size;
    },
    fill(task) {
      running.add(task);
      inLane.add(task);
      const stuck = setTimeout(leaveLane, stuckAfterMs, task);
      void task.then(() => {
        clearTimeout(stuck);
        running.delete(task);
        leaveLane(task);
      });
    },
    drained: () => Promise.all(running),
  };
}
