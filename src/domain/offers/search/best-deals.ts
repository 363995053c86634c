// The search for the combination of deals that saves most. It runs on the server only.
import { unitsPerUse } from '../offer.ts';
import {
  mostUses,
  partOfBasket,
  savingOf,
  unitsOf,
  type Basket,
  type Counts,
  type Deal,
  type Kind,
  type Use,
} from './basket.ts';
import { searchExactly, type Budget } from './exact.ts';
import { improve } from './improve.ts';
import { largestFirst } from './largest-first.ts';
import { stateCount } from './savings-table.ts';

/** The work limit, in steps: first for the exact search, and then for improving on a quick answer. */
const EXACT_STEPS = 3_000_000;
const IMPROVING_STEPS = 1_000_000;

export interface Combination {
  uses: Use[];
  /** False where the work limit was reached. */
  isExact: boolean;
}

export type DealSearch = (basket: Basket) => Combination;

/** Up to 16 units, or up to 30 of six kinds, are searched to the end whatever it takes. */
function isAlwaysExact(counts: Counts): boolean {
  return unitsOf(counts) <= (counts.size <= 6 ? 30 : 16);
}

/** One unit at a time with no limit in reach: what it does to one kind has no bearing on another. */
const standsAlone = (deal: Deal, counts: Counts): boolean =>
  unitsPerUse(deal.offer) === 1 && deal.centsLeft === Infinity && deal.usesLeft >= mostUses(deal, counts);

/** Kinds that no deal joins are searched apart, which is far less work. The smallest come first. */
function independentBaskets(basket: Basket): Basket[] {
  const deals = basket.deals.filter((deal) => mostUses(deal, basket.counts) > 0);
  let groups = [...basket.counts.keys()].map((kind) => [kind]);
  for (const deal of deals.filter((each) => !standsAlone(each, basket.counts))) {
    const own = new Set(deal.parts.flatMap(({ kinds }) => kinds));
    const isJoined = (group: Kind[]): boolean => group.some((kind) => own.has(kind));
    groups = [...groups.filter((group) => !isJoined(group)), groups.filter(isJoined).flat()];
  }
  return groups
    .map((kinds) => partOfBasket({ ...basket, deals }, new Set(kinds)))
    .filter((part) => part.deals.length > 0)
    .sort((a, b) => stateCount(a.counts) - stateCount(b.counts));
}

/** Never worse than taking the largest deal first, since it starts from that or better and only improves. */
function searchQuickly(basket: Basket, budget: Budget): Use[] {
  const largest = largestFirst(basket);
  const densest = largestFirst(basket, (cents, { offer }) => cents / unitsPerUse(offer));
  return improve(basket, savingOf(densest) > savingOf(largest) ? densest : largest, budget);
}

/** The same basket always gets the same answer. */
export const findBestDeals: DealSearch = (basket) => {
  const exactBudget = { steps: isAlwaysExact(basket.counts) ? Infinity : EXACT_STEPS };
  const improvingBudget = { steps: IMPROVING_STEPS };
  const combination: Combination = { uses: [], isExact: true };
  for (const part of independentBaskets(basket)) {
    const exact = searchExactly(part, exactBudget);
    combination.uses.push(...(exact ?? searchQuickly(part, improvingBudget)));
    combination.isExact &&= exact !== undefined;
  }
  return combination;
};
