import { compile } from 'html-to-text';
import { countOf } from '../../../../domain/plural.ts';
import type { Sheet } from '../files/source.ts';
import type { Report } from '../report.ts';
import type { TableRow } from '../table.ts';
import { quoted } from '../values/reader.ts';
import { asYesNo, slugOf } from '../values/words.ts';
import { HIDDEN_ITEMS, UNPRICED_ITEMS } from './gather.ts';
import { taxClassFinder } from './square-taxes.ts';
import { hidingRow, menuRow, tillRows, type TillOptions, type TillRow } from './till-sheet.ts';

const MODIFIER_SET = /^Modifier Set - /i;
const SHOWN_NAME = 'Customer-facing Name';
const NOT_GOODS = /donation|membership|event|digital|service|appointment|gift/i;
const HTML = /<\/?[a-z][^<>]*>|&#?\w+;/i;

const htmlToText = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    ...['p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
      selector,
      format: 'block',
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
  ],
});

/** `Drinks > Tea (DAC5A7Y2QHF3CRRAJ3IYZKUQ)` is `Tea`. A comma within a name is written `\,`. */
function categoryOf(row: TillRow): string {
  const path = row.cell('Reporting Category') || row.cell('Category') || row.cell('Categories').split(/(?<!\\), /)[0];
  return (path?.split(' > ').at(-1) ?? '').replace(/ \([A-Z\d]{20,30}\)$/, '').replaceAll('\\,', ',');
}

function descriptionOf(row: TillRow): string {
  const text = row.cell('Description');
  return HTML.test(text) ? htmlToText(text) : text;
}

type OrderTypes = (row: TillRow) => { takeout: boolean; delivery: boolean };

/** A column without a single yes means that the shop has not set that up in Square, and says nothing of an item. */
function orderTypeReader(rows: TillRow[]): OrderTypes {
  const allowedBy = (heading: string) => {
    const isInUse = rows.some((row) => asYesNo(row.cell(heading)));
    return (row: TillRow) => !isInUse || asYesNo(row.cell(heading)) !== false;
  };
  const [takeout, delivery] = [allowedBy('Pickup Enabled'), allowedBy('Delivery Enabled')];
  return (row) => ({ takeout: takeout(row), delivery: delivery(row) });
}

/** Why a variation is not for sale here, as the topic of a warning. */
function whyHidden(row: TillRow, orderTypes: OrderTypes): string | undefined {
  const visibility = row.cell('Square Online Item Visibility') || row.cell('Visibility');
  const isWithdrawn = asYesNo(row.cell('Archived')) === true || asYesNo(row.cell('Sellable')) === false;
  if (isWithdrawn || /^(hidden|unavailable|private)$/i.test(visibility)) return HIDDEN_ITEMS;
  if (NOT_GOODS.test(row.cell('Item Type')))
    return 'Donations, services and other things that are not goods were left out';
  const { takeout, delivery } = orderTypes(row);
  return takeout || delivery ? undefined : 'Items that are for neither pickup nor delivery were left out';
}

/** The items whose variations are all hidden, each with a row of its own. */
function hiddenItems(rows: TillRow[], orderTypes: OrderTypes): Map<string, TillRow> {
  const hidden = new Map(rows.map((row) => [row.cell('Item Name'), row]));
  for (const row of rows) if (!whyHidden(row, orderTypes)) hidden.delete(row.cell('Item Name'));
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
  report.note('Read as a Square catalog. It holds no pictures or serving hours.');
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
  const all = tillRows(sheets, ['Token', 'Item Name', 'Variation Name'], { matcher, report });
  if (!all) return undefined;
  const orderTypes = orderTypeReader(all);
  const hidden = hiddenItems(listsHidden ? all : [], orderTypes);
  const priceOf = (row: TillRow) => row.cell('Online Sale Price') || row.cell('Price');
  const rows = all.filter((row) => {
    const reason = whyHidden(row, orderTypes) ?? (/^variable$/i.test(priceOf(row)) && UNPRICED_ITEMS);
    if (reason && !hidden.has(row.cell('Item Name'))) report.warn(reason, row, quoted(row.cell('Item Name')));
    return !reason;
  });
  reportGaps(rows, report);

  const variations = new Map<string, TillRow[]>();
  for (const row of rows)
    if (!variations.get(row.cell('Item Name'))?.push(row)) variations.set(row.cell('Item Name'), [row]);
  const shownNames = new Map(
    all.filter((row) => row.cell(SHOWN_NAME)).map((row) => [row.cell('Item Name'), row.cell(SHOWN_NAME)]),
  );
  // The id stays with the kitchen's name, since several items may show diners the same one.
  function naming(name: string): Record<string, string> {
    const shown = shownNames.get(name) ?? name;
    return shown === name ? { 'Item Name': name } : { id: slugOf(name), 'Item Name': shown };
  }
  const taxClassOf = taxClassFinder(rows, report);
  const sold = rows.map((row) => {
    const siblings = variations.get(row.cell('Item Name')) ?? [];
    const hasSizes = siblings.some((other) => other.cell('Variation Name') !== row.cell('Variation Name'));
    const { takeout, delivery } = orderTypes(row);
    const columns = {
      ...naming(row.cell('Item Name')),
      'Variation Name': hasSizes ? row.cell('Variation Name') || 'Regular' : '',
      Description: descriptionOf(row),
      Categories: categoryOf(row),
      Price: priceOf(row),
      'Contains Alcohol': row.cell('Contains Alcohol'),
      SKU: row.cell('SKU'),
      GTIN: row.cell('GTIN'),
      tax_class: taxClassOf(row),
      order_type: takeout && delivery ? '' : takeout ? 'takeout' : 'delivery',
    };
    return menuRow(row, columns, matcher);
  });
  return [...sold, ...[...hidden].map(([name, row]) => hidingRow(row, naming(name)))];
}
