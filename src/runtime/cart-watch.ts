// How an idle cart learns of changes that this page did not make.
import { QueryObserver } from '@tanstack/react-query';
import { fromCallback, fromPromise } from 'xstate';
import type { CartReport } from '../../machines/order.ts';
import { secondLookMachine, type WriteNews } from '../../machines/second-look.ts';
import { cartQuery } from '../api/cart-calls.ts';
import type { Order } from '../domain/generated/order-api.ts';
import type { CartNews } from '../domain/ordering/cart-state.ts';
import { findRecentOrder, recentOrders, unsentEdits } from '../platform/order-records.ts';
import type { Io } from './io.ts';
import { storedAttempt } from './payment-attempt.ts';
import { provideAll } from './provide-all.ts';

export const withBasics = (order: Order): CartNews => ({
  order,
  basicsConfirmed: Boolean(findRecentOrder(order.id)?.basics),
});

/** Asks the server for the cart again; the order chart hears the answer. */
export function refreshOrder({ api, queryClient }: Io, orderId: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: cartQuery(api, orderId).queryKey });
}

export function watchCart({ api, queryClient }: Io, orderId: string, report: (event: CartReport) => void) {
  const observer = new QueryObserver(queryClient, cartQuery(api, orderId));
  const seen = () => observer.getCurrentResult().data;
  const refetch = () => void observer.refetch();
  const stopObserving = observer.subscribe(({ data, error, isFetching }) => {
    if (isFetching) return;
    if (error) report({ type: 'order.refused', error });
    else if (data) report({ type: 'order.changed', ...withBasics(data) });
  });

  let stored = findRecentOrder(orderId);
  const isBehind = () => Boolean(stored && (stored.token ?? stored.version > (seen()?.version ?? 0)));
  if (isBehind()) refetch();
  const stopWatching = recentOrders.watch(() => {
    const before = stored;
    stored = findRecentOrder(orderId);
    if (before?.basics !== stored?.basics || (before?.timestamp !== stored?.timestamp && isBehind())) refetch();
  });

  // A page brought back by the Back button has missed every change made since it was left.
  const onShow = (event: PageTransitionEvent) => event.persisted && refetch();
  addEventListener('pageshow', onShow);
  return () => {
    stopObserving();
    stopWatching();
    removeEventListener('pageshow', onShow);
  };
}

/** A write's record stays in storage until it is answered. This page waits for the answers to its own. */
function watchWrites(orderId: string, tell: (news: WriteNews) => void) {
  const records = [unsentEdits(orderId), storedAttempt(orderId)];
  const isUnanswered = () => records.some((record) => record.read());
  if (isUnanswered()) tell({ type: 'write.unanswered' });
  const stops = records.map((record) =>
    record.watch((_, from) => {
      if (!isUnanswered()) tell({ type: 'writes.answered' });
      else if (from === 'another tab') tell({ type: 'write.unanswered' });
    }),
  );
  return () => stops.forEach((stop) => stop());
}

export function provideSecondLook(io: Io) {
  return provideAll(secondLookMachine, {
    actors: {
      watchWrites: fromCallback<WriteNews, string>(({ input, sendBack }) => watchWrites(input, sendBack)),
      readCart: fromPromise(({ input }) => refreshOrder(io, input)),
    },
  });
}
