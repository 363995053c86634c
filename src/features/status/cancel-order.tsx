import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { fulfilmentFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import type { Refusal } from '../../domain/refusal.ts';
import type { Tracker } from '../../runtime/tracker.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/page.tsx';
import { CallStore } from './call-store.tsx';

function titleOf(refusal: Refusal | undefined): string {
  if (!refusal) return 'Cancel this order?';
  // Without a plain answer, the cancel may have gone through all the same.
  return refusal.status === 0 || refusal.status >= 500
    ? "We couldn't confirm the cancellation"
    : 'Your order was not cancelled';
}

export function CancelOrder({ order, tracker }: { order: Order; tracker: Tracker }): ReactNode {
  const state = useSelector(tracker, (snapshot) => snapshot);
  const { refusal } = state.context;
  const isAsking = state.hasTag('askingToCancel');
  const isBusy = state.hasTag('busy');
  const keep = (): void => tracker.send({ type: 'cancel.dismissed' });
  if (!isAsking && !state.can({ type: 'cancel.requested' })) return null;
  const footer = (
    <>
      <Button variant="secondary" onClick={keep}>
        {refusal ? 'Back to My Order' : 'Keep My Order'}
      </Button>
      {(isBusy || state.can({ type: 'cancel.confirmed' })) && (
        <Button variant="danger" busy={isBusy} onClick={() => tracker.send({ type: 'cancel.confirmed' })}>
          {refusal ? 'Try Again' : 'Yes, Cancel It'}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Button variant="quiet" onClick={() => tracker.send({ type: 'cancel.requested' })}>
        Cancel Order
      </Button>
      <Dialog open={isAsking} title={titleOf(refusal)} onClose={keep} footer={footer}>
        {refusal ? (
          <Stack>
            <Alert kind="error">{refusal.message}</Alert>
            <CallStore store={order.restaurant} />
          </Stack>
        ) : (
          <p>
            You can cancel until the store starts preparing it.{' '}
            {fulfilmentFacts(order).paidByCard ? 'Your card will be refunded in full.' : 'You have not been charged.'}
          </p>
        )}
      </Dialog>
    </>
  );
}
