import type { Order, Store } from '../../domain/generated/order-api.ts';
import { presentStore } from '../catalog/present-store.ts';
import { openStore } from '../catalog/store-catalog.ts';
import type { Services } from '../services.ts';
import { deliveryQuoteAt } from './delivery-quote.ts';
import { marketFor } from './market.ts';
import { priceCart } from './price-cart.ts';
import { STATUS_TEXTS } from './status-texts.ts';
import { receiptOf, writeOrder, type StoredOrder } from './stored-order.ts';

/** An order that is placed, or whose payment is in flight, from its receipt. */
export function presentPlaced(stored: StoredOrder, restaurant: Store): Order {
  return {
    ...receiptOf(stored),
    version: stored.version,
    restaurant,
    status: STATUS_TEXTS[stored.status],
    status_code: stored.status,
    // Whoever holds a cart's id may read it, so who is paying stays out until it is placed.
    ...(stored.frozenBy && { payment_pending: true, customer: undefined, fields: [], special_instructions: undefined }),
  };
}

/** A quote that has been shown has to hold, so a renewed one is saved. Losing to an edit is fine: it renews too. */
async function renewQuote({ db }: Services, stored: StoredOrder, store: Store, now: number): Promise<StoredOrder> {
  const deliveryQuote = deliveryQuoteAt(stored.cart, store, now);
  if (deliveryQuote === stored.cart.deliveryQuote) return stored;
  const cart = { ...stored.cart, deliveryQuote };
  const saved = await writeOrder(db, stored, { cart: JSON.stringify(cart) });
  return saved ? { ...stored, cart, version: stored.version + 1 } : stored;
}

/** A cart at today's prices, or a placed order as it was paid for. */
export async function presentOrder(services: Services, stored: StoredOrder): Promise<Order> {
  const catalog = await openStore(services, stored.storeId, stored.revisions);
  if (stored.receipt) return presentPlaced(stored, presentStore(services, catalog, Date.now()));
  const market = await marketFor(services, catalog, stored.cart);
  return priceCart(await renewQuote(services, stored, market.store, market.now), market).order;
}
