import { fromPromise, type Actor } from 'xstate';
import { reorderMachine, type PastOrder } from '../../machines/reorder.ts';
import { unwrap } from '../api/unwrap.ts';
import { isLostCart } from '../domain/ordering/cart-state.ts';
import type { Reorder } from '../domain/generated/order-api.ts';
import { asRefusal } from '../domain/refusal.ts';
import { checkoutRecord } from '../platform/checkout-record.ts';
import { currentOrder, rememberCart } from '../platform/order-records.ts';
import { randomKey } from '../platform/random-key.ts';
import { withTabLock } from '../platform/tab-lock.ts';
import type { Io } from './io.ts';
import { provideAll } from './provide-all.ts';

/** Adds to the cart that is open at the store, or opens one if there is none or it has gone. */
async function refillCart({ api }: Io, { orderId, storeId, token, key }: PastOrder & { key?: string }) {
  const params = { path: { id: orderId }, query: { token }, header: { 'Idempotency-Key': key } };
  const send = (cart_id?: string) => unwrap(api.order.POST('/orders/{id}/reorder', { params, body: { cart_id } }));
  const cartId = currentOrder(storeId).read();
  const result: Reorder = await send(cartId).catch((error: unknown) => {
    const refusal = asRefusal(error);
    if (cartId && (isLostCart(refusal) || refusal.code === 'order_placed')) return send();
    throw error;
  });
  if (result.order.id !== cartId) checkoutRecord(storeId).remove();
  rememberCart(result.order);
  return result;
}

export function provideReorder(io: Io) {
  return provideAll(reorderMachine, {
    actors: {
      refillCart: fromPromise(({ input }) => withTabLock(`cart:${input.storeId}`, () => refillCart(io, input))),
    },
    actions: {
      openCart: ({ context }) => context.result && io.navigate(io.links.checkout(context.result.order.id)),
    },
  });
}

export function connectReorder(flow: Actor<typeof reorderMachine>) {
  const onShow = (event: PageTransitionEvent) => event.persisted && flow.send({ type: 'page.restored' });
  addEventListener('pageshow', onShow);
  return () => removeEventListener('pageshow', onShow);
}

export function requestReorder(flow: Actor<typeof reorderMachine>): void {
  flow.send({ type: 'reorder.requested', key: randomKey() });
}
