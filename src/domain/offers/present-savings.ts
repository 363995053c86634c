// A cart's discounts, as its order shows them.
import type { ActiveCoupon, ActiveOffer, LapsedOffer, Order, OrderLine } from '../generated/order-api.ts';
import type { ShownOffer } from '../ordering/cart.ts';
import type { PricedEntry } from '../ordering/priced-lines.ts';
import { countOf } from '../plural.ts';
import { discountCents, sourceOf, type Lot } from '../pricing/lots.ts';
import { toDollars } from '../pricing/money.ts';
import type { Discounted } from './discounts.ts';
import { sourceOfCoupon } from './eligibility.ts';
import { isAutomatic, isDeal, type Offer } from './offer.ts';

/** Of one line's lots: all that came off them, and the deals that they are in. */
function lineSavings(lots: Lot[], deals: Offer[]): Pick<OrderLine, 'discount' | 'deals'> {
  const own = deals
    .filter((deal) => lots.some(({ discounts }) => sourceOf(deal) in discounts))
    .map(({ id, name, reward }) => ({
      id,
      name,
      reward,
      discount: toDollars(discountCents(lots, sourceOf({ id, reward }))),
    }));
  return { discount: toDollars(discountCents(lots)), deals: own.length > 0 ? own : undefined };
}

export function withSavings(entries: PricedEntry[], { lots, used }: Discounted): Pick<Order, 'items' | 'combos'> {
  const usedDeals = used.map(({ offer }) => offer).filter(isDeal);
  const saved = entries.map(({ charge, lines, combo }) => {
    const { discount, deals } = lineSavings(
      lots.filter((lot) => lot.charge.lineId === charge.lineId),
      usedDeals,
    );
    return {
      lines: lines.map((line) => (combo ? { ...line, discount: 0 } : { ...line, discount, deals })),
      combo: combo && { ...combo, discount },
    };
  });
  return { items: saved.flatMap(({ lines }) => lines), combos: saved.flatMap(({ combo }) => combo ?? []) };
}

export function activeOffers({ used, codes }: Discounted): ActiveOffer[] {
  return used.map(({ offer: { id, name, free_delivery, reward }, uses, cents }) => ({
    id,
    name,
    reward,
    discount: free_delivery ? 0 : toDollars(cents),
    delivery_discount: free_delivery ? toDollars(cents) : undefined,
    uses,
    code: codes.find(({ coupon, problem }) => coupon.offer === id && !problem && !reward)?.coupon.code,
  }));
}

export function activeCoupons({ codes, lots }: Discounted): ActiveCoupon[] {
  return codes.map(({ coupon, problem }) => ({
    id: coupon.code,
    code: coupon.code,
    name: coupon.name,
    discount: toDollars(discountCents(lots, sourceOfCoupon(coupon))),
    offer_id: coupon.offer,
    problem,
  }));
}

/** `earlier`, with the offers that the cart has gained. It is the same list where there are none. */
export function shownOffers({ used }: Discounted, earlier?: ShownOffer[]): ShownOffer[] | undefined {
  const gained = used
    .filter(({ offer }) => !offer.reward && !earlier?.some(({ id }) => id === offer.id))
    .map(({ offer, uses }) => ({ id: offer.id, name: offer.name, uses, ...(!isAutomatic(offer) && { byCode: true }) }));
  return gained.length > 0 ? [...(earlier ?? []), ...gained] : earlier;
}

/** Offers that the diner has seen on this cart, and which have ended or run out since. */
export function lapsedOffers(shown: ShownOffer[], { live, unmet }: Discounted): LapsedOffer[] {
  return shown.flatMap(({ id, name, uses, byCode }) => {
    const lapsed = (code: string, reason: string): LapsedOffer => ({
      id,
      name,
      problem: { error: `offer_${code}`, display_message: `The offer “${name}” ${reason}.` },
    });
    const running = live.find(({ offer }) => offer.id === id);
    if (running)
      return running.usesLeft < uses
        ? lapsed('used_up', `can be used only ${countOf(running.usesLeft, 'more time')}`)
        : [];
    // Its code has been removed, or says by itself what is wrong.
    if (byCode) return [];
    const why = [...unmet].find(([offer]) => offer.id === id)?.[1];
    return why ? lapsed(why.code, why.reason) : lapsed('expired', 'has ended');
  });
}
