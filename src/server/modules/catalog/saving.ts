import { isDeepStrictEqual } from 'node:util';
import type { SaveCounts } from './records.ts';

export function noChanges(): SaveCounts {
  return { added: 0, updated: 0, unchanged: 0, removed: 0 };
}

/** Compares two JSON texts, whatever the order of their keys. */
export function changeBetween(before: string | undefined, after: string): 'added' | 'updated' | 'unchanged' {
  if (before === undefined) return 'added';
  return before === after || isDeepStrictEqual(JSON.parse(before), JSON.parse(after)) ? 'unchanged' : 'updated';
}
