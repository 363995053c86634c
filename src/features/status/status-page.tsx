import { useSelector } from '@xstate/react';
import { useState } from 'react';
import type { OrderKey } from '../../../machines/tracker.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { useFlow, useRuntime, useTitle } from '../../runtime/context.ts';
import { takePlacedOrder } from '../../runtime/placed-order.ts';
import { provideTracker, type Tracker } from '../../runtime/tracker.ts';
import { useGivenStore } from '../../runtime/use-menu.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, EmptyState, Page, Stack } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { CancelOrder } from './cancel-order.tsx';
import { Courier } from './courier.tsx';
import { Earnings } from './earnings.tsx';
import { Handover } from './handover.tsx';
import { Progress } from './progress.tsx';
import { Receipt } from './receipt.tsx';
import styles from './status.module.css';

function Loading() {
  return (
    <Page className={styles.page} aria-busy="true">
      <h1 className="fc-hidden">Loading your order</h1>
      <Card className={styles.placeholder}>
        <Stack gap={5}>
          <Skeleton />
          <Skeleton shape="title" />
          <Skeleton shape="control" />
          <Skeleton shape="control" />
        </Stack>
      </Card>
      <Card className={styles.placeholder}>
        <Stack gap={5}>
          <Skeleton shape="title" />
          <Skeleton />
          <Skeleton />
          <Skeleton />
        </Stack>
      </Card>
    </Page>
  );
}

function Missing() {
  const { links } = useRuntime();
  const action = <ButtonLink href={links.locator()}>Find a Store</ButtonLink>;
  return (
    <Page>
      <EmptyState icon="receipt" heading="h1" title="We couldn't find that order" action={action}>
        The link may be incomplete. Please open the one in your receipt email, or call the store.
      </EmptyState>
    </Page>
  );
}

function Unreachable({ onRetry }: { onRetry: () => void }) {
  const action = <Button onClick={onRetry}>Try Again</Button>;
  return (
    <Page>
      <EmptyState icon="warning" heading="h1" title="We can't show your order right now" action={action}>
        This does not affect the order itself. We'll keep trying.
      </EmptyState>
    </Page>
  );
}

function PlacedOrder({ order, tracker }: { order: Order; tracker: Tracker }) {
  useTitle(order.status);
  useGivenStore(order.restaurant);
  return (
    <Page className={styles.page}>
      <Stack className={styles.screenOnly}>
        <Progress order={order} tracker={tracker} />
        <Courier order={order} />
        <Handover order={order} />
        <Earnings order={order} tracker={tracker} />
      </Stack>
      <Stack>
        <Receipt order={order} />
        <div className={styles.after}>
          <Button variant="secondary" icon="print" onClick={() => window.print()}>
            Print Receipt
          </Button>
          <CancelOrder order={order} tracker={tracker} />
        </div>
      </Stack>
    </Page>
  );
}

function TrackedOrder(key: OrderKey) {
  const runtime = useRuntime();
  const [justPlaced] = useState(() => takePlacedOrder(runtime, key.orderId, key.token));
  const tracker = useFlow(provideTracker, { ...key, order: justPlaced });
  const state = useSelector(tracker, (snapshot) => snapshot);
  const { order } = state.context;
  if (order) return <PlacedOrder order={order} tracker={tracker} />;
  if (state.matches('missing')) return <Missing />;
  if (state.matches('unreachable')) return <Unreachable onRetry={() => tracker.send({ type: 'load.retried' })} />;
  return <Loading />;
}

export function StatusPage({ orderId, token }: Partial<OrderKey>) {
  return orderId ? <TrackedOrder orderId={orderId} token={token} /> : <Missing />;
}
