// How a report's rows are named on screen.
import type { Report, ReportColumn, ReportRow } from '../../../domain/generated/office-api.ts';
import { cellLabel, NO_FIGURE } from '../../../domain/reports/cell-labels.ts';
import { capitalized } from '../../../domain/wording.ts';

/** They are for matching in a spreadsheet, and only the CSV has them. */
const ID_COLUMNS = ['item', 'offer', 'order', 'reference'];
/** Their values are words in lower case. */
const CODE_COLUMNS = ['kind', 'gateway'];

export const headingsOf = ({ columns }: Report): ReportColumn[] =>
  columns.filter(({ key, is_figure }) => !is_figure && !ID_COLUMNS.includes(key));

export const figuresOf = ({ columns }: Report): ReportColumn[] => columns.filter(({ is_figure }) => is_figure);

export function headingLabel({ store_names }: Report, { cells }: ReportRow, { key, type }: ReportColumn): string {
  // A deposit is by the container.
  if (key === 'rate' && cells['kind'] === 'deposit') return NO_FIGURE;
  const label = cellLabel(type, cells[key]);
  if (type === 'store') return store_names[label] ?? label;
  return (CODE_COLUMNS.includes(key) ? capitalized(label) : label) || NO_FIGURE;
}

export function rowLabel(report: Report, row: ReportRow): string {
  const headings = headingsOf(report).filter(({ key }) => !CODE_COLUMNS.includes(key) || report.by === 'kind');
  const labels = headings.slice(0, 4).map((heading) => headingLabel(report, row, heading));
  const joined = labels.filter((label) => label !== NO_FIGURE).join(', ');
  // A cancellation's reason is a sentence, with its full stop.
  return joined.replace('., ', ', ') || NO_FIGURE;
}
