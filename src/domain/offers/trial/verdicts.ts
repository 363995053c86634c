// Why an offer or a coupon did or did not lower a cart's price, told to the person who is writing it.
import type { Verdict } from '../../generated/office-api.ts';
import { countOf } from '../../plural.ts';
import {
  maxDiscountCents,
  UNUSED,
  whyNotForOrder,
  whyNotRunning,
  type Conditions,
  type Occasion,
  type Uses,
} from '../../pricing/conditions.ts';
import type { Coupon } from '../../pricing/coupons.ts';
import {
  discountableCents,
  discountCents,
  lotsOf,
  sourceOf,
  type Charge,
  type DiscountSource,
} from '../../pricing/lots.ts';
import { formatCents, formatDollars, toCents } from '../../pricing/money.ts';
import { sum } from '../../sum.ts';
import { describeDate, weekPhrase } from '../../time/week-labels.ts';
import { allOf } from '../../wording.ts';
import { applyDeals } from '../apply-deals.ts';
import type { Discounted, UsedOffer } from '../discounts.ts';
import { sourceOfCoupon } from '../eligibility.ts';
import { fitsPart, isDeal, unitsPerUse, type Offer, type OfferPart } from '../offer.ts';
import { findBestDeals } from '../search/best-deals.ts';

/** A cart as it was priced. */
export interface TriedCart {
  occasion: Occasion;
  charges: Charge[];
  discounted: Discounted;
  uses: ReadonlyMap<DiscountSource, Uses>;
  nameOfLine(lineId: string): string;
  nameOfPart(part: OfferPart): string;
}

export const doesNotApply = (...reasons: string[]): Verdict => ({
  applies: false,
  headline: 'It does not apply',
  reasons,
});

export function whyNotMet(terms: Conditions, occasion: Occasion, uses: Uses = UNUSED): string | undefined {
  const unmet = whyNotRunning(terms, occasion) ?? whyNotForOrder(terms, occasion, uses);
  const { starts = '', ends = '', hours, min_subtotal = 0 } = terms;
  const reasons = {
    not_started: `It is not running yet: it starts on ${describeDate(starts)}.`,
    expired: `It has ended: its last day was ${describeDate(ends)}.`,
    store: 'It does not run at this store.',
    hours: `It is not running then: it runs ${hours && weekPhrase(hours)}.`,
    used_up: `It has been used up, after ${countOf(uses.all, 'use')}.`,
    order_type: `It is for ${terms.order_type === 'takeout' ? 'pickup' : 'delivery'} orders only.`,
    members_only: 'It is for members only.',
    minimum: `The cart is ${formatCents(toCents(min_subtotal) - occasion.subtotalCents)} short of its ${formatDollars(min_subtotal)} minimum.`,
  };
  return unmet && reasons[unmet.code];
}

const fitting = (parts: OfferPart[], charges: Charge[]): Charge[] =>
  charges.filter(({ goods }) => goods && parts.some((part) => fitsPart(part, goods)));

function unitsIn(charges: Charge[], isDistinct?: boolean): number {
  return isDistinct
    ? new Set(charges.map(({ goods }) => goods?.itemId)).size
    : sum(charges.map((each) => each.quantity));
}

function whyShort(offer: Offer, { charges, nameOfPart }: TriedCart): string[] {
  const short = offer.parts.flatMap((part) => {
    const lacking = part.qty - unitsIn(fitting([part], charges), part.distinct);
    const what = countOf(lacking, part.distinct ? 'different item' : 'unit');
    return lacking > 0 ? `The cart is ${what} short: it needs ${part.qty} of ${nameOfPart(part)}.` : [];
  });
  const lacking = unitsPerUse(offer) - unitsIn(fitting(offer.parts, charges));
  if (short.length > 0 || lacking <= 0) return short;
  return [`The cart is ${countOf(lacking, 'unit')} short: a unit can fill only one part of the deal.`];
}

const told = (rivals: UsedOffer[]): string =>
  allOf(rivals.map(({ offer, cents }) => `“${offer.name}” (${formatCents(cents)} off)`));

