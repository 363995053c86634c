import * as v from 'valibot';
import { unixSeconds } from '../../../../domain/time/calendar.ts';
import { found, integer } from './protocol.ts';

export const listParams = v.strictObject({
  created: v.optional(v.strictObject({ gte: v.optional(integer), lt: v.optional(integer) }), {}),
  limit: v.optional(v.pipe(integer, v.minValue(1), v.maxValue(100)), '10'),
  starting_after: v.optional(v.string()),
});

/** The newest first. */
export function pageOf<Thing extends { id: string; createdAt?: number }>(
  url: string,
  things: Iterable<Thing>,
  { created: { gte = 0, lt = Infinity }, limit, starting_after }: v.InferOutput<typeof listParams>,
  present: (thing: Thing) => object,
): object {
  const createdOf = ({ createdAt = 0 }: Thing): number => unixSeconds(createdAt);
  const all = [...things].reverse().sort((a, b) => createdOf(b) - createdOf(a));
  const start = all.findIndex(({ id }) => id === starting_after) + 1;
  if (starting_after !== undefined) found(start, 'object', 400);
  const rest = all.slice(start).filter((thing) => createdOf(thing) >= gte && createdOf(thing) < lt);
  return { object: 'list', url, data: rest.slice(0, limit).map(present), has_more: rest.length > limit };
}
