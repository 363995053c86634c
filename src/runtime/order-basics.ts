import { fromCallback, fromPromise, type Actor } from 'xstate';
import { orderBasicsMachine, type BasicsNews } from '../../machines/order-basics.ts';
import { orderDaysQuery } from '../api/catalog-queries.ts';
import { unwrapVerdict } from '../api/unwrap.ts';
import { basicsRequest, deliveryAddress } from '../domain/ordering/order-basics.ts';
import { checkoutRecord, saveCheckoutData, takeEarlyAgreement } from '../platform/checkout-record.ts';
import { editCart, followCart } from './order.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

export function provideOrderBasics(runtime: Runtime) {
  const { api, queryClient } = runtime;
  return provideAll(orderBasicsMachine, {
    actors: {
      followCart: fromCallback<BasicsNews, void>(({ sendBack }) =>
        followCart(runtime, ({ order, basicsConfirmed: confirmed }) => {
          const storeId = order.restaurant.id;
          const saved = checkoutRecord(storeId).read();
          sendBack({ type: 'order.changed', order, confirmed, saved });
          // What another tab has chosen meanwhile is not what was agreed to.
          if (takeEarlyAgreement(storeId) && !saved) sendBack({ type: 'basics.confirmed' });
        }),
      ),
      checkAddress: fromPromise(({ input: { order, draft } }) => {
        // The order keeps its address until the dialog is confirmed.
        const params = { path: { id: order?.id ?? '' }, query: { check_only: true } };
        return unwrapVerdict(api.order.POST('/orders/{id}/delivery_address', { params, body: deliveryAddress(draft) }));
      }),
      loadDays: fromPromise(({ input: { order, draft } }) => {
        // The slot that was just refused may be the one that filled up.
        void queryClient.invalidateQueries({ queryKey: ['order-times'] });
        return queryClient.fetchQuery({
          ...orderDaysQuery(api, order?.restaurant.id ?? '', draft.orderType),
          staleTime: 0,
          retry: false,
        });
      }),
      saveBasics: fromPromise(({ input, signal }) =>
        editCart(runtime, { kind: 'setBasics', basics: basicsRequest(input.draft) }, signal),
      ),
    },
  });
}

/** The page's dialog, for the views that propose a time to it. */
export const basicsOnPage = new WeakMap<Runtime, Actor<typeof orderBasicsMachine>>();

/** Stores the draft as it changes, so that a reload loses nothing. */
export function connectOrderBasics(basics: Actor<typeof orderBasicsMachine>, runtime: Runtime) {
  basicsOnPage.set(runtime, basics);
  let stored = '';
  return basics.subscribe(({ context: { order, draft } }) => {
    const text = JSON.stringify(draft);
    if (!order || text === stored) return;
    stored = text;
    saveCheckoutData(order.restaurant.id, draft);
  }).unsubscribe;
}
