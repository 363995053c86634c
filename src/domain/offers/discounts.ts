// The order of pricing: deals and item rewards, the best offer on the whole order, coupons, and money rewards, each on
// what is left. Tax comes last.
import type { Problem } from '../generated/order-api.ts';
import { maxDiscountCents } from '../pricing/conditions.ts';
import { CODE_UNUSED, problemOfCode, type Coupon, type CouponOccasion } from '../pricing/coupons.ts';
import {
  centsOff,
  discountableCents,
  lotsOf,
  netCents,
  shareDiscount,
  subtotalCents,
  sourceOf,
  type Charge,
  type Lot,
} from '../pricing/lots.ts';
import { sum } from '../sum.ts';
import { applyDeals } from './apply-deals.ts';
import { judgePromotions, sourceOfCoupon, type Eligibility, type JudgedCode, type Promotions } from './eligibility.ts';
import { isDeal, isLimited, type LiveOffer, type Offer } from './offer.ts';
import { savingOf } from './search/basket.ts';
import type { DealSearch } from './search/best-deals.ts';

/** All that discounts depend on, apart from the cart's lines. */
export interface Terms {
  promotions: Promotions;
  occasion: Omit<CouponOccasion, 'subtotalCents'>;
  deliveryFeeCents: number;
  search: DealSearch;
  /** Those that the member has chosen and can have. */
  rewards?: Offer[];
}

export interface UsedOffer {
  offer: Offer;
  uses: number;
  /** Off the units, or for free delivery off its fee. */
  cents: number;
}

export interface Discounted extends Eligibility {
  lots: Lot[];
  used: UsedOffer[];
  /** What is left of it. */
  deliveryFeeCents: number;
}

export const offWholeOrder = (terms: Offer | Coupon, cents: number): number =>
  Math.min(centsOff(terms, cents), maxDiscountCents(terms));

/** Of offers that save the same, one without limits is used, so that no use is spent for nothing. */
function bestOf(offers: Offer[], centsOf: (offer: Offer) => number): UsedOffer | undefined {
  return offers
    .map((offer) => ({ offer, uses: 1, cents: centsOf(offer) }))
    .sort((a, b) => b.cents - a.cents || Number(isLimited(a.offer)) - Number(isLimited(b.offer)))
    .find(({ cents }) => cents > 0);
}

function withDeals(lots: Lot[], live: LiveOffer[], search: DealSearch): Pick<Discounted, 'lots' | 'used'> {
  const deals = live.filter(({ offer }) => isDeal(offer));
  if (deals.length === 0) return { lots, used: [] };
  const applied = applyDeals(lots, deals, search);
  const used = deals.flatMap(({ offer }) => {
    const own = applied.uses.filter((use) => sourceOf(use.offer) === sourceOf(offer));
    return own.length > 0 ? { offer, uses: sum(own.map(({ times }) => times)), cents: savingOf(own) } : [];
  });
  return { lots: applied.lots, used };
}

/** Each percent is of what the offers left, whatever other coupons take. */
function withCoupons(lots: Lot[], codes: JudgedCode[]): Lot[] {
  const eligible = discountableCents(lots);
  let left = eligible;
  const amounts = codes.flatMap(({ coupon, problem }) => {
    if (problem || coupon.offer !== undefined) return [];
    const cents = Math.min(left, offWholeOrder(coupon, eligible));
    left -= cents;
    return { source: sourceOfCoupon(coupon), cents };
  });
  // By size, so that the order in which they were entered moves no odd cent.
  return amounts
    .sort((a, b) => b.cents - a.cents)
    .reduce((soFar, { source, cents }) => shareDiscount(soFar, source, cents), lots);
}

function withMoneyRewards(lots: Lot[], rewards: Offer[]): Pick<Discounted, 'lots' | 'used'> {
  const used: UsedOffer[] = [];
  for (const offer of rewards) {
    const cents = offWholeOrder(offer, discountableCents(lots));
    if (cents === 0) continue;
    used.push({ offer, uses: 1, cents });
    lots = shareDiscount(lots, sourceOf(offer), cents);
  }
  return { lots, used };
}

