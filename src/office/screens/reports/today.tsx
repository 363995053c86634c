import type { ReactNode } from 'react';
import type { Concern, Dashboard, ReportChoices, ReportColumn } from '../../../domain/generated/office-api.ts';
import { cellLabel } from '../../../domain/reports/cell-labels.ts';
import { MEANINGS } from '../../../domain/reports/meanings.ts';
import { presetsOn } from '../../../domain/reports/presets.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref, useSearchValues } from '../../runtime/address.ts';
import { reportHref, usePlaces } from '../../runtime/report-address.ts';
import { LIVE_MS, useDashboard, useReport, useReportChoices, type WantedReport } from '../../runtime/reports.ts';
import { useOpenSheet } from '../../runtime/sheet.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Meanings } from './meanings.tsx';
import { BehindDialog, OrdersBehind, OrdersTable } from './orders-dialog.tsx';
import { PlacesInput } from './places-input.tsx';
import { Plot, pointOf } from './plot.tsx';
import { Tiles, type Tile } from './tiles.tsx';
import { Columns, Loaded, Note, Panel } from '../../ui/layout.tsx';
import { describeMoment } from '../../ui/moment.ts';

const SALES: (Pick<ReportColumn, 'label' | 'type'> & { key: 'net' | 'orders' | 'average' })[] = [
  { key: 'net', label: 'Net sales', type: 'money' },
  { key: 'orders', label: 'Orders', type: 'count' },
  { key: 'average', label: 'Average order', type: 'money' },
];

const MEANT: [string, string | undefined][] = [
  ...SALES.map(({ key, label }): [string, string | undefined] => [label, MEANINGS.sales[key]]),
  ['Late orders', 'Orders that are a minute or more past their time, and not ready.'],
  ['Paused stores', 'Stores whose online orders have been paused from the board.'],
];

const HOURS_FROM = 4;

function Hours({ sales, weekAgo }: { sales: WantedReport; weekAgo: string }): ReactNode {
  const today = useReport(sales, LIVE_MS);
  const before = useReport({ ...sales, from: weekAgo, to: weekAgo });
  const at = ({ data }: typeof today, hour: number) =>
    data?.pages[0]?.rows.find(({ cells }) => cells['hour'] === hour)?.cells;
  const points = Array.from({ length: 24 }, (_, place) => (place + HOURS_FROM) % 24).map((hour) =>
    pointOf(cellLabel('hour', hour), { cells: at(today, hour) ?? {}, before: at(before, hour) }, 'net'),
  );
  const names = { value: 'Net sales today, by hour', before: cellLabel('date', weekAgo) };
  if (today.data && before.data && !points.some(({ value, before }) => value || before)) return null;
  return (
    <Loaded subject="hours" queries={[today, before]}>
      {today.data?.pages[0]?.is_filling && <Alert>Earlier orders are still being entered.</Alert>}
      <Plot series={{ label: 'Net sales by hour', type: 'money', points, isOverTime: true, names }} />
    </Loaded>
  );
}

function Concerns({ concerns }: { concerns: Concern[] }): ReactNode {
  const openSheet = useOpenSheet();
  if (concerns.length === 0) return <Alert kind="success">Nothing needs a person right now.</Alert>;
  const look = { variant: 'secondary', size: 'small' } as const;
  return concerns.map(({ kind, text }) => {
    const action =
      kind === 'message_failed' ? (
        <ButtonLink {...look} href={officeHref('messages')}>
          See failed messages
        </ButtonLink>
      ) : (
        <Button {...look} onClick={() => openSheet(kind)}>
          See which
        </Button>
      );
    return (
      <Alert key={kind} kind="warning" action={action}>
        {text}
      </Alert>
    );
  });
}

function PausedStores({ paused }: Pick<Dashboard, 'paused'>): ReactNode {
  return (
    <DataTable
      label="Paused stores"
      entries={paused}
      columns={[
        { name: 'Store', value: ({ name }) => name },
        {
          name: 'Until',
          value: ({ until }) => until ?? 0,
          cell: ({ until }) => (until ? describeMoment(until) : 'Further notice'),
        },
      ]}
      empty={<EmptyState icon="store" title="No store is paused" />}
    />
  );
}

function Opened({ dashboard, sales }: { dashboard: Dashboard; sales: WantedReport }): ReactNode {
  const [{ open }] = useSearchValues();
  const figure = SALES.find(({ key }) => key === open);
  if (figure) return <OrdersBehind report={sales} figure={figure} subject="today" />;
  if (open === 'paused') {
    return (
      <BehindDialog title="Paused stores">
        <PausedStores paused={dashboard.paused} />
      </BehindDialog>
    );
  }
  const concern = [dashboard.late, ...dashboard.concerns].find(({ kind }) => kind === open);
  if (!concern) return null;
  return (
    <BehindDialog title={concern.text}>
      <OrdersTable orders={concern.orders} />
      {concern.count > concern.orders.length && <Note>These are the oldest {concern.orders.length}.</Note>}
      {open === 'payment_review' && (
        <Note>Whoever runs the server can list and settle them with “forecourt payments”.</Note>
      )}
    </BehindDialog>
  );
}

function Figures({ dashboard }: { dashboard: Dashboard }): ReactNode {
  const { today, week_ago, late, paused, concerns } = dashboard;
  const [[places], openSheet] = [usePlaces(), useOpenSheet()];
  const sales: WantedReport = { ...places, name: 'sales', by: 'hour', from: today.date, to: today.date };
  const now = (label: string, value: number, open: string): Tile => ({
    ...{ label, value, type: 'count', note: 'Right now', isWorrying: value > 0 },
    open: () => openSheet(open),
  });
  const tiles = [
    ...SALES.map(({ key, label, type }) => ({
      label,
      type,
      value: today[key],
      before: week_ago[key],
      open: () => openSheet(key),
    })),
    now('Late orders', late.count, 'late'),
    now('Paused stores', paused.length, 'paused'),
  ];
  return (
    <>
      <Tiles label="Today's figures" tiles={tiles} />
      <Concerns concerns={concerns} />
      <Hours sales={sales} weekAgo={week_ago.date} />
      <Opened dashboard={dashboard} sales={sales} />
    </>
  );
}

function TodayPanel({ choices }: { choices: ReportChoices }): ReactNode {
  const [places] = usePlaces();
  const query = useDashboard(places);
  const date = query.data?.today.date ?? choices.today;
  const actions = (
    <>
      <Meanings of={MEANT} />
      <ButtonLink
        href={reportHref('sales', { ...places, ...presetsOn(date)['Last week'] })}
        variant="secondary"
        size="small"
      >
        Last week&apos;s reports
      </ButtonLink>
    </>
  );
  const intro = `Against the same day last week, up to this hour.${choices.has_demo_orders ? " With the demo's invented orders." : ''}`;
  return (
    <Panel title={`Today, ${cellLabel('date', date)}`} intro={intro} actions={actions}>
      <Columns>
        <PlacesInput choices={choices} />
      </Columns>
      {query.isRefetchError && (
        <Alert kind="warning">These figures could not be brought up to date. Trying again.</Alert>
      )}
      <Loaded subject="day's figures" queries={[query]}>
        {query.data && <Figures dashboard={query.data} />}
      </Loaded>
    </Panel>
  );
}

/** A chain without stores has no day yet. */
export function Today(): ReactNode {
  const query = useReportChoices();
  return (
    <Loaded subject="day's figures" queries={[query]}>
      {query.data?.stores[0] && <TodayPanel choices={query.data} />}
    </Loaded>
  );
}
