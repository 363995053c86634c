import type { FieldAnswers, Order, Store, SubmitRequest, Validation } from '../../domain/generated/order-api.ts';
import { itemCounts, type Cart } from '../../domain/ordering/cart.ts';
import type { Services } from '../infra/services.ts';
import { presentStore } from '../modules/catalog/present-store.ts';
import { openStore, type StoreCatalog } from '../modules/catalog/store-catalog.ts';
import { stockLeft } from '../modules/inventory/stock.ts';
import { findCoupon } from '../modules/offers/coupons.ts';
import { deliveryQuoteAt } from '../modules/orders/delivery-quote.ts';
import { placingProblem } from '../modules/orders/placing-checks.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { priceCart } from '../modules/orders/price-cart.ts';
import type { PricingContext } from '../modules/orders/pricing-context.ts';
import { quoteAt, type Quote } from '../modules/orders/quote.ts';
import { orderPlaced, paymentPending } from '../modules/orders/refusals.ts';
import { writeOrder, type StoredOrder } from '../modules/orders/stored-order.ts';

export async function loadPricingContext(
  services: Services,
  catalog: StoreCatalog,
  cart: Cart,
): Promise<PricingContext> {
  const now = Date.now();
  const store = presentStore(services, catalog, now);
  const context: PricingContext = { now, catalog, store, stock: new Map(), coupons: new Map() };
  for (const itemId of itemCounts(cart.entries).keys()) {
    const left = await stockLeft(services, catalog, itemId);
    if (left !== undefined) context.stock.set(itemId, left);
  }
  for (const code of cart.couponCodes) {
    const coupon = await findCoupon(services, code);
    if (coupon) context.coupons.set(code, coupon);
  }
  return context;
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
  const context = await loadPricingContext(services, catalog, stored.cart);
  return priceCart(await renewQuote(services, stored, context.store, context.now), context).order;
}

export async function validateCart(
  services: Services,
  stored: StoredOrder,
  answers?: FieldAnswers,
): Promise<Validation> {
  if (stored.frozenBy) throw paymentPending();
  const context = await loadPricingContext(
    services,
    await openStore(services, stored.storeId, stored.revisions),
    stored.cart,
  );
  const problem = placingProblem(stored.cart, priceCart(stored, context), context, answers);
  return { valid: !problem, display_message: '', ...problem };
}

/** Checks the cart and the request against current prices, or throws the reason. It takes and changes nothing. */
export async function quoteOrder(services: Services, stored: StoredOrder, request: SubmitRequest): Promise<Quote> {
  if (stored.status !== 'open') throw orderPlaced();
  if (stored.frozenBy) throw paymentPending();
  const catalog = await openStore(services, stored.storeId, stored.revisions);
  return quoteAt(stored, await loadPricingContext(services, catalog, stored.cart), request);
}
