// Offers, coupons and the programme's entries in a marketer's words: the same in a form, a list and a review.
import type {
  Benefit,
  Bonus,
  Club,
  Conditions,
  CouponRecord,
  OfferPart,
  OfferRecord,
  Period,
  ProgrammeRecord,
  Reward,
  Selection,
} from '../generated/office-api.ts';
import { countOf } from '../plural.ts';
import { shortDollars } from '../pricing/money.ts';
import { describeDate, weekPhrase } from '../time/week-labels.ts';
import { allOf, anyOf } from '../wording.ts';
import { kindOf, type DealTerms } from './deal-terms.ts';

export type NameOf = (
  what: 'item' | 'category' | 'size' | 'store' | 'group' | 'offer' | 'reward',
  id: string,
) => string;

type Clause = string | false | undefined;

const NAMES_SHOWN = 3;

const joined = (clauses: Clause[], by = ', '): string => clauses.filter(Boolean).join(by);

function few(names: string[], list: typeof allOf): string {
  const more = names.length - NAMES_SHOWN;
  return list(more > 1 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names);
}

/** `Pizza or Cola (Large)`. */
export function describeGoods({ items = [], categories = [], sizes = [] }: Selection, nameOf: NameOf): string {
  const names = [...categories.map((id) => nameOf('category', id)), ...items.map((id) => nameOf('item', id))];
  const inSizes = anyOf(sizes.map((id) => nameOf('size', id)));
  return joined([few(names, anyOf) || 'anything', inSizes && `(${inSizes})`], ' ');
}

export function describeStores({ stores = [], groups = [] }: Period, nameOf: NameOf): string {
  const listed =
    stores.length > NAMES_SHOWN ? [countOf(stores.length, 'store')] : stores.map((id) => nameOf('store', id));
  const grouped = groups.map((id) => nameOf('group', id).replace(/( stores)?$/i, ' stores'));
  return few([...grouped, ...listed], allOf) || 'every store';
}

/** Empty for what has no dates. */
export function describeDates({ starts, ends }: Period): string {
  if (starts && starts === ends) return `on ${describeDate(starts)}`;
  return joined([starts && `from ${describeDate(starts)}`, ends && `through ${describeDate(ends)}`], ' ');
}

/** Empty for what has no limits. */
export function describeLimits(terms: Conditions & Pick<OfferRecord, 'max_per_order'>): string {
  const times = (count: number): string => ['once', 'twice'][count - 1] ?? countOf(count, 'time');
  const { max_per_order, max_uses_per_customer, max_uses, max_discount } = terms;
  return joined([
    max_per_order !== undefined && `${times(max_per_order)} an order`,
    max_uses_per_customer !== undefined && `${times(max_uses_per_customer)} a customer`,
    max_uses !== undefined && `${times(max_uses)} in all`,
    max_discount !== undefined && `up to ${shortDollars(max_discount)} off`,
  ]);
}

/** Only what narrows it. */
function describeConditions(terms: Conditions, nameOf: NameOf): string {
  const { hours, stores, groups, members_only, order_type = 'both', min_subtotal } = terms;
  return joined([
    !!min_subtotal && `on orders of ${shortDollars(min_subtotal)} or more`,
    hours && weekPhrase(hours),
    describeDates(terms),
    (stores ?? groups) && `at ${describeStores(terms, nameOf)}`,
    members_only && 'for members',
    order_type !== 'both' && `${order_type === 'takeout' ? 'pickup' : 'delivery'} only`,
    describeLimits(terms),
  ]);
}

function describeBenefit({ price, percent, amount }: Benefit): string {
  if (percent === 100 || price === 0) return 'free';
  if (price !== undefined) return `for ${shortDollars(price)}`;
  if (percent !== undefined) return `at ${percent}% off`;
  return amount === undefined ? 'at full price' : `at ${shortDollars(amount)} off`;
}

function describePart(part: OfferPart, nameOf: NameOf): string {
  return `${part.qty ?? 0} ${part.distinct ? 'different of' : 'of'} ${describeGoods(part, nameOf)}`;
}

