import type { ActiveCoupon, Order, Problem } from '../../../domain/generated/order-api.ts';
import { formatAddress } from '../../../domain/ordering/address.ts';
import type { Cart } from '../../../domain/ordering/cart.ts';
import { priceEntries, type PricedEntry, type Supply } from '../../../domain/ordering/priced-lines.ts';
import { couponProblem, stackingProblem, type Coupon } from '../../../domain/pricing/coupons.ts';
import { toCents } from '../../../domain/pricing/money.ts';
import { tipCents } from '../../../domain/pricing/tips.ts';
import { discountableCents, totalsOf, valueCents, type Charge } from '../../../domain/pricing/totals.ts';
import type { LocalTime } from '../../../domain/time/calendar.ts';
import { formatClock } from '../../../domain/time/clock-labels.ts';
import { asapDue, earliestDue, scheduledDue, type Due } from '../../../domain/time/slots.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import { deliveryQuoteAt } from './delivery-quote.ts';
import type { PricingContext } from './pricing-context.ts';
import { STATUS_TEXTS } from './status-texts.ts';
import type { StoredOrder } from './stored-order.ts';

export interface PricedCart {
  order: Order;
  /** In the order of the cart's entries. */
  entries: PricedEntry[];
  /** Missing where the store has no such time. A chosen slot may be full. */
  due: Due | undefined;
}

interface JudgedCoupon {
  coupon: Coupon;
  problem: Problem | undefined;
}

function chosenTime({ orderingFor, date, minutes }: Cart): LocalTime | undefined {
  return orderingFor === 'later' && date && minutes !== undefined ? { date, minutes } : undefined;
}

function dueOf(cart: Cart, { catalog, now }: PricingContext): Due | undefined {
  if (cart.orderingFor === 'now') return asapDue(catalog, cart.type, now);
  const time = chosenTime(cart);
  return time && scheduledDue(catalog, cart.type, time, now);
}

/** A cart with no time to be due is held to the menu that its diner is being shown. */
function menuTime(cart: Cart, { catalog, now, store }: PricingContext): LocalTime {
  return chosenTime(cart) ?? earliestDue(catalog, cart.type, now) ?? localTime(store.tz, now);
}

export function supplyFor(cart: Cart, context: PricingContext, due = dueOf(cart, context)): Supply {
  const { store, catalog, stock } = context;
  return { store, stock, items: catalog.menu.items, type: cart.type, due: due ?? menuTime(cart, context) };
}

function judgeCoupons(cart: Cart, context: PricingContext, charges: Charge[]): JudgedCoupon[] {
  const occasion = {
    today: context.store.today,
    type: cart.type,
    subtotalCents: valueCents(charges),
    discountableCents: discountableCents(charges),
  };
  const earlier: Coupon[] = [];
  return cart.couponCodes.map((code) => {
    const coupon = context.coupons.get(code);
    if (!coupon) {
      const problem = { error: 'invalid_coupon', display_message: `The coupon ${code} is no longer offered.` };
      return { coupon: { code, name: code }, problem };
    }
    const problem = couponProblem(coupon, { ...occasion, uses: coupon.uses }) ?? stackingProblem(coupon, earlier);
    if (!problem) earlier.push(coupon);
    return { coupon, problem };
  });
}

function activeCoupon({ coupon, problem }: JudgedCoupon, discount = 0): ActiveCoupon {
  return { id: coupon.code, code: coupon.code, name: coupon.name, discount, problem };
}

function timeFields(cart: Cart, due: Due | undefined): Partial<Order> {
  const time = chosenTime(cart);
  return {
    order_date: cart.date,
    eta: time && formatClock(time.minutes),
    time: time?.minutes,
    due_timestamp: due && Math.floor(due.at / 1000),
  };
}

function deliveryFields(cart: Cart, { store, now }: PricingContext): Partial<Order> {
  if (cart.type !== 'delivery') return {};
  const { address } = cart;
  const quote = deliveryQuoteAt(cart, store, now);
  return {
    ...(address && {
      address: address.address,
      address2: address.line2,
      zip: address.zip,
      location: { formatted_address: formatAddress(address, address.line2) },
    }),
    delivery_type: quote ? 'dsp' : 'store',
    ...(quote && {
      dsp: store.dsp?.name,
      delivery_exp_display: formatClock(localTime(store.tz, quote.expiresAt).minutes),
      delivery_exp_timestamp: Math.floor(quote.expiresAt / 1000),
    }),
  };
}

export function priceCart({ id, version, cart }: StoredOrder, context: PricingContext): PricedCart {
  const { store, catalog, now } = context;
  const due = dueOf(cart, context);
  const entries = priceEntries(cart.entries, supplyFor(cart, context, due));
  const items = entries.flatMap(({ lines }) => lines);
  const charges = entries.map(({ charge }) => charge);
  const coupons = judgeCoupons(cart, context, charges);
  const deliveryFee = deliveryQuoteAt(cart, store, now)?.fee ?? store.delivery_fee;
  const { discounts, ...totals } = totalsOf({
    charges,
    coupons: coupons.map(({ coupon, problem }) => (problem ? {} : coupon)),
    taxes: store.taxes,
    extras: {
      fee: charges.length > 0 ? toCents(store.fee) : 0,
      delivery_fee: cart.type === 'delivery' ? toCents(deliveryFee) : 0,
      tip: tipCents(store.tips, cart.tip, valueCents(charges)),
    },
  });

  const order: Order = {
    id,
    version,
    restaurant: store,
    type: cart.type,
    curbside: cart.curbside ? 'true' : 'false',
    ordering_for: cart.orderingFor,
    ...timeFields(cart, due),
    ...deliveryFields(cart, context),
    items,
    combos: entries.flatMap(({ combo }) => combo ?? []),
    ...totals,
    tip_percent: cart.tip?.percent,
    active_coupons: coupons.map((judged, index) => activeCoupon(judged, discounts[index])),
    view_behaviors: {
      show_alcohol_warning: items.some(({ alcohol }) => alcohol),
      show_tobacco_warning: items.some(({ tobacco }) => tobacco),
    },
    checkout_behaviors: { allowed_payment_types: store.allowed_payment_types, tips: store.tips },
    is_possible_submit: store.accepting_orders && due !== undefined && !catalog.fullSlots.has(due.slot),
    status: STATUS_TEXTS.open,
    status_code: 'open',
    fields: [],
  };
  return { order, entries, due };
}
