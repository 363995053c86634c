import { ParsedRow } from '../parsed-rows.ts';
import type { Sheet } from '../files/source.ts';
import type { Report } from '../report.ts';
import type { TableRow } from '../table.ts';
import { money } from '../values/numbers.ts';
import { quoted } from '../values/reader.ts';
import { asYesNo } from '../values/words.ts';
import { HIDDEN_ITEMS, UNPRICED_ITEMS } from './gather.ts';
import { pickCount } from './options.ts';
import { hidingRow, menuRow, tillRows, type TillOptions, type TillReading, type TillRow } from './till-sheet.ts';

interface Block {
  head: TillRow;
  rows: TillRow[];
}

/** Clover names a thing once, and lists its parts in the rows below. */
function blocksOf(rows: TillRow[] = [], ...naming: string[]): Block[] {
  const blocks: Block[] = [];
  for (const row of rows) {
    const last = blocks.at(-1);
    if (last && naming.every((heading) => !row.cell(heading))) last.rows.push(row);
    else blocks.push({ head: row, rows: [row] });
  }
  return blocks;
}

const column = ({ rows }: Block, heading: string) => rows.map((row) => row.cell(heading)).filter(Boolean);

/** Nothing, where a cell is bad. */
function modifierGroup({ head, rows }: Block, report: Report): object | undefined {
  const errors = report.errors.length;
  const read = <T>(row: TillRow, heading: string, reader: (text: string) => T) =>
    new ParsedRow(row.row, report).attempt(heading, () => reader(row.cell(heading) || '0'));
  const modifiers = rows.filter((row) => row.cell('Modifier'));
  for (const row of modifiers.filter((each) => /\((disabled|inactive)\)$/i.test(each.cell('Modifier')))) {
    report.warn(
      'Options whose names say that they are not in use are on sale all the same',
      row,
      quoted(row.cell('Modifier')),
    );
  }
  const group = {
    name: head.cell('Modifier Group Name'),
    min: read(head, 'Required Quantity', pickCount),
    max: read(head, 'Max Quantity', pickCount),
    options: modifiers.map((row) => ({ name: row.cell('Modifier'), price: read(row, 'Price', money) })),
  };
  return report.errors.length === errors ? group : undefined;
}

/** The order of the Categories sheet, which is that of the till. */
function inTillOrder(items: Block[], sheets: Sheet[], reading: TillReading): Block[] {
  const names = (tillRows(sheets, ['Category Name', 'Item Sort Order'], reading) ?? []).map((row) =>
    row.cell('Item Sort Order'),
  );
  const places = new Map(names.map((name, index) => [name, index] as const).reverse());
  const place = ({ head }: Block) => places.get(head.cell('Name')) ?? names.length;
  return items.toSorted((a, b) => place(a) - place(b));
}

function isHidden(head: TillRow): boolean {
  return asYesNo(head.cell('Hidden?')) === true || asYesNo(head.cell('Non-revenue item?')) === true;
}

function isForSale({ head }: Block, report: Report): boolean {
  const reason = isHidden(head) ? HIDDEN_ITEMS : /variable|unit/i.test(head.cell('Price Type')) && UNPRICED_ITEMS;
  if (reason) report.warn(reason, head, quoted(head.cell('Name')));
  return !reason;
}

/** Each variant is an item of its own in Clover, and may have the name of its siblings. */
function nameOf({ head }: Block): string {
  const name = head.cell('Name');
  const variant = head.cells
    .filter((cell, index) => /^Variant Option/i.test(head.headings[index] ?? '') && cell)
    .map(String);
  const unsaid = variant.filter((option) => !name.includes(option));
  return name && unsaid.length > 0 ? `${name} (${unsaid.join(', ')})` : name;
}

/** A Clover inventory workbook. Nothing, if the sheets are something else. */
export function cloverTable(
  sheets: Sheet[],
  { matcher, listsHidden }: TillOptions,
  report: Report,
): TableRow[] | undefined {
  const reading = { matcher, report };
  const rows = tillRows(sheets, ['Clover ID', 'Name', 'Price Type'], reading);
  if (!rows) return undefined;
  report.note(
    'Read as a Clover inventory. It holds no pictures or serving hours, and does not mark alcohol or tobacco.',
  );
  report.note(
    'Its tax rates and stock counts were not used: taxes belong to stores, and --map stock=Quantity reads stock.',
  );
  const groupRows = tillRows(sheets, ['Modifier Group Name', 'Modifier'], reading);
  const groups = new Map(
    blocksOf(groupRows, 'Modifier Group Name').map((block) => [
      block.head.cell('Modifier Group Name'),
      modifierGroup(block, report),
    ]),
  );
  const all = blocksOf(rows, 'Name', 'Clover ID');
  const hidden = new Set(listsHidden ? all.filter(({ head }) => isHidden(head)) : []);
  const items = all.filter((item) => !hidden.has(item) && isForSale(item, report));

  const sold = inTillOrder(items, sheets, reading).map((item) => {
    const { head } = item;
    const names = [...new Set(column(item, 'Modifier Groups'))];
    const lacking = names.find((name) => !groups.get(name));
    if (lacking) {
      const why = groups.has(lacking)
        ? 'could not be read'
        : 'is not on a Modifier Groups sheet. Import the whole workbook';
      report.refuse({ row: head.row, column: 'Modifier Groups' }, `The group ${quoted(lacking)} ${why}.`);
    }
    const columns = {
      'Clover ID': head.cell('Clover ID'),
      Name: nameOf(item),
      Description: head.cell('Description'),
      Categories: column(item, 'Categories')[0],
      Price: head.cell('Price'),
      SKU: head.cell('SKU'),
      UPC: head.cell('Product Code'),
      'Modifier Groups': names.map((name) => groups.get(name)),
    };
    return { ...menuRow(head, columns, matcher), isRefused: lacking !== undefined };
  });
  const hide = (item: Block) => hidingRow(item.head, { 'Clover ID': item.head.cell('Clover ID'), Name: nameOf(item) });
  return [...sold, ...[...hidden].map(hide)];
}
