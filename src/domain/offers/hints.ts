// One suggestion for a cart. Its figure is found by pricing the cart with the suggested unit in it.
import type { MenuItem, OfferHint } from '../generated/order-api.ts';
import { sizeCents } from '../menu/line-price.ts';
import { choicesOfDraft } from '../menu/pick-wire.ts';
import { newDraft } from '../menu/picks.ts';
import { itemCounts, type CartEntry, type CartItem } from '../ordering/cart.ts';
import { priceEntry, type PricedEntry, type Supply } from '../ordering/priced-lines.ts';
import { discountableCents, lotsOf, subtotalCents, sourceOf, type Charge, type Lot } from '../pricing/lots.ts';
import { formatCents, toCents, toDollars } from '../pricing/money.ts';
import { sum } from '../sum.ts';
import { basketOf, unitsFitting } from './apply-deals.ts';
import { discountCart, offWholeOrder, priceAfterDiscounts, type Discounted, type Terms } from './discounts.ts';
import { sizesInPart } from './menu-deals.ts';
import { fitsPart, isAutomatic, isDeal, unitsPerUse, type LiveOffer, type Offer, type OfferPart } from './offer.ts';
import { largestFirst } from './search/largest-first.ts';

/** Each trial is a search of its own, so there are few, and none for a cart whose search may be long. */
const MAX_TRIALS = 3;
const MAX_UNITS = 12;
const CHOICES_PER_PART = 4;

export interface HintedCart {
  entries: CartEntry[];
  charges: Charge[];
  supply: Supply;
  terms: Terms;
  discounted: Discounted;
}

/** One more unit, and the deal that it would fill. */
interface Addition {
  offer: Offer;
  entry: CartItem;
  charge: Charge;
  isInCart: boolean;
  /** What that deal takes off, for each cent of the unit's price. */
  appeal: number;
}

const cheapestOfParts = new WeakMap<Supply['items'], WeakMap<OfferPart, CartItem[]>>();

const cheapestSize = (part: OfferPart, item: MenuItem): string | undefined =>
  sizesInPart(part, item).sort((a, b) => sizeCents(item, a) - sizeCents(item, b))[0];

/** A part's cheapest items on a menu, as they come. */
function cheapestIn(part: OfferPart, items: Supply['items']): CartItem[] {
  const known = cheapestOfParts.get(items) ?? new WeakMap<OfferPart, CartItem[]>();
  const cheapest =
    known.get(part) ??
    [...items.values()]
      .flatMap((item) => {
        const size = item.is_sold_out ? undefined : cheapestSize(part, item);
        return size === undefined ? [] : { item, size, cents: sizeCents(item, size) };
      })
      .sort((a, b) => a.cents - b.cents)
      .slice(0, CHOICES_PER_PART)
      .map(({ item, size }) => ({ id: '', itemId: item.id, name: item.name, draft: newDraft(item, size) }));
  cheapestOfParts.set(items, known.set(part, cheapest));
  return cheapest;
}

/** The units that are in no deal with others. */
function looseLots({ lots, used }: Discounted): Lot[] {
  const bundled = used.filter(({ offer }) => unitsPerUse(offer) > 1).map(({ offer }) => sourceOf(offer));
  return lots.filter(({ charge, discounts }) => charge.goods && !bundled.some((source) => source in discounts));
}

/** The parts in which one more unit might fill the deal. */
function partsToFill(offer: Offer, loose: Lot[]): OfferPart[] {
  const units = unitsFitting(loose, offer.parts);
  // A deal on one unit is an advertisement and no hint, unless the diner has entered its code.
  const isNear = unitsPerUse(offer) === 1 ? !isAutomatic(offer) && units === 0 : units >= unitsPerUse(offer) - 1;
  if (!isNear) return [];
  const short = offer.parts.filter((part) => unitsFitting(loose, [part]) < part.qty);
  return short.length === 0 ? offer.parts : short.length === 1 ? short : [];
}

