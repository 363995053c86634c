import { countOf } from '../../../../domain/plural.ts';
import type { Sheet } from '../files/source.ts';
import type { Report } from '../report.ts';
import type { TableRow } from '../table.ts';
import { quoted } from '../values/reader.ts';
import { asYesNo } from '../values/words.ts';
import { HIDDEN_ITEMS, UNPRICED_ITEMS } from './items.ts';
import { hidingRow, menuRow, tillRows, type TillOptions, type TillRow } from './till-sheet.ts';

const MODIFIER_SET = /^Modifier Set - /i;

/** `Drinks > Tea (DAC5A7Y2QHF3CRRAJ3IYZKUQ)` is `Tea`. */
function categoryOf(row: TillRow): string {
  const path = row.cell('Reporting Category') || row.cell('Category') || row.cell('Categories').split(', ')[0];
  return (path?.split(' > ').at(-1) ?? '').replace(/ \([A-Z\d]{20,30}\)$/, '');
}

function isHidden(row: TillRow): boolean {
  const visibility = row.cell('Square Online Item Visibility') || row.cell('Visibility');
  const isWithdrawn = asYesNo(row.cell('Archived')) === true || asYesNo(row.cell('Sellable')) === false;
  return isWithdrawn || /^(hidden|unavailable|private)$/i.test(visibility);
}

/** The items whose variations are all hidden, each with a row of its own. */
function hiddenItems(rows: TillRow[]): Map<string, TillRow> {
  const hidden = new Map(rows.map((row) => [row.cell('Item Name'), row]));
  for (const row of rows) if (!isHidden(row)) hidden.delete(row.cell('Item Name'));
  return hidden;
}

function reportGaps(rows: TillRow[], report: Report): void {
  const headings = rows[0]?.headings ?? [];
  for (const heading of headings.filter((each) => MODIFIER_SET.test(each))) {
    const users = rows.filter((row) => asYesNo(row.cell(heading))).length;
    const detail = `${quoted(heading.replace(MODIFIER_SET, ''))}, on ${countOf(users, 'row')}`;
    const topic =
      'Square names modifier sets but not their options, so these were left out. Add them to an export of the menu';
    if (users > 0) report.warn(topic, {}, detail);
  }
  report.note('Read as a Square catalog. It holds no pictures, tax rates or serving hours.');
  if (headings.some((heading) => /^Enabled ./i.test(heading))) {
    report.note('Columns for single locations were not used. --map price="Price <location>" reads one.');
  }
}

/** A Square item library has a row for each variation. Nothing, if the sheets are something else. */
export function squareTable(
  sheets: Sheet[],
  { matcher, listsHidden }: TillOptions,
  report: Report,
): TableRow[] | undefined {
  const all = tillRows(sheets, ['Token', 'Item Name', 'Variation Name'], report);
  if (!all) return undefined;
  const hidden = hiddenItems(listsHidden ? all : []);
  const priceOf = (row: TillRow) => row.cell('Online Sale Price') || row.cell('Price');
  const rows = all.filter((row) => {
    const reason = isHidden(row) ? HIDDEN_ITEMS : /^variable$/i.test(priceOf(row)) && UNPRICED_ITEMS;
    if (reason && !hidden.has(row.cell('Item Name'))) report.warn(reason, row, quoted(row.cell('Item Name')));
    return !reason;
  });
  reportGaps(rows, report);

  const variations = new Map<string, Set<string>>();
  for (const row of rows) {
    const name = row.cell('Item Name');
    variations.set(name, (variations.get(name) ?? new Set<string>()).add(row.cell('Variation Name')));
  }
  const sold = rows.map((row) => {
    const hasSizes = variations.get(row.cell('Item Name'))?.size !== 1;
    const columns = {
      'Item Name': row.cell('Item Name'),
      'Variation Name': hasSizes ? row.cell('Variation Name') || 'Regular' : '',
      Description: row.cell('Description'),
      Categories: categoryOf(row),
      Price: priceOf(row),
      'Contains Alcohol': row.cell('Contains Alcohol'),
    };
    return menuRow(row, columns, matcher);
  });
  return [...sold, ...[...hidden].map(([name, row]) => hidingRow(row, { 'Item Name': name }))];
}
