import { CsvError, parse, type Options } from 'csv-parse/sync';
import { LIMITS } from '../limits.ts';
import { BadFile } from '../report.ts';
import { unguardCell } from './formulas.ts';
import { requireSize, type Sheet, type SheetRow } from './source.ts';

const DELIMITERS = [',', '\t', ';', '|'];
const SAMPLE_CHARACTERS = 200_000;
const SAMPLE_ROWS = 60;

const LENIENT: Options = {
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  skip_empty_lines: true,
};

/** How well a delimiter explains the first rows: many of them, parted into the same number of cells. */
function delimiterScore(sample: string, delimiter: string): number {
  const rows = parse(sample, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
  const rowsOfWidth = new Map<number, number>();
  for (const { length } of rows) if (length > 1) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
  return Math.max(0, ...[...rowsOfWidth].map(([width, count]) => count * Math.log2(width)));
}

function delimiterOf(text: string): string {
  const stated = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (stated) return stated;
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const scores = DELIMITERS.map((delimiter) => (sample.includes(delimiter) ? delimiterScore(sample, delimiter) : 0));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** A spreadsheet may save a million empty rows under its table. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\n '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** Refuses a huge file before the slow work of parsing it. Half of the marks may be within cells. */
function requireCountWithinLimit(text: string, mark: string, unit: 'rows' | 'cells'): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0 && count <= 2 * LIMITS[unit]; at = text.indexOf(mark, at + 1)) count++;
  requireSize({ [unit]: count / 2 });
}

type KeepRow = (record: string[], number: number) => void;

function parseRows(text: string, delimiter: string, keep: KeepRow): void {
  let [records, number] = [0, 0];
  function on_record(record: string[], { empty_lines }: { empty_lines: number }): null {
    number = ++records + empty_lines;
    keep(record, number);
    return null;
  }
  try {
    parse(text, { ...LENIENT, delimiter, max_record_size: LIMITS.rowCharacters, on_record });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isLong = error.code === 'CSV_MAX_RECORD_SIZE';
    const orLong = isLong ? `is longer than the limit of ${LIMITS.rowCharacters} characters, or ` : '';
    throw new BadFile(`Row ${number + 1} ${orLong}opens a quote that never closes.`);
  }
}

export function readDelimited(whole: string): Sheet {
  const text = withoutEmptyEnd(whole);
  requireCountWithinLimit(text, '\n', 'rows');
  const delimiter = delimiterOf(text);
  requireCountWithinLimit(text, delimiter, 'cells');
  const rows: SheetRow[] = [];
  let cellCount = 0;
  parseRows(text, delimiter, (record, number) => {
    const cells = record.map((cell) => unguardCell(cell.trim()));
    if (cells.some(Boolean)) rows.push({ number, cells });
    cellCount += cells.length;
    requireSize({ rows: rows.length - 1, columns: cells.findLastIndex(Boolean) + 1, cells: cellCount });
  });
  return { rows };
}
