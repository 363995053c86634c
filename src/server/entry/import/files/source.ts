import { LIMITS } from '../limits.ts';
import { BadFile } from '../report.ts';

export interface SheetRow {
  /** As a spreadsheet or an editor numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  name?: string;
  /** Empty rows are left out. */
  rows: SheetRow[];
}

/** A file's content, whatever its format was. */
export type Source = { json: unknown } | { sheets: Sheet[] };

export function requireSize(size: { rows?: number; columns?: number; cells?: number }): void {
  for (const unit of ['rows', 'columns', 'cells'] as const) {
    if ((size[unit] ?? 0) > LIMITS[unit])
      throw new BadFile(`The file has more than the limit of ${LIMITS[unit]} ${unit}.`);
  }
}