/** Why a code whose conditions are met takes nothing off. */
function whyIdle(
  { code, offer: offerId }: Coupon,
  plain: Lot[],
  { live, used }: Pick<Discounted, 'live' | 'used'>,
  search: DealSearch,
): Problem | undefined {
  const unlocked = live.find(({ offer }) => offer.id === offerId);
  if (!unlocked) {
    const isAllRestricted = plain.some(({ charge }) => charge.cents > 0) && discountableCents(plain) === 0;
    const reason = 'does not apply to alcohol or tobacco';
    return isAllRestricted ? problemOfCode(code, { code: 'not_applicable', reason }) : undefined;
  }
  const { offer } = unlocked;
  if (used.some((each) => each.offer === offer)) return undefined;
  const isBeaten = isDeal(offer)
    ? withDeals(plain, [unlocked], search).used.length > 0
    : used.some((other) => !isDeal(other.offer) && !other.offer.free_delivery === !offer.free_delivery);
  const reason = isBeaten
    ? 'would save you no more than the offers that you already have'
    : `takes nothing off yet. It is for “${offer.name}”`;
  return { error: CODE_UNUSED, display_message: `The coupon ${code} ${reason}.` };
}

export function discountCart(charges: Charge[], terms: Terms): Discounted {
  const { promotions, occasion, deliveryFeeCents, search, rewards = [] } = terms;
  const { live, unmet, codes } = judgePromotions(promotions, { subtotalCents: subtotalCents(charges), ...occasion });
  const plain = lotsOf(charges);
  const hasNothingOff = live.length + codes.length + rewards.length === 0;
  if (hasNothingOff) return { live, unmet, used: [], lots: plain, codes, deliveryFeeCents };
  const deals = withDeals(plain, [...live, ...rewards.map((offer) => ({ offer, usesLeft: 1 }))], search);

  const others = live.map(({ offer }) => offer).filter((offer) => !isDeal(offer));
  const left = discountableCents(deals.lots);
  const onOrder = bestOf(others, (offer) => offWholeOrder(offer, left));
  const onDelivery = bestOf(others, (offer) =>
    offer.free_delivery ? Math.min(deliveryFeeCents, maxDiscountCents(offer)) : 0,
  );
  const afterOffers = onOrder ? shareDiscount(deals.lots, sourceOf(onOrder.offer), onOrder.cents) : deals.lots;
  const used = [...deals.used, onOrder, onDelivery].filter((each) => each !== undefined);
  const money = withMoneyRewards(
    withCoupons(afterOffers, codes),
    rewards.filter((offer) => !isDeal(offer)),
  );

  return {
    live,
    unmet,
    used: [...used, ...money.used],
    lots: money.lots,
    codes: codes.map(({ coupon, problem }) => ({
      coupon,
      problem: problem ?? whyIdle(coupon, plain, { live, used }, search),
    })),
    deliveryFeeCents: deliveryFeeCents - (onDelivery?.cents ?? 0),
  };
}

/** What the diner pays for the items and their delivery, before tax. */
export function priceAfterDiscounts({ lots, deliveryFeeCents }: Discounted): number {
  return sum(lots.map((lot) => lot.count * netCents(lot))) + deliveryFeeCents;
}

/** How much less a guest would pay as a member. */
export function memberSavingCents(charges: Charge[], terms: Terms, asGuest: Discounted): number {
  if (![...asGuest.unmet.values()].some(({ code }) => code === 'members_only')) return 0;
  const asMember = discountCart(charges, { ...terms, occasion: { ...terms.occasion, isMember: true } });
  return Math.max(0, priceAfterDiscounts(asGuest) - priceAfterDiscounts(asMember));
}