function describeOnParts(parts: OfferPart[], nameOf: NameOf): string {
  const paid = parts.filter((part) => !kindOf(part)).map((part) => describePart(part, nameOf));
  const lowered = parts.filter(kindOf).map((part) => {
    const isEach = part.qty > 1 && part.percent === undefined;
    return joined([describePart(part, nameOf), describeBenefit(part), isEach && 'each'], ' ');
  });
  if (paid.length === 0) return `Get ${allOf(lowered)}`;
  return `Buy ${allOf(paid)} and get ${allOf(lowered) || 'nothing off'}`;
}

/** What it gives, without when, where and for whom. */
export function describeDeal(terms: DealTerms, nameOf: NameOf): string {
  const { parts = [], cheapest, cents_per_gallon, max_gallons } = terms;
  if (terms.free_delivery) return 'Get free delivery';
  if (cents_per_gallon !== undefined) {
    return joined([
      `Get ${cents_per_gallon}¢ off a gallon`,
      !!max_gallons && `up to ${countOf(max_gallons, 'gallon')}`,
    ]);
  }
  if (parts.length === 0) {
    return `Get ${terms.percent === undefined ? shortDollars(terms.amount ?? 0) : `${terms.percent}%`} off the order`;
  }
  if (!cheapest && !kindOf(terms)) return describeOnParts(parts, nameOf);
  const bought = allOf(parts.map((part) => describePart(part, nameOf)));
  if (cheapest) {
    const which = joined(['the cheapest', cheapest.qty > 1 && String(cheapest.qty)], ' ');
    const isEach = cheapest.qty > 1 && cheapest.percent === undefined;
    return joined([`Buy ${bought} and get ${which} ${describeBenefit(cheapest)}`, isEach && 'each'], ' ');
  }
  return `Get ${bought} ${describeBenefit(terms)}`;
}

export function describeOffer(offer: OfferRecord, nameOf: NameOf): string {
  const way = offer.code ? `with the code ${offer.code}` : offer.needs_coupon && 'with a coupon';
  return joined([describeDeal(offer, nameOf), describeConditions(offer, nameOf), way]);
}

export function describeCoupon(coupon: CouponRecord, nameOf: NameOf): string {
  const gift = coupon.offer === undefined ? describeDeal(coupon, nameOf) : `Unlocks “${nameOf('offer', coupon.offer)}”`;
  return joined([gift, describeConditions(coupon, nameOf), coupon.stackable && 'also with other coupons']);
}

export function describeReward(reward: Reward, nameOf: NameOf): string {
  const { points, valid_days } = reward;
  return joined([
    describeDeal(reward, nameOf),
    points === undefined ? 'as a gift' : `for ${countOf(points, 'point')}`,
    valid_days !== undefined && `within ${countOf(valid_days, 'day')} of being given`,
    describeConditions(reward, nameOf),
  ]);
}

export function describeClub(club: Club, nameOf: NameOf): string {
  return `Buy ${club.stamps ?? 0} of ${describeGoods(club, nameOf)} and get “${nameOf('reward', club.reward ?? '')}”`;
}

export function describeBonus(bonus: Bonus, nameOf: NameOf): string {
  const { multiplier = 1, points } = bonus;
  const gifts = [multiplier !== 1 && `${multiplier}× points`, !!points && `${countOf(points, 'extra point')} a unit`];
  const earned = joined(gifts, ' and ') || 'nothing more';
  return joined([`Earn ${earned} on ${describeGoods(bonus, nameOf)}`, describeConditions(bonus, nameOf)]);
}

export function describeProgramme(programme: ProgrammeRecord, nameOf: NameOf): string {
  const { points_per_dollar = 0, points_per_gallon, expire_months, welcome_reward, birthday_reward } = programme;
  return joined([
    `Earn ${countOf(points_per_dollar, 'point')} a dollar`,
    !!points_per_gallon && `${points_per_gallon} a gallon`,
    expire_months !== undefined && `which expire after ${countOf(expire_months, 'month')}`,
    welcome_reward && `“${nameOf('reward', welcome_reward)}” for joining`,
    birthday_reward && `“${nameOf('reward', birthday_reward)}” on a birthday`,
  ]);
}
