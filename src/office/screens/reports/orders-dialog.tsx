import type { ReactNode } from 'react';
import type { ReportColumn, ReportName, ReportOrder } from '../../../domain/generated/office-api.ts';
import { countOf } from '../../../domain/plural.ts';
import { cellLabel, NO_FIGURE } from '../../../domain/reports/cell-labels.ts';
import { MEANINGS } from '../../../domain/reports/meanings.ts';
import { capitalized } from '../../../domain/wording.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Link } from '../../../ui/link.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref } from '../../runtime/address.ts';
import { useReportOrders, type WantedReport } from '../../runtime/reports.ts';
import { useCloseSheet } from '../../runtime/sheet.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Loaded, Note, Row } from '../../ui/layout.tsx';
import styles from './figures.module.css';

type Figure = Pick<ReportColumn, 'key' | 'label' | 'type'>;

/** One order can count on several days, so `id` is the row's. */
type Entry = { id: string; order: ReportOrder; otherwise?: string };

const sentence = (code = ''): string => capitalized(code).replaceAll('_', ' ');

/** What else can be behind a report's figures. */
const NOT_ORDERS: Partial<Record<ReportName, string>> = {
  funnel: 'A cart that was left',
  loyalty: "A till's sale, or a card",
};

export function OrderLink({
  order: { id, short_id },
  otherwise = 'No order',
}: {
  order: ReportOrder;
  otherwise?: string;
}): ReactNode {
  if (short_id) return <Link href={officeHref('orders', id)}>{short_id}</Link>;
  return <span className={styles.faint}>{otherwise}</span>;
}

const COLUMNS: Column<Entry>[] = [
  {
    name: 'Order',
    value: ({ order }) => order.short_id ?? '',
    cell: ({ order, otherwise }) => <OrderLink order={order} otherwise={otherwise} />,
  },
  { name: 'Day', value: ({ order }) => order.date, cell: ({ order }) => cellLabel('date', order.date) },
  {
    name: 'Due',
    value: ({ order }) => order.due_timestamp ?? 0,
    cell: ({ order: { due_timestamp: due } }) => cellLabel('time', due && due * 1000),
  },
  { name: 'Store', value: ({ order }) => order.store_name ?? NO_FIGURE },
  { name: 'Type', value: ({ order }) => order.type ?? NO_FIGURE },
  { name: 'Status', value: ({ order }) => (order.short_id ? sentence(order.status) : NO_FIGURE) },
  {
    name: 'Order total',
    isNumber: true,
    value: ({ order }) => order.total ?? 0,
    cell: ({ order }) => cellLabel('money', order.total),
  },
];

/** The columns that a cart or a till's sale has too. */
const OF_ANYTHING = ['Order', 'Day', 'Store'];

const shareColumn = ({ label, type }: Figure): Column<Entry> => ({
  name: label,
  isNumber: true,
  value: ({ order }) => order.share ?? 0,
  cell: ({ order }) => <strong>{cellLabel(type, order.share)}</strong>,
});

export function OrdersTable({
  orders,
  figure,
  otherwise,
}: {
  orders: ReportOrder[];
  figure?: Figure;
  otherwise?: string;
}): ReactNode {
  // A count of orders is one for each of them.
  const hasShares = figure && orders.some(({ share }) => figure.type !== 'count' || share !== 1);
  const hasOrders = orders.some(({ short_id }) => short_id);
  const columns = COLUMNS.filter(({ name }) => hasOrders || OF_ANYTHING.includes(name));
  return (
    <DataTable
      label="Orders"
      entries={orders.map((order, place) => ({ id: String(place), order, otherwise }))}
      columns={hasShares ? columns.toSpliced(1, 0, shareColumn(figure)) : columns}
      empty={<EmptyState icon="receipt" title="No orders" />}
      isPagedOutside
    />
  );
}

export function BehindDialog({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const close = useCloseSheet();
  return (
    <Dialog open wide title={title} onClose={close}>
      <div className={styles.behind}>{children}</div>
    </Dialog>
  );
}

interface OrdersBehindProps {
  report: WantedReport;
  figure: Figure;
  /** Without it, the total. */
  row?: string;
  /** The days, or the row. */
  subject: string;
}

export function OrdersBehind({ report, figure, row, subject }: OrdersBehindProps): ReactNode {
  const query = useReportOrders({ ...report, row, column: figure.key });
  const orders = query.data?.pages.flatMap((page) => page.orders) ?? [];
  return (
    <BehindDialog title={`${figure.label}: ${subject}`}>
      <Note>{MEANINGS[report.name][figure.key]}</Note>
      <Loaded subject="orders" queries={[query]}>
        <OrdersTable orders={orders} figure={figure} otherwise={NOT_ORDERS[report.name]} />
        {query.isFetchNextPageError && <Alert kind="error">{query.error.message}</Alert>}
        {query.hasNextPage && (
          <Row>
            <Button variant="secondary" size="small" busy={query.isFetching} onClick={() => void query.fetchNextPage()}>
              Show more ({countOf(orders.length, 'order')} so far)
            </Button>
          </Row>
        )}
      </Loaded>
    </BehindDialog>
  );
}
