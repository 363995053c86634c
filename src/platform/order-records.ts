import * as v from 'valibot';
import { countItems, type QueuedEdit } from '../domain/ordering/cart-edits.ts';
import type { Order } from '../domain/generated/order-api.ts';
import { storedAuth } from './account-records.ts';
import { storedRecord } from './storage.ts';

const RECENT_ORDERS_KEPT = 10;
const EARLY_EDITS_KEPT_MS = 300_000;

const recentOrder = v.object({
  id: v.string(),
  restaurant: v.object({ id: v.string(), name: v.string(), url: v.string(), types: v.array(v.string()) }),
  basics: v.boolean(),
  items: v.number(),
  timestamp: v.number(),
  /** The order's version, by which other tabs learn that theirs is old. */
  version: v.optional(v.number(), 0),
  /** Present once the order is placed. */
  token: v.optional(v.string()),
  /** It was placed while nobody was signed in. */
  asGuest: v.optional(v.boolean()),
  /** The server has been asked to add it to the member's account. */
  claimed: v.optional(v.boolean()),
});

export type RecentOrder = v.InferOutput<typeof recentOrder>;

/** Carts and placed orders, newest first. */
export const recentOrders = storedRecord('recent-orders', 1, v.array(recentOrder));

/** The id of the open cart at a store. */
export const currentOrder = (storeId: string) => storedRecord(`current-order:${storeId}`, 1, v.string());

// The server checks the rest of an edit, and refuses a damaged one like any other.
const queuedEdit = v.custom<QueuedEdit>((edit) => v.is(v.object({ key: v.string(), kind: v.string() }), edit));

/** Edits that have no answer yet. The next page sends them if this one is left first. */
export const unsentEdits = (orderId: string) => storedRecord(`unsent-edits:${orderId}`, 1, v.array(queuedEdit));

/** Edits whose cart is still on its way. They are the tab's own. */
export const earlyEdits = storedRecord(
  'early-edits',
  1,
  v.object({ storeId: v.string(), queue: v.array(queuedEdit), timestamp: v.number() }),
  'sessionStorage',
);

/** Only fresh ones: no other tab sees them, so the diner may since have made them again. */
export function findEarlyEdits(storeId: string): QueuedEdit[] {
  const early = earlyEdits.read();
  return early?.storeId === storeId && Date.now() - early.timestamp < EARLY_EDITS_KEPT_MS ? early.queue : [];
}

export function findRecentOrder(orderId: string | undefined): RecentOrder | undefined {
  return recentOrders.read()?.find(({ id }) => id === orderId);
}

/** The open cart that the diner used last, at any store. */
export function findCurrentCart(): RecentOrder | undefined {
  return recentOrders.read()?.find(({ id, restaurant }) => currentOrder(restaurant.id).read() === id);
}

function putFirst(entry: RecentOrder) {
  const others = (recentOrders.read() ?? []).filter(({ id }) => id !== entry.id);
  if (others.length >= RECENT_ORDERS_KEPT) {
    // Browsing ten menus must not push out a full cart or a placed order's token.
    const [dropped] = others.splice(
      others.findLastIndex(({ items }) => items === 0),
      1,
    );
    if (dropped) unmark(dropped);
  }
  recentOrders.write([entry, ...others]);
}

function unmark({ id, restaurant }: RecentOrder) {
  if (currentOrder(restaurant.id).read() === id) currentOrder(restaurant.id).remove();
  unsentEdits(id).remove();
}

/** Makes an open cart its store's current order and the most recent one. */
export function rememberCart(order: Order, basicsConfirmed = false): void {
  const known = findRecentOrder(order.id);
  if (known && (known.token || known.version > order.version)) return;
  const { id, name, url, types } = order.restaurant;
  const basics = basicsConfirmed || Boolean(known?.basics);
  // Tabs see each other's writes a moment late, so a needless one could undo the token that another has just kept.
  const isFirst = recentOrders.read()?.[0]?.id === order.id && currentOrder(id).read() === order.id;
  if (isFirst && known?.version === order.version && known.basics === basics) return;
  currentOrder(id).write(order.id);
  putFirst({
    id: order.id,
    restaurant: { id, name, url, types },
    basics,
    items: countItems(order),
    timestamp: Date.now(),
    version: order.version,
  });
}

export function forgetCart(orderId: string): void {
  const cart = findRecentOrder(orderId);
  if (!cart) return;
  unmark(cart);
  recentOrders.write((recentOrders.read() ?? []).filter(({ id }) => id !== orderId));
}

/** Keeps a placed order's token, and clears its store's current-order marker. */
export function rememberPlacement(orderId: string, token: string): void {
  const cart = findRecentOrder(orderId);
  if (!cart || cart.token) return;
  unmark(cart);
  putFirst({ ...cart, token, asGuest: !storedAuth.read(), timestamp: Date.now() });
}

export function storeEdit(orderId: string, edit: QueuedEdit): void {
  const record = unsentEdits(orderId);
  record.write([...(record.read() ?? []).filter(({ key }) => key !== edit.key), edit]);
}

export function forgetEdit(orderId: string, editKey: string): void {
  const record = unsentEdits(orderId);
  const left = (record.read() ?? []).filter(({ key }) => key !== editKey);
  if (left.length > 0) record.write(left);
  else record.remove();
}
