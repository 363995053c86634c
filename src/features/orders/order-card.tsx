import { useSelector } from '@xstate/react';
import { useId } from 'react';
import type { Order, StatusCode } from '../../domain/generated/order-api.ts';
import { formatDollars } from '../../domain/pricing/money.ts';
import type { HistoryEntry } from '../../domain/accounts/order-history.ts';
import { amountDue } from '../../domain/pricing/order-total.ts';
import { useFlow, useRuntime } from '../../runtime/context.ts';
import { connectReorder, provideReorder, requestReorder } from '../../runtime/reorder.ts';
import { Alert, type AlertKind } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { OrderLines } from '../../ui/order-lines.tsx';
import { Card, Stack } from '../../ui/page.tsx';
import { RefundNote } from '../../ui/refund-note.tsx';
import { AmountSaved } from '../../ui/savings.tsx';
import { ChangesDialog } from './changes-dialog.tsx';
import styles from './orders.module.css';

const BADGES: Partial<Record<StatusCode, AlertKind | 'neutral'>> = { completed: 'neutral', cancelled: 'error' };

function placedWhen({ submit_time, restaurant }: Order): string | undefined {
  const format = { dateStyle: 'medium', timeStyle: 'short', timeZone: restaurant.tz } as const;
  return submit_time && new Date(submit_time).toLocaleString('en-US', format);
}

export function OrderCard({ order, token }: HistoryEntry) {
  const { links } = useRuntime();
  const flow = useFlow(provideReorder, { orderId: order.id, storeId: order.restaurant.id, token }, connectReorder);
  const state = useSelector(flow, (snapshot) => snapshot);
  const { result, refusal } = state.context;
  const titleId = useId();
  const isOver = order.status_code in BADGES;

  return (
    <article aria-labelledby={titleId}>
      <Card>
        <Stack gap={3}>
          <div className={styles.head}>
            <div id={titleId}>
              <h2 className={styles.store}>{order.restaurant.name}</h2>
              <p className={styles.facts}>
                {placedWhen(order)} · Order {order.short_id}
              </p>
            </div>
            <Badge kind={BADGES[order.status_code] ?? 'success'}>{order.status}</Badge>
          </div>
          <OrderLines order={order} note={(entry) => <RefundNote order={order} entry={entry} />} />
          <p className={styles.total}>
            <span>Total</span> {formatDollars(amountDue(order))}
          </p>
          {order.status_code !== 'cancelled' && <AmountSaved order={order} />}
          {state.matches({ ready: 'failed' }) && <Alert kind="error">{refusal?.message}</Alert>}
          <div className={styles.actions}>
            <ButtonLink variant="secondary" href={links.confirmation(order.id, token)} aria-describedby={titleId}>
              {isOver ? 'View Receipt' : 'Track Order'}
            </ButtonLink>
            <Button
              icon="bag"
              busy={state.hasTag('working')}
              aria-describedby={titleId}
              onClick={() => requestReorder(flow)}
            >
              Reorder
            </Button>
          </div>
        </Stack>
      </Card>
      {state.matches('reviewing') && result && (
        <ChangesDialog {...result} onClose={() => flow.send({ type: 'changes.dismissed' })} />
      )}
    </article>
  );
}
