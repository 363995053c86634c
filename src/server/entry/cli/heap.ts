import { createHook } from 'node:async_hooks';
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const YOUNG_BYTES = 8 * 2 ** 20;

function capYoungGeneration() {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;
  setFlagsFromString(`--semi-space-growth-factor=${young < YOUNG_BYTES * 0.9 ? 2 : 1}`);
}

/**
 * On a machine with memory to spare, V8 keeps several times more garbage than a request server needs to. Its size
 * limits can be given only on Node's command line, but its rates of growth can be changed from within. An operator's
 * own `--max-semi-space-size` turns this off.
 */
export function keepHeapSmall(): void {
  if (/semi.space/.test(`${process.execArgv.join()} ${process.env.NODE_OPTIONS}`)) return;
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
  new PerformanceObserver(capYoungGeneration).observe({ entryTypes: ['gc'] });
}

const pinned: object[] = [];

/**
 * A full collection that finds no `process.nextTick` entry alive discards their hidden class, and V8 then builds every
 * later one the slow way. Each request makes several, so one is kept for good.
 */
export function keepTicksFast(): void {
  const hook = createHook({ init: (_id, _type, _trigger, entry) => pinned.push(entry) }).enable();
  process.nextTick(() => undefined);
  hook.disable();
}
