import { stringify } from 'csv-stringify/sync';
import { guardCell } from '../import/files/formulas.ts';

export type Records<Item> = Iterable<Item> | AsyncIterable<Item>;

/** How records are laid out in a spreadsheet. */
export interface Layout<Item> {
  columns: string[];
  rowsOf(record: Item): Record<string, unknown>[];
}

const isPlainWord = (value: unknown) =>
  Number.isInteger(value) ||
  (typeof value === 'string' && /^\w[\w ./-]*$|^\/[\w./-]+$/.test(value) && !/^(none|null|nan|n\/a)$/i.test(value));

/** In a spelling that the importers read back to the same value. */
function cellOf(value: unknown, column: string): string {
  if (value === undefined) return '';
  if (typeof value === 'string') return guardCell(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return column.endsWith('percent') ? `${value}%` : String(value);
  if (Array.isArray(value) && value.every(isPlainWord)) return value.join('; ') || 'none';
  return JSON.stringify(value);
}

/** Where a spreadsheet parts cells by semicolons or tabs, quotes keep what follows one from opening a cell. */
const line = (cells: string[]) => stringify([cells], { quoted_match: /[;\t\r|]/ });

export async function* csvText<Item>(records: Records<Item>, layout: Layout<Item>): AsyncGenerator<string> {
  yield line(layout.columns);
  for await (const record of records) {
    for (const row of layout.rowsOf(record)) yield line(layout.columns.map((column) => cellOf(row[column], column)));
  }
}

/** An array with a record on each line. */
export async function* jsonText<Item>(records: Records<Item>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const record of records) {
    yield `${separator}\n  ${JSON.stringify(record)}`;
    separator = ',';
  }
  yield separator ? '\n]\n' : ']\n';
}
