// What the workbook library leaves undone: it fills a sheet out to its farthest cell however far that is, reads an
// error such as #REF! as a blank, and reads a cell that shows 7% as 0.07.
import { BadFile } from '../report.ts';
import { requireSize } from './source.ts';

const LAST_ROW = 1_048_576;
const BUILT_IN_PERCENTS = ['9', '10'];

const ROW_OR_CELL = /<(?:\w{1,9}:)?(row|c)(\s[^<>]*)>/g;
const CELL_WITH_VALUE = /(<(?:\w{1,9}:)?c)(\s[^<>]*)(>(?:<f[^<>]*>(?:[^<]*<\/f>)?)?<(?:\w{1,9}:)?v>)([^<]*)/g;

const attribute = (name: string) => {
  const pattern = new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`);
  return (tag: string) => pattern.exec(tag)?.[1];
};
const [address, style, type] = [attribute('r'), attribute('s'), attribute('t')];
const [formatId, formatCode] = [attribute('numFmtId'), attribute('formatCode')];

const columnNumber = (letters: string) => [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

export function requireSheetSizes(sheets: string[]): void {
  let cells = 0;
  for (const xml of sheets) {
    let [rows, columns, filledRows] = [0, 1, 0];
    for (const [, name, tag = ''] of xml.matchAll(ROW_OR_CELL)) {
      const [, letters = '', row] = /^([A-Z]{0,3})(\d+)$/.exec(address(tag) ?? '1') ?? [];
      if (!(Number(row) <= LAST_ROW)) throw new BadFile('The workbook is damaged: a cell lies outside the sheet.');
      rows = Math.max(rows, Number(row));
      if (name === 'row' || tag.endsWith('/')) continue;
      columns = Math.max(columns, columnNumber(letters));
      filledRows = Math.max(filledRows, Number(row));
    }
    cells += Math.max(rows, filledRows * columns);
    requireSize({ columns, cells });
  }
}

/** The numbers of the cell styles that show a percentage. */
export function percentStyles(styles: string): Set<string | undefined> {
  const custom = (styles.match(/<(?:\w{1,9}:)?numFmt\s[^<>]*>/g) ?? []).filter((tag) =>
    /[0#] ?%/.test(formatCode(tag) ?? ''),
  );
  const formats = new Set([...BUILT_IN_PERCENTS, ...custom.map(formatId)]);
  const cellStyles = styles.slice(styles.indexOf('cellXfs')).match(/<(?:\w{1,9}:)?xf\b[^<>]*>/g) ?? [];
  return new Set(cellStyles.flatMap((tag, index) => (formats.has(formatId(tag)) ? String(index) : [])));
}

/** Turns errors and percentages into the text that the spreadsheet shows. */
export function showAsDisplayed(xml: string, percents: Set<string | undefined>): string {
  return xml.replace(CELL_WITH_VALUE, (cell, start: string, tag: string, middle: string, value: string) => {
    const kind = type(tag) ?? 'n';
    const isPercent = kind === 'n' && value !== '' && percents.has(style(tag));
    if (!isPercent && kind !== 'e') return cell;
    const shown = isPercent ? `${Number((Number(value) * 100).toPrecision(12))}%` : value;
    return `${start} r="${address(tag)}" t="str"${middle}${shown}`;
  });
}
