import { listed, type ColumnMatcher } from './columns.ts';
import type { ImportOptions } from './job.ts';
import { BadFile, type Report } from './report.ts';
import type { TableRow } from './table.ts';
import { markDayFirst, putsDayFirst } from './values/dates.ts';
import { BadValue, isBlank, quoted, type Read, type Readers } from './values/reader.ts';

/** One row, read. A field whose column is there but blank is present in `values`, as undefined. */
export class Entry<Values> {
  readonly values = {} as Values;
  readonly columns = new Map<string, string>();
  isBad = false;

  constructor(
    readonly row: string,
    private readonly report: Report,
  ) {}

  refuse(field: string | undefined, message: string): undefined {
    this.isBad = true;
    this.report.refuse({ row: this.row, column: field && (this.columns.get(field) ?? field) }, message);
  }

  warn(topic: string, field?: string, message?: string): void {
    this.report.warn(topic, { row: this.row, column: field && this.columns.get(field) }, message);
  }

  /** Runs a reader, and turns its complaint into an error at this row and the field's column. */
  attempt<T>(field: string | undefined, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      return this.refuse(field, error.message);
    }
  }
}

export interface EntryRules<R extends Readers> {
  readers: R;
  matcher: ColumnMatcher;
  /** Headings that the caller reads by itself, so that they are not reported as unused. */
  readElsewhere?: string[];
  /** The fields that hold dates, whose order of day and month is settled for the whole file. */
  dates?: string[];
}

function describeColumns(table: TableRow[], { matcher, readElsewhere = [] }: EntryRules<Readers>, report: Report) {
  const all = new Set<string>();
  const unused = new Set<string>();
  const renamed = new Set<string>();
  for (const headings of new Set(table.map((row) => row.headings))) {
    matcher.match(headings).forEach((field, index) => {
      const heading = headings[index] ?? '';
      all.add(heading);
      if (!field && heading && !readElsewhere.includes(heading)) unused.add(heading);
      if (field && field !== heading.toLowerCase()) renamed.add(`${quoted(heading)} as ${field}`);
    });
  }
  if (table.length > 0) matcher.requireMapped(all);
  if (renamed.size > 0) report.note(`Read ${[...renamed].slice(0, 60).join(', ')}.`);
  if (unused.size > 0) report.note(`Columns not used: ${listed([...unused])}. Use --map field=Column to read one.`);
}

function readSetValues({ readers, matcher }: EntryRules<Readers>, set: Record<string, string>): [string, unknown][] {
  return Object.entries(set).map(([name, text]) => {
    const field = matcher.fieldNamed(name);
    try {
      return [field, readers[field]?.(text, () => undefined)];
    } catch (error) {
      throw error instanceof BadValue ? new BadFile(`--set ${name}: ${error.message}`) : error;
    }
  });
}

function settleDateOrder(table: TableRow[], { matcher, dates = [] }: EntryRules<Readers>, report: Report): void {
  const dateCells = table.flatMap(({ headings, cells }) =>
    matcher
      .match(headings)
      .flatMap((field, index) =>
        field && dates.includes(field) && typeof cells[index] === 'string' ? { cells, index } : [],
      ),
  );
  if (!putsDayFirst(dateCells.map(({ cells, index }) => String(cells[index])))) return;
  report.note('Dates were read day first, since some can be read no other way.');
  for (const { cells, index } of dateCells) cells[index] = markDayFirst(String(cells[index]));
}

/** Reads every cell with its field's reader. There is one entry for each row, bad ones included. */
export function readEntries<R extends Readers>(
  table: TableRow[],
  rules: EntryRules<R>,
  report: Report,
  options: ImportOptions,
): Entry<Read<R>>[] {
  describeColumns(table, rules, report);
  settleDateOrder(table, rules, report);
  const fixed = readSetValues(rules, options.set ?? {});
  return table.map(({ row, headings, cells, isRefused = false }) => {
    const entry = new Entry<Read<R>>(row, report);
    entry.isBad = isRefused;
    const values: Record<string, unknown> = entry.values;
    rules.matcher.match(headings).forEach((field, index) => {
      if (!field) return;
      const cell = cells[index];
      const earlier = values[field];
      entry.columns.set(field, headings[index] ?? field);
      const warn = (topic: string, message?: string) => entry.warn(topic, field, message);
      const value = isBlank(cell) ? earlier : entry.attempt(field, () => rules.readers[field]?.(cell, warn));
      if (earlier !== undefined && JSON.stringify(earlier) !== JSON.stringify(value)) {
        entry.refuse(field, `Two columns give ${field}, as ${quoted(earlier)} and ${quoted(cell)}.`);
      }
      // Text may be blank once its invisible characters are gone.
      values[field] = isBlank(value) ? undefined : value;
    });
    for (const [field, value] of fixed) values[field] ??= value;
    return entry;
  });
}
