// Offers as a menu shows them, which is the same for every diner.
import type { MenuDeal, MenuItem, StoreProfile, WeekHours } from '../generated/order-api.ts';
import { mayBeDiscounted } from '../menu/item-availability.ts';
import { isCombo } from '../menu/item-kind.ts';
import { sizeCents } from '../menu/line-price.ts';
import { formatDollars } from '../pricing/money.ts';
import { WEEKDAYS } from '../time/calendar.ts';
import { describeDayHours, parseDayHours } from '../time/hours.ts';
import { discountOfUse } from './benefit.ts';
import { fitsPart, isDeal, type Offer, type OfferPart } from './offer.ts';

/** Combos take no deals. */
export function sizesInPart(part: OfferPart, item: MenuItem): string[] {
  const sizes = item.prices.length > 0 ? item.prices.map(({ name }) => name) : [''];
  return isCombo(item)
    ? []
    : sizes.filter((size) => fitsPart(part, { itemId: item.id, category: item.category, size }));
}

/** Whether some choice of these items fills the deal and costs less for it. */
export function canSave(offer: Offer, items: MenuItem[]): boolean {
  const prices = offer.parts.map((part) => {
    const dearest = items
      .map((item) => Math.max(...sizesInPart(part, item).map((size) => sizeCents(item, size))))
      .filter((cents) => cents >= 0)
      .sort((a, b) => b - a);
    return part.distinct
      ? dearest.slice(0, part.qty)
      : dearest.slice(0, 1).flatMap((cents) => Array<number>(part.qty).fill(cents));
  });
  return offer.parts.every(({ qty }, index) => prices[index]?.length === qty) && discountOfUse(offer, prices) > 0;
}

/** `Mon, Tue 5:00 AM – 9:00 AM`, for each set of days with the same hours. */
function describeHours(hours: WeekHours): string[] {
  const open = WEEKDAYS.filter((day) => parseDayHours(hours[day]).length > 0);
  return [...new Set(open.map((day) => hours[day]))].map((dayHours) => {
    const days = open
      .filter((day) => hours[day] === dayHours)
      .map((day) => day.replace(/^./, (first) => first.toUpperCase()));
    const times = describeDayHours(dayHours).replace('Open 24 hours', 'all day');
    return `${days.length === WEEKDAYS.length ? 'Daily' : days.join(', ')} ${times}`;
  });
}

function smallPrint(offer: Offer): string[] {
  const { order_type = 'both', min_subtotal, max_per_order, max_uses_per_customer, max_discount, ends } = offer;
  const lastDay =
    ends && new Date(ends).toLocaleDateString('en-US', { month: 'long', day: 'numeric', timeZone: 'UTC' });
  return [
    offer.members_only && 'Members only',
    ...(offer.hours ? describeHours(offer.hours) : []),
    order_type !== 'both' && (order_type === 'delivery' ? 'Delivery only' : 'Pickup only'),
    min_subtotal && `On orders of ${formatDollars(min_subtotal)} or more`,
    max_per_order && `Limit ${max_per_order} per order`,
    max_uses_per_customer && `Limit ${max_uses_per_customer} per customer`,
    max_discount && `Up to ${formatDollars(max_discount)} off`,
    offer.max_uses && 'While it lasts',
    lastDay && `Ends ${lastDay}`,
  ].filter((term) => typeof term === 'string');
}

/** Of the offers that are running, those that the items on a store's menu can fill. */
export function menuDeals(running: Offer[], onMenu: MenuItem[], store: StoreProfile): MenuDeal[] {
  if (running.length === 0) return [];
  const items = onMenu.filter((item) => !item.is_sold_out && mayBeDiscounted(item, store));
  const isOffered = (offer: Offer): boolean =>
    (store.delivery || (!offer.free_delivery && offer.order_type !== 'delivery')) &&
    (!isDeal(offer) || canSave(offer, items));
  const dealsFirst = running.filter(isOffered).sort((a, b) => Number(isDeal(b)) - Number(isDeal(a)));
  return dealsFirst.map((offer) => ({
    id: offer.id,
    name: offer.name,
    description: offer.description,
    terms: smallPrint(offer),
    members_only: offer.members_only,
    order_type: offer.free_delivery ? 'delivery' : offer.order_type === 'both' ? undefined : offer.order_type,
    parts: offer.parts.map((part) => ({
      qty: part.qty,
      distinct: part.distinct,
      sizes: part.sizes,
      item_ids: items.filter((item) => sizesInPart(part, item).length > 0).map(({ id }) => id),
    })),
  }));
}
