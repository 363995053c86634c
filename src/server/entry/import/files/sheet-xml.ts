// What the workbook library leaves undone: it fills a sheet out to its farthest cell however far that is, reads an
// error such as #REF! as a blank, and reads a cell that shows 7% as 0.07.
import { posix } from 'node:path';
import { Parser } from 'saxen';
import { BadFile } from '../report.ts';
import { requireSize } from './source.ts';

const LAST_ROW = 1_048_576;
const BUILT_IN_PERCENTS = ['9', '10'];

type Attributes = Record<string, string | undefined>;
type StyleNumbers = Set<string | undefined>;

/** An error or a percentage, as the spreadsheet shows it. Rows and columns count from 1. */
export interface DisplayedCell {
  row: number;
  column: number;
  text: string;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The attributes of each element with this name, directly inside an element named `parent`. */
function childrenOf(xml: Buffer | undefined, parent: string, child: string): Attributes[] {
  const found: Attributes[] = [];
  const path: string[] = [];
  const parser = new Parser()
    .on('openTag', (name, attributes, decode) => {
      if (path.at(-1) === parent && withoutPrefix(name) === child) {
        const pairs = Object.entries(attributes()).map(([key, value]) => [withoutPrefix(key), decode(value)]);
        found.push(Object.fromEntries(pairs));
      }
      path.push(withoutPrefix(name));
    })
    .on('closeTag', () => path.pop());
  if (xml) parser.parse(xml.toString());
  return found;
}

function percentStyles(styles: Buffer | undefined): StyleNumbers {
  const custom = childrenOf(styles, 'numFmts', 'numFmt').filter(({ formatCode = '' }) => /[0#] ?%/.test(formatCode));
  const formats = new Set([...BUILT_IN_PERCENTS, ...custom.map(({ numFmtId }) => numFmtId)]);
  const cellStyles = childrenOf(styles, 'cellXfs', 'xf');
  return new Set(cellStyles.flatMap(({ numFmtId }, index) => (formats.has(numFmtId) ? String(index) : [])));
}

/** `C12` is a cell's address, and `12` a row's. */
function parseAddress(address: string): { row: number; column: number } {
  const [, letters = '', row] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
  if (!(Number(row) <= LAST_ROW)) throw new BadFile('The workbook is damaged: a cell lies outside the sheet.');
  return { row: Number(row), column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) };
}

/** `size` is the number of cells that the library would make of the sheet. */
function scanSheet(xml: Buffer, percents: StyleNumbers): { size: number; displayed: DisplayedCell[] } {
  const displayed: DisplayedCell[] = [];
  let [lastRow, filledRows, filledColumns] = [0, 0, 1];
  let at = { row: 0, column: 0 };
  let cell: Attributes = {};
  let element = '';
  new Parser()
    .on('openTag', (name, attributes) => {
      element = withoutPrefix(name);
      if (element === 'row' || element === 'c') {
        cell = attributes();
        at = parseAddress(cell.r ?? '1');
        lastRow = Math.max(lastRow, at.row);
      } else if (element === 'v' || element === 'is') {
        [filledRows, filledColumns] = [Math.max(filledRows, at.row), Math.max(filledColumns, at.column)];
      }
    })
    .on('closeTag', () => (element = ''))
    .on('text', (value) => {
      if (element !== 'v') return;
      const { t: type = 'n', s: style } = cell;
      if (type === 'e') displayed.push({ ...at, text: value });
      if (type === 'n' && percents.has(style))
        displayed.push({ ...at, text: `${Number((Number(value) * 100).toPrecision(12))}%` });
    })
    .parse(xml.toString());
  requireSize({ columns: filledColumns });
  return { size: Math.max(lastRow, filledRows * filledColumns), displayed };
}

/** The errors and percentages of a workbook, by the name of their sheet. Refuses one that has too many cells. */
export function displayedCells(parts: Map<string, Buffer>): Map<string | undefined, DisplayedCell[]> {
  const percents = percentStyles(parts.get('xl/styles.xml'));
  const links = childrenOf(parts.get('xl/_rels/workbook.xml.rels'), 'Relationships', 'Relationship');
  const paths = new Map(links.map(({ Id, Target = '' }) => [Id, posix.resolve('/xl', Target).slice(1)]));
  const bySheet = new Map<string | undefined, DisplayedCell[]>();
  let cells = 0;
  for (const { name, id } of childrenOf(parts.get('xl/workbook.xml'), 'sheets', 'sheet')) {
    const xml = parts.get(paths.get(id) ?? '');
    if (!xml) continue;
    const { size, displayed } = scanSheet(xml, percents);
    requireSize({ cells: (cells += size) });
    bySheet.set(name, displayed);
  }
  return bySheet;
}
