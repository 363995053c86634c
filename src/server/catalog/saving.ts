import { isDeepStrictEqual } from 'node:util';
import type { SaveCounts } from './records.ts';

/** Keeps a statement well below either database's limit on parameters. */
const BATCH_ROWS = 500;

export function* inBatches<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) yield rows.slice(start, start + BATCH_ROWS);
}

export function noChanges(): SaveCounts {
  return { added: 0, updated: 0, unchanged: 0, removed: 0 };
}

/** Compares two JSON texts, whatever the order of their keys. */
export function changeBetween(before: string | undefined, after: string): 'added' | 'updated' | 'unchanged' {
  if (before === undefined) return 'added';
  return before === after || isDeepStrictEqual(JSON.parse(before), JSON.parse(after)) ? 'unchanged' : 'updated';
}
