import { sum } from '../sum.ts';

/** Some of a group's units, which each get the same number of cents. */
export interface Share<Group> {
  group: Group;
  count: number;
  cents: number;
}

/**
 * Shares cents among the units of groups, by each unit's weight, in whole cents that add up. The odd cents go to the
 * largest remainders, then to the heavier units, then to the earlier ones; a group that they run out in is split.
 */
export function shareAmong<Group extends { count: number }>(
  cents: number,
  groups: readonly Group[],
  weightOf: (group: Group) => number,
): Share<Group>[] {
  const whole = BigInt(sum(groups.map((group) => group.count * weightOf(group))) || 1);
  const floors = groups.map((group) => {
    const weight = weightOf(group);
    const exact = BigInt(cents) * BigInt(weight);
    return { group, weight, each: Number(exact / whole), remainder: Number(exact % whole), raised: 0 };
  });
  let odd = cents - sum(floors.map(({ group, each }) => group.count * each));
  for (const floor of floors.toSorted((a, b) => b.remainder - a.remainder || b.weight - a.weight)) {
    floor.raised = Math.min(odd, floor.group.count);
    odd -= floor.raised;
  }
  return floors
    .flatMap(({ group, each, raised }) => [
      { group, count: raised, cents: each + 1 },
      { group, count: group.count - raised, cents: each },
    ])
    .filter(({ count }) => count > 0);
}

/** The same for single units: a share for each weight. */
export function shareByWeight(cents: number, weights: readonly number[]): number[] {
  const units = weights.map((weight) => ({ count: 1, weight }));
  return shareAmong(cents, units, ({ weight }) => weight).map((share) => share.cents);
}
