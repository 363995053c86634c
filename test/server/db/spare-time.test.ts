import { performance } from 'node:perf_hooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inSpareTime } from '../../../src/server/infra/give-way.ts';

test.each([
  ['an idle process works off a backlog', 0, Infinity, 3],
  ['a busy one takes one batch a run', 1, 50, 1],
])('%s', async (_, utilization, forMs, expected) => {
  const look = vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ idle: 0, active: 0, utilization });
  onTestFinished(() => look.mockRestore());
  let batches = 0;
  await inSpareTime(forMs, async () => ++batches < 3);
  expect(batches).toBe(expected);
});
