import { listed } from '../columns.ts';
import type { Report } from '../report.ts';
import { quoted } from '../values/reader.ts';
import { asYesNo, slugOf } from '../values/words.ts';
import type { TillRow } from './till-sheet.ts';

const TAX_COLUMN = /^Tax - (.+?)(?: \([\d.]+%\))?$/i;

/**
 * Square ticks each item's taxes, in columns such as `Tax - Meals (6%)`. Here taxes belong to stores and name classes,
 * so the commonest set of ticks is the usual class, and each other set is a class of its own.
 */
export function taxClassFinder(rows: TillRow[], report: Report): (row: TillRow) => string | undefined {
  const taxes = rows[0]?.headings.filter((heading) => TAX_COLUMN.test(heading)) ?? [];
  const ticked = (row: TillRow): string[] => taxes.filter((heading) => asYesNo(row.cell(heading)));
  const nameOf = (row: TillRow): string =>
    slugOf(
      ticked(row)
        .map((heading) => heading.replace(TAX_COLUMN, '$1'))
        .join(' '),
    ).slice(0, 40);
  const counts = new Map<string, number>();
  for (const name of rows.map(nameOf).filter(Boolean)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const [usual = ''] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  const classOf = (row: TillRow): string | undefined => (nameOf(row) === usual ? undefined : nameOf(row) || 'untaxed');

  for (const heading of taxes) {
    const classes = new Set(rows.filter((row) => ticked(row).includes(heading)).map((row) => classOf(row) ?? 'meal'));
    const topic =
      "Taxes are set on stores, so these are not charged until the stores' taxes name them and their classes";
    if (classes.size > 0)
      report.warn(topic, {}, `${quoted(heading.slice('Tax - '.length))} on ${listed([...classes])}`);
  }
  return classOf;
}
