import { fromCallback, fromPromise } from 'xstate';
import { orderMachine, type CartReport } from '../../machines/order.ts';
import { cartQuery, createCart, sendCartEdit } from '../api/cart-calls.ts';
import type { Order } from '../domain/generated/order-api.ts';
import { asRefusal } from '../domain/refusal.ts';
import { checkoutRecord } from '../platform/checkout-record.ts';
import { currentOrder, findRecentOrder, rememberCart } from '../platform/order-records.ts';
import { withTabLock } from '../platform/tab-lock.ts';
import { provideSecondLook, watchCart, withBasics } from './cart-watch.ts';
import type { Io } from './io.ts';
import { nextTask } from './next-task.ts';
import { tokenOfStoredAttempt } from './payment-attempt.ts';
import { provideAll } from './provide-all.ts';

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

export function provideOrder(io: Io) {
  const { api, queryClient } = io;

  async function cached(order: Order): Promise<Order> {
    const { queryKey } = cartQuery(api, order.id);
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, order);
    return order;
  }

  return provideAll(orderMachine, {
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
      secondLook: provideSecondLook(io),
    },
  });
}
