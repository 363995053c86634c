import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { Href } from '../../domain/site/links.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, EmptyState, Page, Stack } from '../../ui/page.tsx';
import { catchFocus, ScreenMessage } from '../../ui/screen-message.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import styles from './checkout.module.css';
import { STEP_NAMES } from './step-indicators.tsx';

/** Without a store's menu to go back to, it is all that the page shows. */
export function EmptyCart({ menuUrl, problem }: { menuUrl?: Href; problem?: string }) {
  const { links } = useRuntime();
  const shop = <ButtonLink href={menuUrl ?? links.locator({ ordernow: 'true' })}>Continue shopping</ButtonLink>;
  return (
    <Card ref={catchFocus}>
      {problem && <Alert kind="error">{problem}</Alert>}
      <EmptyState icon="bag" heading={menuUrl ? 'h2' : 'h1'} title="No items in order." action={shop} />
    </Card>
  );
}

/** It names the step that is coming, where that step's heading will be. */
export function LoadingCart({ step = 'cart' }: { step?: keyof typeof STEP_NAMES }): ReactNode {
  return (
    <Page className={styles.page} aria-busy="true">
      <h1 className="fc-hidden">Loading your cart</h1>
      <Stack gap={5} className={styles.loading}>
        <p className={styles.coming} aria-hidden="true">
          {STEP_NAMES[step]}
        </p>
        <Skeleton shape="control" />
        <div className={styles.columns}>
          {['lines', 'totals'].map((part) => (
            <Card key={part}>
              <Stack>
                <Skeleton shape="control" />
                <Skeleton shape="control" />
                <Skeleton shape="control" />
              </Stack>
            </Card>
          ))}
        </div>
      </Stack>
    </Page>
  );
}

function ShopLink({ variant }: { variant?: 'primary' | 'secondary' }): ReactNode {
  const { restaurant, links } = useRuntime();
  const storeId = useSelector(restaurant, ({ context }) => context.store?.id);
  return (
    <ButtonLink variant={variant} href={storeId ? links.store(storeId) : links.locator({ ordernow: 'true' })}>
      Continue shopping
    </ButtonLink>
  );
}

export function PlacedCart({ orderId }: { orderId: string }): ReactNode {
  const { order, links } = useRuntime();
  const token = useSelector(order, ({ context }) => context.placed?.token);
  const actions = (
    <>
      {token && <ButtonLink href={links.confirmation(orderId, token)}>View order status</ButtonLink>}
      <ShopLink variant={token ? 'secondary' : 'primary'} />
    </>
  );
  return (
    <ScreenMessage icon="success" title="This order has been placed." action={actions}>
      {!token && 'The link to its status is in your receipt email.'}
    </ScreenMessage>
  );
}

export function MissingCart({ orderId }: { orderId: string }): ReactNode {
  const { links } = useRuntime();
  const actions = (
    <>
      <ShopLink />
      <ButtonLink variant="secondary" href={links.auth('/', { auth_redirect: links.checkout(orderId) })}>
        Sign In
      </ButtonLink>
    </>
  );
  return (
    <ScreenMessage icon="bag" title="We couldn't find this cart." action={actions}>
      It may have expired. If you began it while signed in, sign in again to get it back.
    </ScreenMessage>
  );
}

export function FailedCart(): ReactNode {
  const { order } = useRuntime();
  const refusal = useSelector(order, ({ context }) => context.refusal);
  const retry = <Button onClick={() => order.send({ type: 'cart.retried' })}>Try Again</Button>;
  return (
    <ScreenMessage icon="warning" title="We couldn't open your cart." action={retry}>
      {refusal?.message}
    </ScreenMessage>
  );
}
