// What the programme does for a trial cart, and why.
import type { Verdict } from '../generated/office-api.ts';
import type { MenuItem } from '../generated/order-api.ts';
import { fitsPart } from '../offers/offer.ts';
import { doesNotApply, verdictOnOffer, whyNotMet, type TriedCart } from '../offers/trial/verdicts.ts';
import type { PricedEntry } from '../ordering/priced-lines.ts';
import { countOf } from '../plural.ts';
import { netCents } from '../pricing/lots.ts';
import { formatCents, formatDollars } from '../pricing/money.ts';
import { sum } from '../sum.ts';
import { allOf } from '../wording.ts';
import { earningsOf, ratesAt } from './earning.ts';
import { isRestricted, withEarnings } from './order-earnings.ts';
import {
  isTillOnly,
  offerOfReward,
  type Bonus,
  type Club,
  type Programme,
  type Reward,
  type Selection,
} from './programme.ts';
import { describeEarnings } from './words.ts';

export interface TriedPurchase extends TriedCart {
  entries: PricedEntry[];
  items: { get(id: string): MenuItem | undefined; values(): Iterable<MenuItem> };
}

const GUEST = 'A guest earns nothing until they join.';

function pointsWith(bonuses: Bonus[], programme: Programme, cart: TriedPurchase): number {
  const rates = ratesAt({ ...programme, bonuses }, cart.occasion);
  return earningsOf(withEarnings(cart.discounted.lots, cart.entries, cart.items, rates), []).points;
}

function whyNoneEarn(selection: Selection, { entries, nameOfPart }: TriedPurchase): string | undefined {
  const part = { qty: 1, ...selection };
  const lines = entries
    .flatMap((entry) => entry.lines)
    .filter(({ menuitem, category = '', size }) => fitsPart(part, { itemId: menuitem, category, size }));
  if (lines.length === 0) return `The cart has nothing that it is for: ${nameOfPart(part)}.`;
  return lines.every(isRestricted) ? 'Alcohol and tobacco earn nothing.' : undefined;
}

export function verdictOnProgramme(programme: Programme, cart: TriedPurchase): Verdict {
  if (!cart.occasion.isMember) return doesNotApply(GUEST);
  const { lots } = cart.discounted;
  const earnings = earningsOf(lots, programme.clubs ?? []);
  const paid = formatCents(sum(lots.map((lot) => (lot.earns ? lot.count * netCents(lot) : 0))));
  const plain = pointsWith([], programme, cart);
  const bonuses = (programme.bonuses ?? []).filter((bonus) => pointsWith([bonus], programme, cart) > plain);
  const names = allOf(bonuses.map(({ name }) => `“${name}”`));
  const reasons = [
    `${paid} paid for items earns ${countOf(plain, 'point')}, at ${programme.points_per_dollar} a dollar.`,
    names && `${countOf(earnings.points - plain, 'more point')} from ${names}.`,
    cart.entries.some(({ lines }) => lines.some(isRestricted)) && 'Alcohol and tobacco earn nothing.',
  ];
  const earned = describeEarnings(earnings);
  return {
    applies: earned !== '',
    headline: `It earns ${earned || 'nothing'}`,
    reasons: reasons.filter((reason): reason is string => Boolean(reason)),
  };
}

export function verdictOnBonus(bonus: Bonus, programme: Programme, cart: TriedPurchase): Verdict {
  const unmet = cart.occasion.isMember ? (whyNotMet(bonus, cart.occasion) ?? whyNoneEarn(bonus, cart)) : GUEST;
  if (unmet) return doesNotApply(unmet);
  const all = programme.bonuses ?? [];
  const others = all.filter(({ id }) => id !== bonus.id);
  const [points, without] = [pointsWith(all, programme, cart), pointsWith(others, programme, cart)];
  if (points > without) {
    const reasons = [`The order earns ${countOf(points, 'point')} with it, and ${without} without.`];
    return { applies: true, headline: `It adds ${countOf(points - without, 'point')}`, reasons };
  }
  const isOutdone = pointsWith([bonus], programme, cart) > pointsWith([], programme, cart);
  return doesNotApply(
    isOutdone
      ? 'Only the highest multiplier counts, and another bonus gives as much.'
      : 'Too little is paid for its items to add a point.',
  );
}

export function verdictOnClub(club: Club, programme: Programme, cart: TriedPurchase): Verdict {
  const unmet = cart.occasion.isMember ? whyNoneEarn(club, cart) : GUEST;
  if (unmet) return doesNotApply(unmet);
  const stamps = earningsOf(cart.discounted.lots, [club]).stamps[0]?.stamps ?? 0;
  const hasFree = cart.discounted.lots.some(({ isFree }) => isFree);
  const free = 'A unit that a deal gives away earns no stamp.';
  if (stamps === 0) return doesNotApply(free);
  const reward = programme.rewards?.find(({ id }) => id === club.reward)?.name;
  const progress =
    stamps >= club.stamps
      ? `That fills a card, which gives “${reward}”.`
      : `A new card then needs ${club.stamps - stamps} more for “${reward}”.`;
  return {
    applies: true,
    headline: `It earns ${countOf(stamps, 'stamp')}`,
    reasons: hasFree ? [progress, free] : [progress],
  };
}

export function verdictOnReward(reward: Reward, programme: Programme, cart: TriedPurchase): Verdict {
  if (!cart.occasion.isMember) return doesNotApply('Only a member has rewards.');
  const { points, cents_per_gallon = 0, max_gallons } = reward;
  const spend = points && programme.points_per_dollar > 0 && formatDollars(points / programme.points_per_dollar);
  const cost = points
    ? [`It costs ${countOf(points, 'point')}${spend ? `, which ${spend} of orders earns` : ''}.`]
    : [];
  if (isTillOnly(reward)) {
    const worth = formatCents(cents_per_gallon * (max_gallons ?? 10));
    const reasons = [
      `It takes ${worth} off ${countOf(max_gallons ?? 10, 'gallon')}, and nothing off a web order.`,
      ...cost,
    ];
    return { applies: false, headline: 'It is redeemed at the till', reasons };
  }
  const verdict = verdictOnOffer(offerOfReward(reward), cart);
  return verdict.applies ? { ...verdict, reasons: [...verdict.reasons, ...cost] } : verdict;
}