/** Finds a deal's addition. More of what the diner has chosen comes before anything new. */
function additionFinder({ entries, supply, discounted }: HintedCart): (deal: LiveOffer) => Addition | undefined {
  const loose = looseLots(discounted);
  const chosen = entries.flatMap((entry) =>
    'slots' in entry ? [] : { ...entry, draft: { ...entry.draft, quantity: 1, notes: '' } },
  );
  const priced = new Map<string, PricedEntry>();
  function priceOnce(entry: CartItem): PricedEntry {
    const key = entry.id || `${entry.itemId} ${entry.draft.size}`;
    const known = priced.get(key) ?? priceEntry(entry, supply, itemCounts([...entries, entry]));
    priced.set(key, known);
    return known;
  }

  return (deal) => {
    const { offer } = deal;
    const parts = partsToFill(offer, loose);
    if (parts.length === 0) return undefined;
    const isWanted = ({ itemId, draft: { size } }: CartItem): boolean =>
      parts.some((part) => fitsPart(part, { itemId, size, category: supply.items.get(itemId)?.category ?? '' }));
    for (const entry of chosen.filter(isWanted).concat(...parts.map((part) => cheapestIn(part, supply.items)))) {
      const { charge, problem } = priceOnce(entry);
      const [use] = problem ? [] : largestFirst(basketOf([...loose, ...lotsOf([charge])], [deal]).basket);
      if (use)
        return { offer, entry, charge, isInCart: chosen.includes(entry), appeal: use.cents / (charge.cents || 1) };
    }
    return undefined;
  };
}

function describeAddition({ entry: { name, draft }, isInCart }: Addition, cents: number): string {
  const price = formatCents(Math.abs(cents));
  const cost = cents > 0 ? `for ${price}` : cents === 0 ? 'at no extra cost' : `and pay ${price} less`;
  return `Add 1 ${isInCart ? 'more ' : ''}${name}${draft.size && ` (${draft.size})`} ${cost}`;
}

function unitHint(cart: HintedCart): OfferHint | undefined {
  const { charges, terms, discounted } = cart;
  if (sum(charges.map(({ quantity }) => quantity)) >= MAX_UNITS) return undefined;
  const usesOf = ({ used }: Discounted, offer: Offer): number => used.find((each) => each.offer === offer)?.uses ?? 0;
  const additions = discounted.live
    .filter(({ offer, usesLeft }) => isDeal(offer) && usesOf(discounted, offer) < usesLeft)
    .map(additionFinder(cart))
    .filter((addition) => addition !== undefined)
    .sort((a, b) => b.appeal - a.appeal);

  for (const addition of additions.slice(0, MAX_TRIALS)) {
    const { offer, entry, charge } = addition;
    const trial = discountCart([...charges, charge], terms);
    const cents = priceAfterDiscounts(trial) - priceAfterDiscounts(discounted);
    if (usesOf(trial, offer) <= usesOf(discounted, offer) || cents >= charge.cents) continue;
    const add = { id: entry.itemId, ...choicesOfDraft(entry.draft) };
    return {
      offer_id: offer.id,
      offer_name: offer.name,
      text: describeAddition(addition, cents),
      price: toDollars(cents),
      add,
    };
  }
  return undefined;
}

/** The nearest minimum that is worth reaching, once the cart is half-way there. */
function minimumHint({
  charges,
  discounted: { unmet, used, lots, deliveryFeeCents },
}: HintedCart): OfferHint | undefined {
  const subtotal = subtotalCents(charges);
  const onOrder = used.find(({ offer }) => !isDeal(offer) && !offer.free_delivery && !offer.reward)?.cents ?? 0;
  const isGain = (offer: Offer, gap: number): boolean =>
    offer.free_delivery ? deliveryFeeCents > 0 : offWholeOrder(offer, discountableCents(lots) + gap) > onOrder;
  const [nearest] = [...unmet]
    .flatMap(([offer, { code }]) =>
      code === 'minimum' && !isDeal(offer) ? { offer, gap: toCents(offer.min_subtotal ?? 0) - subtotal } : [],
    )
    .filter(({ offer, gap }) => gap <= subtotal && isGain(offer, gap))
    .sort((a, b) => a.gap - b.gap);
  if (!nearest) return undefined;
  const { offer, gap } = nearest;
  const text = `Add ${formatCents(gap)} more to your order to get this offer`;
  return { offer_id: offer.id, offer_name: offer.name, text, price: toDollars(gap) };
}

export function hintFor(cart: HintedCart): OfferHint | undefined {
  return cart.charges.length > 0 && cart.terms.promotions.offers.length > 0
    ? (unitHint(cart) ?? minimumHint(cart))
    : undefined;
}
