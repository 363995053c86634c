import { afterEach, expect, test, vi } from 'vitest';
import { withTabLock } from '../../src/platform/tab-lock.ts';

afterEach(() => void vi.unstubAllGlobals());

/** Locks that fail with that error, after running the task if they are granted. */
function stubLocks({ isGranted, error }) {
  const request = vi.fn(async (_name, task) => {
    if (isGranted) await task();
    throw new DOMException('No lock.', error);
  });
  vi.stubGlobal('navigator', { locks: { request } });
  return request;
}

test('a task does not run again when its page is left while it holds the lock', async () => {
  const request = stubLocks({ isGranted: true, error: 'AbortError' });
  const task = vi.fn(async () => 'done');
  expect(await withTabLock('refresh', task)).toBe('done');
  await expect(request.mock.results[0].value).rejects.toThrow('No lock.');
  expect(task).toHaveBeenCalledOnce();
});

test('a task does not run at all when its page is left while it waits for the lock', async () => {
  stubLocks({ isGranted: false, error: 'AbortError' });
  const task = vi.fn(async () => 'done');
  await expect(withTabLock('refresh', task)).rejects.toThrow('No lock.');
  expect(task).not.toHaveBeenCalled();
});

test('a task runs without the lock where the browser refuses locks', async () => {
  stubLocks({ isGranted: false, error: 'SecurityError' });
  expect(await withTabLock('refresh', async () => 'done')).toBe('done');
});
