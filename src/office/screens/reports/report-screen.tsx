import type { ReactNode } from 'react';
import type { Report, ReportChoices, ReportKind } from '../../../domain/generated/office-api.ts';
import { datesLabel } from '../../../domain/reports/cell-labels.ts';
import { MEANINGS } from '../../../domain/reports/meanings.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button, ButtonLink, PlainButton } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref, useRouteId, useSearchValues } from '../../runtime/address.ts';
import { useScope } from '../../runtime/report-address.ts';
import { csvHref, useReport, useReportChoices, type WantedReport } from '../../runtime/reports.ts';
import { useOpenSheet } from '../../runtime/sheet.ts';
import { Meanings } from './meanings.tsx';
import { OrdersBehind } from './orders-dialog.tsx';
import { Tiles } from './tiles.tsx';
import { Loaded, Note, Row, Screen } from '../../ui/layout.tsx';
import { ReportFrame } from './report-frame.tsx';
import { ReportPlot } from './report-plot.tsx';
import { figuresOf, rowLabel } from './report-rows.ts';
import { ReportTable } from './report-table.tsx';
import styles from './reports.module.css';

interface PartProps {
  kind: ReportKind;
  wanted: WantedReport;
}

function Totals({ report }: { report: Report }): ReactNode {
  const openSheet = useOpenSheet();
  const figures = figuresOf(report);
  const tiles = figures
    .filter(({ key }) => report.totals[key] !== null)
    .map(({ key, label, type }) => ({
      label,
      type,
      value: report.totals[key],
      before: report.before.totals[key],
      open: () => openSheet(key),
    }));
  return (
    <>
      <div className={styles.between}>
        <Note>
          <strong>{datesLabel(report)}</strong>, against {datesLabel(report.before)}
        </Note>
        <Meanings of={figures.map(({ key, label }) => [label, MEANINGS[report.name][key]])} />
      </div>
      <Tiles label="Totals" tiles={tiles} />
    </>
  );
}

function Breakdowns({ kind, wanted }: PartProps): ReactNode {
  const [, change] = useSearchValues();
  return (
    <div className={styles.between}>
      <div role="group" aria-label="A row for each" className={styles.breakdowns}>
        {kind.breakdowns.map(({ by, label }) => (
          <PlainButton key={by} repeatable aria-pressed={by === wanted.by} onClick={() => change({ by, search: '' })}>
            By {label.toLowerCase()}
          </PlainButton>
        ))}
      </div>
      <ButtonLink href={csvHref(wanted)} variant="secondary" size="small" download>
        Download CSV
      </ButtonLink>
    </div>
  );
}

function Rows({ kind, wanted, report }: PartProps & { report: Report }): ReactNode {
  const [{ figure: chosen, open, row }] = useSearchValues();
  const figures = figuresOf(report);
  const figure = figures.find(({ key }) => key === chosen) ?? figures.find(({ key }) => key === report.lead);
  const opened = figures.find(({ key }) => key === open);
  const openedRow = report.rows.find(({ key }) => key === row);
  const by = kind.breakdowns.find((each) => each.by === report.by)?.label ?? '';
  const isEmpty = !report.rows.some(({ cells }) => figures.some(({ key }) => cells[key]));
  return (
    <>
      {isEmpty ? (
        <EmptyState icon="calendar" title="Nothing on these days">
          Try other days, or more stores.
        </EmptyState>
      ) : (
        <>
          {figure && <ReportPlot report={report} figure={figure} by={by} />}
          <ReportTable report={report} compared={report.by === 'payment' ? undefined : figure} />
        </>
      )}
      {opened && (
        <OrdersBehind
          report={wanted}
          figure={opened}
          row={row}
          subject={openedRow ? rowLabel(report, openedRow) : datesLabel(report)}
        />
      )}
    </>
  );
}

function joined([first, ...later]: Report[]): Report | undefined {
  return later.reduce(
    (all, { rows, store_names }) =>
      all && { ...all, rows: [...all.rows, ...rows], store_names: { ...all.store_names, ...store_names } },
    first,
  );
}

function Figures({ kind, wanted }: PartProps): ReactNode {
  const query = useReport(wanted);
  const report = joined(query.data?.pages ?? []);
  return (
    <Loaded subject="report" queries={[query]}>
      {report && (
        <div className={styles.figures} aria-busy={query.isPlaceholderData}>
          {report.is_filling && (
            <Alert>Earlier orders are still being entered, so these figures are not complete yet.</Alert>
          )}
          <Totals report={report} />
          <Rows kind={kind} wanted={wanted} report={report} />
          {query.isFetchNextPageError && <Alert kind="error">{query.error.message}</Alert>}
          {query.hasNextPage && (
            <Row>
              <Note>
                Sorting and searching cover the first {report.rows.length.toLocaleString('en-US')} of{' '}
                {report.row_count.toLocaleString('en-US')} rows. The totals and the CSV cover all.
              </Note>
              <Button
                variant="secondary"
                size="small"
                busy={query.isFetching}
                onClick={() => void query.fetchNextPage()}
              >
                Load more rows
              </Button>
            </Row>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Chosen({ kind, choices }: { kind: ReportKind; choices: ReportChoices }): ReactNode {
  const scope = useScope(choices.today);
  const [search] = useSearchValues();
  const { by = 'day' } = kind.breakdowns.find((each) => each.by === search['by']) ?? kind.breakdowns[0] ?? {};
  const wanted = { ...scope, name: kind.name, by };
  return (
    <ReportFrame choices={choices} scope={scope} title={kind.title}>
      <Breakdowns kind={kind} wanted={wanted} />
      <Figures kind={kind} wanted={wanted} />
    </ReportFrame>
  );
}

export function ReportScreen(): ReactNode {
  const id = useRouteId() ?? 'sales';
  const query = useReportChoices();
  const kind = query.data?.reports.find(({ name }) => name === id);
  const toReports = <ButtonLink href={officeHref('reports')}>Go to the reports</ButtonLink>;
  return (
    <Screen title={kind?.title ?? 'Reports'} intro={kind?.about}>
      <Loaded subject="reports" queries={[query]}>
        {query.data && kind ? (
          <Chosen kind={kind} choices={query.data} />
        ) : (
          <EmptyState icon="search" title="There is no such report" action={toReports} />
        )}
      </Loaded>
    </Screen>
  );
}
