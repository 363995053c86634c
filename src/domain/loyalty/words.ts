import type { OrderLoyalty } from '../generated/order-api.ts';
import { countOf } from '../plural.ts';
import { allOf } from '../wording.ts';

/** `120 points and 2 Cold Brew Club stamps`, or nothing. */
export function describeEarnings({ points, stamps }: Pick<OrderLoyalty, 'points' | 'stamps'>): string {
  const parts = stamps.map((club) => countOf(club.stamps, `${club.name} stamp`));
  return allOf(points > 0 ? [countOf(points, 'point'), ...parts] : parts);
}
