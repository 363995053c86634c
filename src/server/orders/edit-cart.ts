import { cartItems, type Cart } from '../../domain/ordering/cart.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import { openStore, type StoreCatalog } from '../catalog/store-catalog.ts';
import type { Services } from '../services.ts';
import { openCart } from './access.ts';
import { deliveryQuoteAt } from './delivery-quote.ts';
import { cartExpiry } from './expiry.ts';
import { digest } from './ids.ts';
import { marketFor } from './market.ts';
import { presentOrder } from './present.ts';
import { priceCart, type PricedCart } from './price-cart.ts';
import { cartChanged, paymentPending } from './refusals.ts';
import { writeOrder, type StoredOrder } from './stored-order.ts';

const MAX_LINES = 100;
const MAX_TRIES = 100;
const KEYS_KEPT = 200;
const DIGEST_LENGTH = 10;

export interface Edited {
  cart: Cart;
  /** Throws if the edit turns out not to be allowed, once the cart has been priced with it. */
  verify?(priced: PricedCart): void;
}

/** It may run more than once, each time on the cart as it then stands. */
export type CartEdit = (cart: Cart, catalog: StoreCatalog) => Edited | Promise<Edited>;

export interface EditRequest {
  id: string;
  memberId: string | undefined;
  key: string | undefined;
  /** What was asked, to tell a repeat from another request under the same key. */
  content: unknown;
}

function markOf({ key, content }: EditRequest): string | undefined {
  return key && digest(key).slice(0, DIGEST_LENGTH) + digest(content).slice(0, DIGEST_LENGTH);
}

function isRepeat({ applied }: StoredOrder, mark: string): boolean {
  const earlier = applied.find((other) => other.startsWith(mark.slice(0, DIGEST_LENGTH)));
  if (earlier === undefined || earlier === mark) return earlier === mark;
  throw new Refusal(422, 'idempotency_key_reused', 'That Idempotency-Key has been used for a different request.');
}

async function tryEdit(
  services: Services,
  stored: StoredOrder,
  edit: CartEdit,
  mark?: string,
): Promise<Order | undefined> {
  const catalog = await openStore(services, stored.storeId, stored.revisions);
  const edited = await edit(stored.cart, catalog);
  if (cartItems(edited.cart.entries).length > MAX_LINES) {
    throw new Refusal(422, 'too_many_lines', `A cart can hold up to ${MAX_LINES} lines. Please remove one first.`);
  }
  const market = await marketFor(services, catalog, edited.cart);
  const cart = { ...edited.cart, deliveryQuote: deliveryQuoteAt(edited.cart, market.store, market.now) };
  const priced = priceCart({ ...stored, cart, version: stored.version + 1 }, market);
  edited.verify?.(priced);

  const saved = await writeOrder(services.db, stored, {
    cart: JSON.stringify(cart),
    ...(mark && { applied: [...stored.applied, mark].slice(-KEYS_KEPT).join(' ') }),
    expires_at: cartExpiry(cart, market.now),
  });
  return saved ? priced.order : undefined;
}

/** Applies an edit once, whole or not at all. Where another request wrote first, it starts over on the new cart. */
export async function editCart(services: Services, request: EditRequest, edit: CartEdit): Promise<Order> {
  const mark = markOf(request);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const stored = await openCart(services, request.id, request.memberId);
    if (mark && isRepeat(stored, mark)) return presentOrder(services, stored);
    if (stored.frozenBy) throw paymentPending();
    const order = await tryEdit(services, stored, edit, mark);
    if (order) return order;
  }
  throw cartChanged();
}
