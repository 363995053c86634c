import type { Order } from '../../../domain/generated/order-api.ts';
import { NO_EARNINGS } from '../../../domain/loyalty/earning.ts';
import { memberSavingCents, type Discounted, type Terms } from '../../../domain/offers/discounts.ts';
import { hintFor } from '../../../domain/offers/hints.ts';
import { activeCoupons, activeOffers, lapsedOffers, withSavings } from '../../../domain/offers/present-savings.ts';
import { itemCounts, type Cart } from '../../../domain/ordering/cart.ts';
import { withCurrentNames } from '../../../domain/ordering/choice-ids.ts';
import { priceEntries, warningsFor, type PricedEntry, type Supply } from '../../../domain/ordering/priced-lines.ts';
import { suggestedItems, suggestionOf } from '../../../domain/ordering/suggestions.ts';
import { subtotalCents } from '../../../domain/pricing/lots.ts';
import { toCents, toDollars } from '../../../domain/pricing/money.ts';
import { waiveRemainder } from '../../../domain/pricing/small-remainder.ts';
import { tipCents } from '../../../domain/pricing/tips.ts';
import { totalsOf, type Bill } from '../../../domain/pricing/totals.ts';
import { unixSeconds, type LocalTime } from '../../../domain/time/calendar.ts';
import { formatClock } from '../../../domain/time/clock-labels.ts';
import { asapDue, scheduledDue, type Due } from '../../../domain/time/slots.ts';
import { listedItem } from '../catalog/listed-items.ts';
import { discountWithRewards } from './cart-loyalty.ts';
import { deliveryFeeCents, deliveryFields, paymentTypesFor } from './delivery-quote.ts';
import { chosenTime, menuTime, menuWithIds } from './due-catalog.ts';
import type { PricingContext } from './pricing-context.ts';
import { STATUS_TEXTS } from './status-texts.ts';
import type { StoredOrder } from './stored-order.ts';

type OpenCart = Pick<StoredOrder, 'id' | 'version' | 'cart' | 'memberId'>;

export interface PricedCart {
  order: Order;
  /** In the order of the cart's entries. */
  entries: PricedEntry[];
  /** Missing where the store has no such time. A chosen slot may be full. */
  due: Due | undefined;
  discounted: Discounted;
  bill: Bill;
  /** What might yet be saved or added. It costs further searches, so only a cart that is to be shown asks for it. */
  advice(): Pick<Order, 'offer_hint' | 'suggestions' | 'member_savings' | 'loyalty'>;
}

function dueOf(cart: Cart, { catalog, now }: PricingContext): Due | undefined {
  if (cart.orderingFor === 'now') return asapDue(catalog, cart.type, now);
  const time = chosenTime(cart);
  return time && scheduledDue(catalog, cart.type, time, now);
}

export function supplyFor(cart: Cart, context: PricingContext, due = dueOf(cart, context)): Supply {
  const { store, catalog, stock, now } = context;
  return { store, stock, items: catalog.menu.items, type: cart.type, due: due ?? menuTime(cart, catalog, now) };
}

function timeFields(cart: Cart, due: Due | undefined): Partial<Order> {
  const time = chosenTime(cart);
  return {
    order_date: cart.date,
    eta: time && formatClock(time.minutes),
    time: time?.minutes,
    due_timestamp: due && unixSeconds(due.at),
  };
}

function termsFor({ cart, memberId }: OpenCart, context: PricingContext, due: LocalTime, subtotal: number): Terms {
  const { store, catalog, promotions, search, now } = context;
  const place = { storeId: store.id, groupIds: catalog.groupIds };
  return {
    promotions,
    occasion: { ...place, today: store.today, due, type: cart.type, isMember: memberId !== undefined },
    deliveryFeeCents: deliveryFeeCents(cart, store, now, subtotal),
    search,
  };
}

function suggestionsFor(cart: Cart, supply: Supply, { pairings, catalog }: PricingContext): Order['suggestions'] {
  const items = suggestedItems([...itemCounts(cart.entries).keys()], pairings, supply);
  return items.length > 0 ? items.map((item) => suggestionOf(listedItem(catalog.menu, item))) : undefined;
}

export function priceCart(stored: OpenCart, context: PricingContext): PricedCart {
  const { id, version } = stored;
  const { store, catalog } = context;
  const cart = withCurrentNames(stored.cart, menuWithIds(catalog));
  const due = dueOf(cart, context);
  const supply = supplyFor(cart, context, due);
  const entries = priceEntries(cart.entries, supply);
  const charges = entries.map(({ charge }) => charge);
  const subtotal = subtotalCents(charges);
  const plainTerms = termsFor(stored, context, supply.due, subtotal);
  const { terms, discounted, loyalty, withChoice } = discountWithRewards(
    entries,
    cart.rewardIds ?? [],
    supply,
    plainTerms,
    context,
  );
  const extras = {
    fee: charges.length > 0 ? toCents(store.fee) : 0,
    delivery_fee: discounted.deliveryFeeCents,
    tip: tipCents(store.tips, cart.tip, subtotal),
  };
  const { bill, waivers } = waiveRemainder(
    { lots: discounted.lots, taxes: store.taxes, extras },
    context.smallestChargeCents,
  );
  const { items, combos } = withSavings(entries, { ...discounted, lots: bill.lots });
  const onWhatIsPaid = (shown: Order['loyalty']): Order['loyalty'] =>
    shown && waivers.length > 0 ? { ...shown, ...NO_EARNINGS } : shown;

  const order: Order = {
    id,
    version,
    restaurant: store,
    type: cart.type,
    curbside: cart.curbside ? 'true' : 'false',
    ordering_for: cart.orderingFor,
    ...timeFields(cart, due),
    ...deliveryFields(cart, store, context.now, { subtotalCents: subtotal, feeCents: bill.extras.delivery_fee }),
    items,
    combos,
    ...totalsOf(bill),
    tip_percent: cart.tip?.percent,
    active_coupons: activeCoupons(discounted),
    active_offers: [...activeOffers(discounted), ...waivers],
    lapsed_offers: cart.shownOffers && lapsedOffers(cart.shownOffers, discounted),
    loyalty: onWhatIsPaid(loyalty),
    view_behaviors: warningsFor(items),
    checkout_behaviors: { allowed_payment_types: paymentTypesFor(cart, store), tips: store.tips },
    is_possible_submit: store.accepting_orders && due !== undefined && !catalog.fullSlots.has(due.slot),
    status: STATUS_TEXTS.open,
    status_code: 'open',
    fields: [],
  };
  const advice: PricedCart['advice'] = () => ({
    offer_hint: hintFor({ entries: cart.entries, charges, supply, terms, discounted }),
    suggestions: suggestionsFor(cart, supply, context),
    member_savings: toDollars(memberSavingCents(charges, terms, discounted)) || undefined,
    loyalty: onWhatIsPaid(withChoice?.() ?? loyalty),
  });
  return { order, entries, due, discounted, bill, advice };
}
