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
