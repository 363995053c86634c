import type { ReactNode } from 'react';
import type { Report, ReportColumn, ReportRow } from '../../../domain/generated/office-api.ts';
import { cellLabel, changeLabel, changeOf, NO_FIGURE, type Cell } from '../../../domain/reports/cell-labels.ts';
import { PlainButton } from '../../../ui/button.tsx';
import { Link } from '../../../ui/link.tsx';
import { officeHref, useSearchValues } from '../../runtime/address.ts';
import { useOpenSheet } from '../../runtime/sheet.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { figuresOf, headingLabel, headingsOf } from './report-rows.ts';
import styles from './reports.module.css';

type Entry = ReportRow & { id: string };

const SEARCHED_FROM = 16;

/** A cell without a figure sorts below all others. */
const rank = (cell: Cell): number => (typeof cell === 'number' ? cell : Number.MIN_SAFE_INTEGER);

const faint = (text: string): ReactNode => <span className={styles.faint}>{text}</span>;

function headingColumn(report: Report, heading: ReportColumn, place: number): Column<Entry> {
  const label = (row: Entry): string => headingLabel(report, row, heading);
  const isText = heading.type === 'text' || heading.type === 'store';
  return {
    name: heading.label,
    value: isText ? label : ({ cells }) => cells[heading.key] ?? '',
    keywords: label,
    cell(row) {
      const { order, short_id } = row.cells;
      if (heading.key === 'short_id' && short_id)
        return <Link href={officeHref('orders', String(order))}>{short_id}</Link>;
      return <span className={isText && heading.key !== 'transaction' ? styles.name : undefined}>{label(row)}</span>;
    },
    total: place === 0 && 'Total',
  };
}

function comparisonColumns({ totals, before }: Report, { key, type }: ReportColumn): Column<Entry>[] {
  return [
    {
      name: 'Before',
      isNumber: true,
      value: (row) => rank(row.before?.[key]),
      cell: (row) => faint(cellLabel(type, row.before?.[key])),
      total: faint(cellLabel(type, before.totals[key])),
    },
    {
      name: 'Change',
      isNumber: true,
      value: (row) => rank(changeOf(type, row.cells[key], row.before?.[key])),
      cell: (row) => faint(changeLabel(type, row.cells[key], row.before?.[key]) ?? NO_FIGURE),
      total: faint(changeLabel(type, totals[key], before.totals[key]) ?? NO_FIGURE),
    },
  ];
}

/** The `compared` figure has the period before beside it. */
export function ReportTable({ report, compared }: { report: Report; compared?: ReportColumn }): ReactNode {
  const [{ search = '' }, change] = useSearchValues();
  const openSheet = useOpenSheet();

  function figure({ key, type }: ReportColumn, cell: Cell, row = ''): ReactNode {
    if (!cell) return faint(cellLabel(type, cell));
    return (
      <PlainButton className={styles.figure} aria-haspopup="dialog" onClick={() => openSheet(key, row)}>
        {cellLabel(type, cell)}
      </PlainButton>
    );
  }

  // A single payment has one amount, and its kind says which.
  const shown = figuresOf(report).filter(({ key }) => report.by !== 'payment' || key === report.lead);
  const figures = shown.flatMap((column): Column<Entry>[] => [
    {
      name: column.label,
      isNumber: true,
      value: ({ cells }) => rank(cells[column.key]),
      keywords: ({ cells }) => cellLabel(column.type, cells[column.key]),
      cell: ({ key, cells }) => figure(column, cells[column.key], key),
      total: figure(column, report.totals[column.key]),
    },
    ...(column === compared ? comparisonColumns(report, column) : []),
  ]);
  const isLong = report.row_count >= SEARCHED_FROM && report.by !== 'hour';
  return (
    <div className={styles.table}>
      <DataTable
        // Its sorting and its search are for these columns.
        key={`${report.by} ${isLong}`}
        label="Rows"
        entries={report.rows.map((row) => ({ ...row, id: row.key }))}
        columns={[...headingsOf(report).map((heading, place) => headingColumn(report, heading, place)), ...figures]}
        search={isLong ? [search, (text) => change({ search: text })] : undefined}
      />
    </div>
  );
}
