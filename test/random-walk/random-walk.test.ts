import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from './actions.ts';
import { FATES } from './browser.ts';
import { PAST_FAILURES } from './past-failures.ts';
import { prepareWalks } from './take-walk.ts';

const { DEEP, WALK_SEED, WALK_PATH, WALKS } = process.env;
const numRuns = Number(WALKS ?? (DEEP ? 1000 : 40));

const weighted = (choices: [string, number][]) =>
  fc.constantFrom(...choices.flatMap(([choice, weight]) => Array<string>(weight).fill(choice)));

const fates = fc.array(weighted(FATES.map((fate) => [fate, fate === 'arrives' ? 4 : 1])), { maxLength: 4 });

const step = fc.record(
  {
    action: weighted(Object.entries(ACTIONS).map(([name, [weight]]) => [name, weight])),
    tab: fc.constantFrom('A' as const, 'B' as const),
    onTheWay: fates,
    requests: fates,
    rests: fc.nat(3).map((value) => value === 3),
  },
  { noNullPrototype: true },
);

const takeWalk = await prepareWalks();

test.for(Object.keys(PAST_FAILURES))('%s', async (name) => {
  await expect(takeWalk(PAST_FAILURES[name])).resolves.toBeDefined();
});

test('whatever a diner does in two tabs on a bad network, every invariant holds', { timeout: 3_600_000 }, async () => {
  const seen = { steps: 0, carts: 0, payments: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 24, size: 'max' }), async (steps) => {
      const { carts } = (await takeWalk(steps)).record;
      seen.steps += steps.length;
      seen.carts += carts.size;
      for (const { agreed } of carts.values()) seen.payments += agreed.length;
    }),
    {
      seed: Number(WALK_SEED ?? 1),
      numRuns: WALK_PATH ? 1 : numRuns,
      path: WALK_PATH,
      endOnFailure: Boolean(WALK_PATH),
      includeErrorInReport: true,
    },
  );
  console.info(`${seen.steps} steps, ${seen.carts} carts, ${seen.payments} presses of Place Order`);
  // An action that cannot be done is passed over, so a walk that got nowhere would break no rule.
  if (!WALK_PATH) expect(seen.payments).toBeGreaterThan(numRuns / 2);
});
