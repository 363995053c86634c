import { QueryObserver } from '@tanstack/react-query';
import { fromCallback, fromPromise } from 'xstate';
import { orderMachine, type CartReport } from '../../machines/order.ts';
import { cartQuery, createCart, sendCartEdit } from '../api/cart-calls.ts';
import { RETRY_MS } from '../api/query-client.ts';
import type { CartNews } from '../domain/ordering/cart-state.ts';
import type { Order } from '../domain/generated/order-api.ts';
import { asRefusal } from '../domain/refusal.ts';
import { checkoutRecord } from '../platform/checkout-record.ts';
import { currentOrder, findRecentOrder, recentOrders, rememberCart, unsentEdits } from '../platform/order-records.ts';
import { withTabLock } from '../platform/tab-lock.ts';
import type { Io } from './io.ts';
import { nextTask } from './next-task.ts';
import { tokenOfStoredAttempt } from './payment-attempt.ts';

const withBasics = (order: Order): CartNews => ({ order, basicsConfirmed: Boolean(findRecentOrder(order.id)?.basics) });

async function openCart({ api }: Io, storeId: string): Promise<Order> {
  const openedMeanwhile = currentOrder(storeId).read();
  if (openedMeanwhile) {
    try {
      return await cartQuery(api, openedMeanwhile).queryFn();
    } catch (error) {
      if (![403, 404, 409].includes(asRefusal(error).status)) throw error;
    }
  }
  const order = await createCart(api, storeId);
  checkoutRecord(storeId).remove();
  rememberCart(order);
  return order;
}

function watchCart({ api, queryClient }: Io, orderId: string, report: (event: CartReport) => void) {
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

  // Another tab may be left before its edit is answered, and then nobody tells of the result.
  let lookAgain: ReturnType<typeof setTimeout> | undefined;
  const stopWatchingEdits = unsentEdits(orderId).watch((edits) => {
    clearTimeout(lookAgain);
    if (edits?.length) lookAgain = setTimeout(refetch, RETRY_MS);
  });

  // A page brought back by the Back button has missed every change made since it was left.
  const onShow = (event: PageTransitionEvent) => event.persisted && refetch();
  addEventListener('pageshow', onShow);
  return () => {
    stopObserving();
    stopWatching();
    stopWatchingEdits();
    clearTimeout(lookAgain);
    removeEventListener('pageshow', onShow);
  };
}

export function provideOrder(io: Io) {
  const { api, queryClient } = io;

  async function cached(order: Order): Promise<Order> {
    const { queryKey } = cartQuery(api, order.id);
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, order);
    return order;
  }

  return orderMachine.provide({
    actors: {
      createOrder: fromPromise(async ({ input: { storeId } }) =>
        withBasics(await cached(await withTabLock(`cart:${storeId}`, () => openCart(io, storeId)))),
      ),
      loadOrder: fromPromise(async ({ input }) =>
        withBasics(await queryClient.fetchQuery(cartQuery(api, input.orderId))),
      ),
      sendEdit: fromPromise(async ({ input: { orderId, edit } }) => {
        if (!edit) throw new Error('There is no edit to send.');
        // The tap is answered on screen first.
        await nextTask();
        return cached(await sendCartEdit(api, orderId, edit));
      }),
      findPlacement: fromPromise(async ({ input: { orderId } }) => {
        const known = findRecentOrder(orderId)?.token;
        const token = known ?? (await tokenOfStoredAttempt(io, orderId));
        return { token, unseen: token !== known };
      }),
      watchOrder: fromCallback<CartReport, { orderId: string }>(({ input, sendBack }) =>
        watchCart(io, input.orderId, sendBack),
      ),
    },
  });
}
