import { useSelector } from '@xstate/react';
import { fulfilmentFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import type { Tracker } from '../../runtime/tracker.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

export function CancelOrder({ order, tracker }: { order: Order; tracker: Tracker }) {
  const state = useSelector(tracker, (snapshot) => snapshot);
  const isAsking = state.hasTag('askingToCancel');
  const keep = () => tracker.send({ type: 'cancel.dismissed' });
  if (!isAsking && !state.can({ type: 'cancel.requested' })) return null;
  return (
    <>
      <Button variant="quiet" onClick={() => tracker.send({ type: 'cancel.requested' })}>
        Cancel Order
      </Button>
      <Dialog
        open={isAsking}
        title="Cancel this order?"
        onClose={keep}
        footer={
          <>
            <Button variant="secondary" onClick={keep}>
              Keep My Order
            </Button>
            <Button
              variant="danger"
              busy={state.hasTag('busy')}
              onClick={() => tracker.send({ type: 'cancel.confirmed' })}
            >
              Yes, Cancel It
            </Button>
          </>
        }
      >
        <p>
          You can cancel until the store starts preparing it.{' '}
          {fulfilmentFacts(order).paidByCard ? 'Your card will be refunded in full.' : 'You have not been charged.'}
        </p>
      </Dialog>
    </>
  );
}
