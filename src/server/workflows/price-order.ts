import type { FieldAnswers, Order, SubmitRequest, Validation } from '../../domain/generated/order-api.ts';
import { shownOffers } from '../../domain/offers/present-savings.ts';
import { itemCounts } from '../../domain/ordering/cart.ts';
import type { Services } from '../infra/services.ts';
import { presentStore, presentStoreForOrder } from '../modules/catalog/present-store.ts';
import { openStore, type StoreCatalog } from '../modules/catalog/store-catalog.ts';
import { stockLeft } from '../modules/inventory/stock.ts';
import { readCard } from '../modules/loyalty/cards.ts';
import { programmeFor } from '../modules/loyalty/programme.ts';
import { contactKeys, memberKey } from '../modules/offers/customer-keys.ts';
import { dealSearch } from '../modules/offers/deal-search.ts';
import { loadPromotions } from '../modules/offers/promotions.ts';
import { deliveryQuoteAt } from '../modules/orders/delivery-quote.ts';
import { catalogFor } from '../modules/orders/due-catalog.ts';
import { placingProblem } from '../modules/orders/placing-checks.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { priceCart } from '../modules/orders/price-cart.ts';
import type { PricingContext } from '../modules/orders/pricing-context.ts';
import { quoteAt, type Quote } from '../modules/orders/quote.ts';
import { orderPlaced, paymentPending } from '../modules/orders/refusals.ts';
import { writeOrder, type StoredOrder } from '../modules/orders/stored-order.ts';
import { currentPairings } from '../modules/popularity/pairings.ts';
import { noteStep } from '../modules/reports/funnel.ts';
import { renewCourierQuote } from './quote-courier.ts';

/** `current` is the store's catalog at this moment. */
export async function loadPricingContext(
  services: Services,
  current: StoreCatalog,
  { cart, memberId }: Pick<StoredOrder, 'cart' | 'memberId'>,
): Promise<PricingContext> {
  const now = Date.now();
  const catalog = await catalogFor(cart, current, now);
  const takesCards = catalog.store.allowed_payment_types.includes('cc');
  const stock = await stockLeft(services, catalog, itemCounts(cart.entries).keys());
  const customerKeys = [...(memberId ? [memberKey(memberId)] : []), ...(cart.customerKeys ?? [])];
  const programme = await programmeFor(services, catalog);
  const card = programme && memberId ? await readCard(services.db, { member_id: memberId }, programme) : undefined;
  return {
    now,
    catalog,
    store: presentStoreForOrder(services, current, catalog, now),
    smallestChargeCents: takesCards ? services.settings.payments.gateway?.smallestChargeCents : undefined,
    stock,
    promotions: await loadPromotions(services, catalog.edition, cart.couponCodes, customerKeys),
    customerKeys,
    search: dealSearch(services, catalog),
    pairings: currentPairings(services),
    programme,
    wallet: card?.wallet,
  };
}

/**
 * A cart at today's prices, or a placed order as it was paid for. A delivery quote that has been shown has to hold,
 * and the loss of an offer that has been shown has to be explained, so a new one of either is saved.
 */
export async function presentOrder(services: Services, loaded: StoredOrder): Promise<Order> {
  const catalog = await openStore(services, loaded.storeId, loaded.revisions);
  if (loaded.receipt) return presentPlaced(loaded, presentStore(services, catalog, Date.now()));
  const stored = await renewCourierQuote(services, loaded, catalog);
  const context = await loadPricingContext(services, catalog, stored);
  const { order, discounted, advice } = priceCart(stored, context);

  const { cart } = stored;
  const shown = {
    deliveryQuote: deliveryQuoteAt(cart, context.store, context.now),
    shownOffers: shownOffers(discounted, cart.shownOffers),
  };
  const isNew = shown.deliveryQuote !== cart.deliveryQuote || shown.shownOffers !== cart.shownOffers;
  // Losing to an edit is fine, since that saves them too.
  const isSaved = isNew && (await writeOrder(services.db, stored, { cart: JSON.stringify({ ...cart, ...shown }) }));
  return Object.assign(order, advice(), { version: order.version + Number(isSaved) });
}

export async function validateCart(
  services: Services,
  loaded: StoredOrder,
  answers?: FieldAnswers,
): Promise<Validation> {
  if (loaded.frozenBy) throw paymentPending();
  const catalog = await openStore(services, loaded.storeId, loaded.revisions);
  const stored = await renewCourierQuote(services, loaded, catalog);
  const context = await loadPricingContext(services, catalog, stored);
  const problem = placingProblem(stored.cart, priceCart(stored, context), context, answers);
  if (!problem) noteStep(services, stored.id, catalog.store, 'validation');
  return { valid: !problem, display_message: '', ...problem };
}

/** Checks the cart and the request against current prices, or throws the reason. It holds nothing. */
export async function quoteOrder(services: Services, loaded: StoredOrder, request: SubmitRequest): Promise<Quote> {
  if (loaded.status !== 'open') throw orderPlaced();
  if (loaded.frozenBy) throw paymentPending();
  const catalog = await openStore(services, loaded.storeId, loaded.revisions);
  const stored = await renewCourierQuote(services, loaded, catalog);
  const cart = Object.assign({}, stored.cart, { customerKeys: contactKeys(request.personalInfo) });
  const context = await loadPricingContext(services, catalog, { ...stored, cart });
  try {
    return quoteAt(stored, context, request);
  } catch (error) {
    // The cart has to know who is ordering, or it would go on showing a total that this customer cannot have.
    const isKnownCustomer = [...context.promotions.uses.values()].some(({ customer }) => customer > 0);
    const isNews =
      (isKnownCustomer || stored.cart.customerKeys) && String(cart.customerKeys) !== String(stored.cart.customerKeys);
    if (isNews) await writeOrder(services.db, stored, { cart: JSON.stringify(cart) });
    throw error;
  }
}