function whyDealIsIdle(offer: Offer, cart: TriedCart): string[] {
  const { charges, discounted } = cart;
  const short = whyShort(offer, cart);
  const hasRestricted = charges.some(({ discountable }) => !discountable);
  if (short.length > 0) return hasRestricted ? [...short, 'Alcohol and tobacco take no deals at this store.'] : short;

  const usesLeft = discounted.live.find((each) => each.offer === offer)?.usesLeft ?? 1;
  const alone = discountCents(applyDeals(lotsOf(charges), [{ offer, usesLeft }], findBestDeals).lots);
  if (alone === 0) return ['It would save nothing on these items, and a deal never raises a price.'];
  const wanted = new Set(fitting(offer.parts, charges));
  const rivals = discounted.used.filter(
    (used) =>
      isDeal(used.offer) &&
      discounted.lots.some((lot) => wanted.has(lot.charge) && sourceOf(used.offer) in lot.discounts),
  );
  return [
    `A deal that saves at least as much has its items: ${told(rivals)}.`,
    `Alone, it would take ${formatCents(alone)} off.`,
  ];
}

function whyNothingIsLeft({ charges }: TriedCart): string {
  if (charges.length === 0) return 'The cart is empty.';
  const isRestricted = discountableCents(lotsOf(charges)) === 0;
  return isRestricted ? 'Alcohol and tobacco take no discounts at this store.' : 'There is nothing left to take off.';
}

function whyIdle(offer: Offer, cart: TriedCart): string[] {
  if (isDeal(offer)) return whyDealIsIdle(offer, cart);
  const rivals = cart.discounted.used.filter(
    ({ offer: other }) => !isDeal(other) && !other.reward && !other.free_delivery === !offer.free_delivery,
  );
  if (rivals.length > 0 && !offer.reward)
    return [`An order gets only its best offer of this kind, which is ${told(rivals)}.`];
  if (!offer.free_delivery) return [whyNothingIsLeft(cart)];
  return [cart.occasion.type === 'delivery' ? 'This delivery is free already.' : 'A pickup order has no delivery fee.'];
}

function howUsed({ offer, uses }: UsedOffer, cart: TriedCart): string[] {
  if (offer.free_delivery) return ['It comes off the delivery fee.'];
  if (!isDeal(offer)) return ['It comes off the whole order, after any deals on its items.'];
  const taken = cart.charges.flatMap((charge) => {
    const lots = cart.discounted.lots.filter((lot) => lot.charge === charge && sourceOf(offer) in lot.discounts);
    return lots.length > 0 ? `${sum(lots.map(({ count }) => count))} × ${cart.nameOfLine(charge.lineId)}` : [];
  });
  const reasons = [`It counts ${allOf(taken)}${uses > 1 ? `, and applies ${uses} times` : ''}.`];
  const isAtLimit = uses === (offer.reward ? 1 : cart.discounted.live.find((each) => each.offer === offer)?.usesLeft);
  const hasMore = unitsIn(fitting(offer.parts, cart.charges)) >= (uses + 1) * unitsPerUse(offer);
  return isAtLimit && hasMore ? [...reasons, 'Its limit keeps it from repeating.'] : reasons;
}

function takesOff(cents: number, terms: Conditions, reasons: string[]): Verdict {
  const capped = cents === maxDiscountCents(terms) ? ['That is the most that it takes off an order.'] : [];
  return { applies: true, headline: `It takes ${formatCents(cents)} off`, reasons: [...reasons, ...capped] };
}

/** Also of a member's reward, as the offer that it is priced as. */
export function verdictOnOffer(offer: Offer, cart: TriedCart): Verdict {
  const used = cart.discounted.used.find((each) => sourceOf(each.offer) === sourceOf(offer));
  if (used) return takesOff(used.cents, offer, howUsed(used, cart));
  const unmet = whyNotMet(offer, cart.occasion, cart.uses.get(sourceOf(offer)));
  return unmet ? doesNotApply(unmet) : doesNotApply(...whyIdle(offer, cart));
}

export function verdictOnCoupon(coupon: Coupon, offers: readonly Offer[], cart: TriedCart): Verdict {
  const unmet = whyNotMet(coupon, cart.occasion, cart.uses.get(sourceOfCoupon(coupon)));
  if (unmet) return doesNotApply(unmet);
  if (coupon.offer !== undefined) {
    const offer = offers.find(({ id }) => id === coupon.offer);
    if (!offer) return doesNotApply('The offer that it unlocks has been removed, or needs correcting.');
    const verdict = verdictOnOffer(offer, cart);
    return { ...verdict, reasons: [`It unlocks “${offer.name}”.`, ...verdict.reasons] };
  }
  const cents = discountCents(cart.discounted.lots, sourceOfCoupon(coupon));
  if (cents === 0) return doesNotApply(whyNothingIsLeft(cart));
  return takesOff(cents, coupon, ['It comes off the whole order, after any offers.']);
}
