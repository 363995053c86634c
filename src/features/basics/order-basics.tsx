import { useSelector } from '@xstate/react';
import { useDeferredValue } from 'react';
import type { Store } from '../../domain/generated/order-api.ts';
import { proposesDefaults } from '../../domain/ordering/order-basics.ts';
import { UNEXPECTED_MESSAGE } from '../../domain/refusal.ts';
import { useFlow, useHydrated, useRuntime } from '../../runtime/context.ts';
import { connectOrderBasics, provideOrderBasics } from '../../runtime/order-basics.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { BasicsDialog } from './basics-dialog.tsx';
import { BasicsSummary } from './basics-summary.tsx';

interface OrderBasicsProps {
  store: Store;
  /** The server renders the dialog too, so that a newcomer can answer it while the page's code is on its way. */
  asksAhead?: boolean;
}

/** The summary card and its dialog, or the reason why this store has neither. */
export function OrderBasics({ store, asksAhead }: OrderBasicsProps) {
  const { order, links } = useRuntime();
  const basics = useFlow(provideOrderBasics, undefined, connectOrderBasics);
  const snapshot = useSelector(basics, (state) => state);
  const { send } = basics;
  const isHydrated = useHydrated();
  const isAhead =
    snapshot.matches('starting') &&
    (isHydrated ? document.querySelector('[data-ahead][open]') : asksAhead && proposesDefaults(store));
  const hasDialog = Boolean(isAhead) || snapshot.hasTag('open');
  // The cart's arrival already redraws much of the page, so the dialog is drawn in a task of its own.
  const isDue = useDeferredValue(hasDialog);
  const failure = useSelector(order, (cart) => {
    if (cart.matches('failed')) return cart.context.refusal?.message;
    return cart.matches('absent') && cart.context.canCreate ? UNEXPECTED_MESSAGE : undefined;
  });

  if (!store.accepting_orders) {
    const elsewhere = (
      <ButtonLink variant="secondary" size="small" href={links.locator({ ordernow: 'true' })}>
        Find Another Store
      </ButtonLink>
    );
    return (
      <Alert title="Online ordering is unavailable." action={elsewhere}>
        {store.offline_message}
      </Alert>
    );
  }
  if (failure && isHydrated) {
    const retry = (
      <Button variant="secondary" size="small" onClick={() => order.send({ type: 'cart.retried' })}>
        Try Again
      </Button>
    );
    return (
      <Alert kind="error" title="We couldn't open your cart." action={retry}>
        {failure}
      </Alert>
    );
  }
  return (
    <>
      <BasicsSummary store={store} snapshot={snapshot} send={send} />
      {isDue && hasDialog && <BasicsDialog store={store} snapshot={snapshot} send={send} />}
    </>
  );
}
