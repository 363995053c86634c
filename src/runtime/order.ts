import { shallowEqual } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { orderMachine } from '../../machines/order.ts';
import { hasQueuedAgreement, type CartEdit, type QueuedEdit } from '../domain/ordering/cart-edits.ts';
import type { CartVisit } from '../domain/ordering/cart-state.ts';
import type { CheckoutCart } from '../domain/ordering/checkout-form.ts';
import type { Order, Store } from '../domain/generated/order-api.ts';
import { carriedCart, carryCartInHistory } from '../platform/carried-cart.ts';
import { checkoutRecord } from '../platform/checkout-record.ts';
import * as records from '../platform/order-records.ts';
import { randomKey } from '../platform/random-key.ts';
import { isStorageBlocked, removeRecords } from '../platform/storage.ts';
import type { Io } from './io.ts';
import { storedAttempt } from './payment-attempt.ts';
import type { WithSession } from './session.ts';

export { refreshOrder } from './cart-watch.ts';
export { provideOrder } from './order-ports.ts';

type WithOrder = Io & { order: ActorRefFrom<typeof orderMachine> };

/** Keys of the edits whose callers show a refusal themselves. */
const awaited = new Set<string>();

function recall(orderId: string | undefined, earlyEdits: QueuedEdit[] = []): Omit<CartVisit, 'canCreate'> {
  const known = records.findRecentOrder(orderId);
  return {
    orderId,
    // Without storage, every page would ask again.
    basicsConfirmed: known?.basics ?? (orderId !== undefined && isStorageBlocked()),
    heldItems: Boolean(known?.items),
    queue: (orderId && records.unsentEdits(orderId).read()) || earlyEdits,
  };
}

/** Loads the store's cart, or opens one if it takes orders. Calling it again changes nothing. */
export function enterStore({ order }: WithOrder, store: Pick<Store, 'id' | 'accepting_orders'>): void {
  const orderId = records.currentOrder(store.id).read() ?? carriedCart();
  const earlyEdits = order.getSnapshot().context.storeId ? [] : records.findEarlyEdits(store.id);
  // Another tab has opened the cart meanwhile.
  if (orderId) for (const edit of earlyEdits) records.storeEdit(orderId, edit);
  const visit = { ...recall(orderId, earlyEdits), storeId: store.id, canCreate: store.accepting_orders };
  order.send({ type: 'cart.opened', visit });
}

export function enterCheckout({ order }: WithOrder, orderId: string): void {
  order.send({ type: 'cart.opened', visit: { ...recall(orderId), canCreate: false } });
}

/** Tells the listener of the cart as it stands, and then of each change. Returns the way to stop. */
export function followCart({ order: actor }: WithOrder, listener: (cart: CheckoutCart) => void): () => void {
  let told: CheckoutCart | undefined;
  function tell() {
    const { order, queue, basicsConfirmed } = actor.getSnapshot().context;
    const cart = order && {
      order,
      pending: queue.length > 0,
      basicsConfirmed: basicsConfirmed || hasQueuedAgreement(order, queue),
    };
    if (!cart || shallowEqual(cart, told)) return;
    told = cart;
    listener(cart);
  }
  tell();
  return actor.subscribe(tell).unsubscribe;
}

/** Queues an edit without waiting for it. A refusal becomes a toast. */
export function queueEdit({ order }: WithOrder, edit: CartEdit): void {
  order.send({ type: 'edit.requested', edit: { ...edit, key: randomKey() } });
}

/** Queues an edit, and answers with the order after it or rejects with its `Refusal`. */
export function editCart({ order }: WithOrder, edit: CartEdit, signal?: AbortSignal): Promise<Order> {
  const key = randomKey();
  awaited.add(key);
  signal?.addEventListener('abort', () => awaited.delete(key));
  return new Promise((resolve, reject) => {
    const listener = order.on('*', (event) => {
      const isAnswer = event.type === 'edit.applied' || event.type === 'edit.refused';
      if (!isAnswer || event.edit.key !== key) return;
      listener.unsubscribe();
      if (event.type === 'edit.applied') resolve(event.after);
      else reject(event.refusal);
    });
    order.send({ type: 'edit.requested', edit: { ...edit, key } });
  });
}

