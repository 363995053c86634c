import { scryptSync } from 'node:crypto';
import { createHook } from 'node:async_hooks';
import { availableParallelism } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { verifyPassword } from '../../../src/server/infra/passwords.ts';

// A stored hash names its own cost, and this one's is next to nothing.
const CHEAP_HASH = `scrypt$16$1$1$$${scryptSync('right', '', 32, { N: 16, r: 1, p: 1 }).toString('base64url')}`;

const checkAtOnce = (count) => Array.from({ length: count }, () => verifyPassword('right', CHEAP_HASH));

test("100 logins at once all pass, and leave a core and half of Node's threads free", async () => {
  const inPool = new Set();
  let most = 0;
  const hook = createHook({
    init(id, type) {
      if (type === 'SCRYPTREQUEST') most = Math.max(most, inPool.add(id).size);
    },
    before: (id) => void inPool.delete(id),
  }).enable();
  onTestFinished(() => void hook.disable());

  expect(await Promise.all(checkAtOnce(100))).toEqual(Array(100).fill(true));
  expect(most).toBe(availableParallelism() > 2 ? 2 : 1);
});

test('past the end of the queue a login is told to come back, and can', async () => {
  const outcomes = await Promise.allSettled(checkAtOnce(200));
  expect(outcomes[127]).toEqual({ status: 'fulfilled', value: true });
  expect(outcomes[199]).toMatchObject({ reason: { status: 503, details: { retry_after: 5 } } });
  expect(await verifyPassword('right', CHEAP_HASH)).toBe(true);
});