function recordPlacement(orderId: string, token: string | undefined) {
  const cart = records.findRecentOrder(orderId);
  if (cart && !cart.token) checkoutRecord(cart.restaurant.id).remove();
  if (token) records.rememberPlacement(orderId, token);
  else records.forgetCart(orderId);
}

/** Keeps the token, clears the current-order marker and deletes the checkout data, all before it returns. */
export function finishOrder({ order }: WithOrder, { orderId, token }: { orderId: string; token: string }): void {
  // The chart hears first. While it watches the cart, it would take the new record for another tab's, and ask again.
  order.send({ type: 'order.placed', token });
  recordPlacement(orderId, token);
  // Another tab that has yet to see the token may write the list without it.
  records.recentOrders.watch(() => records.rememberPlacement(orderId, token));
}

/** Carts, tokens and whatever was typed at checkout. A guest's orders stay for a new member to claim. */
function forgetOrders(hasNewMember: boolean): void {
  for (const family of ['agreed:', 'checkout:', 'current-order:', 'early-edits', 'unsent-edits:', 'payment-attempt:'])
    removeRecords(family);
  const kept = records.recentOrders.read()?.filter(({ asGuest, claimed }) => hasNewMember && asGuest && !claimed);
  if (kept?.length) records.recentOrders.write(kept);
  else records.recentOrders.remove();
}

/** Keeps the browser's records in step with the chart, and tells the diner what no screen is waiting for. */
export function connectOrder({
  order,
  session,
  queryClient,
  notify,
  report,
  navigate,
  links,
}: WithOrder & WithSession): void {
  const storedUnder = new Map<string, string>();
  const forgetEdit = (key: string) => {
    const orderId = storedUnder.get(key) ?? order.getSnapshot().context.orderId;
    if (orderId) records.forgetEdit(orderId, key);
    storedUnder.delete(key);
  };

  order.subscribe(({ context: { storeId, orderId, queue } }) => {
    if (storeId && !orderId && queue.length > 0) records.earlyEdits.write({ storeId, queue, timestamp: Date.now() });
    else if (storeId ?? orderId) records.earlyEdits.remove();
  });
  order.on('cart.updated', (news) => records.rememberCart(news.order, news.basicsConfirmed));
  order.on('edit.queued', ({ orderId, edit }) => {
    storedUnder.set(edit.key, orderId);
    records.storeEdit(orderId, edit);
  });
  order.on('edit.applied', ({ edit, before, after }) => {
    awaited.delete(edit.key);
    forgetEdit(edit.key);
    if (before) report({ type: 'cart.edited', before, after });
  });
  order.on('edit.refused', ({ edit, refusal }) => {
    forgetEdit(edit.key);
    // The usual cause is a change since the page's data was read. Once the page shows it, it watches for its end.
    for (const kind of ['cart', 'menu', 'menu-item']) void queryClient.invalidateQueries({ queryKey: [kind] });
    if (!awaited.delete(edit.key)) notify({ kind: 'error', text: refusal.message });
  });
  order.on('cart.lost', ({ orderId, heldItems }) => {
    records.forgetCart(orderId);
    if (heldItems) notify({ kind: 'info', text: "We couldn't find your earlier cart. Please add your items again." });
  });
  order.on('cart.placed', ({ orderId, token, unseen }) => {
    recordPlacement(orderId, token);
    // At checkout the payment chart does the rest.
    if (!token || !order.getSnapshot().context.storeId) return;
    storedAttempt(orderId).remove();
    if (unseen) navigate(links.confirmation(orderId, token));
  });
  session.on('session.ended', () => {
    forgetOrders(session.getSnapshot().matches('member'));
    order.send({ type: 'cart.abandoned' });
    queryClient.removeQueries({ queryKey: ['cart'] });
  });
  carryCartInHistory(() => order.getSnapshot().context.orderId);
  addEventListener('online', () => order.send({ type: 'cart.retried' }));
}
