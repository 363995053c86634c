// Bettering a combination that is too large to search: a few of its uses are undone, and their units searched exactly.
import { basketAfter, partOfBasket, savingOf, type Basket, type Counts, type Kind, type Use } from './basket.ts';
import { searchExactly, type Budget } from './exact.ts';
import { stateCount } from './savings-table.ts';

/** A window is the units of so many uses, and a unit each of so many kinds that are in no deal. */
const USES_IN_WINDOW = 3;
const SPARE_KINDS = 2;
const MAX_WINDOW_STATES = 2048;
/** Setting a window up takes about as long as this many cells of a table. */
const STEPS_PER_WINDOW = 20_000;

/** Up to `length` of the list, `stride` apart, going round at its end. */
function everyNth<Item>(list: Item[], first: number, stride: number, length: number): Item[] {
  const places = new Set(Array.from({ length }, (_, index) => (first + index * stride) % list.length));
  return list.filter((_, place) => places.has(place));
}

/** How often a change can be made that turns `before` into `after`. */
function roomFor(before: Basket, after: Basket): number {
  const amountsOf = ({ counts, deals }: Basket): number[] => [
    ...counts.values(),
    ...deals.map(({ usesLeft }) => usesLeft),
    ...deals.map(({ centsLeft }) => centsLeft),
  ];
  const amountsAfter = amountsOf(after);
  const rooms = amountsOf(before).map((amount, index) => {
    const left = amountsAfter[index] ?? amount;
    return left < amount ? amount / (amount - left) : Infinity;
  });
  return Math.floor(Math.min(...rooms));
}

/** Some uses are each undone so many times, and these are made in their place. */
interface Exchange {
  times: number;
  made: Use[];
}

/** A better use for one each of `undone` and `spare`, repeated as often as what is `left` allows. */
function findExchange(left: Basket, undone: Use[], spare: Kind[], budget: Budget): Exchange | undefined {
  const undoing = undone.map((use) => ({ ...use, times: -1 }));
  const freed = basketAfter({ ...left, counts: new Map(spare.map((kind) => [kind, 1])) }, undoing);
  if (stateCount(freed.counts) > MAX_WINDOW_STATES) return undefined;
  const better = searchExactly(partOfBasket(freed, new Set(freed.counts.keys())), budget) ?? [];
  const change = [...undoing, ...better];
  if (savingOf(change) <= 0) return undefined;
  const times = Math.min(roomFor(left, basketAfter(left, change)), ...undone.map((use) => use.times));
  return { times, made: better.map((use) => ({ ...use, times: use.times * times })) };
}

const kindsLeft = (counts: Counts): Kind[] => [...counts.keys()].filter((kind) => counts.get(kind));

/** Never saves less than `uses` do. Each window has other uses in it than the last, until the budget is spent. */
export function improve(basket: Basket, uses: Use[], budget: Budget): Use[] {
  let left = basketAfter(basket, uses);
  for (let turn = 0; turn < uses.length ** 2 && budget.steps > 0; turn++) {
    budget.steps -= STEPS_PER_WINDOW;
    // A deal at its cap may have a use that was cut short, which undoing another would leave short for no reason.
    const capped = left.deals.filter(({ centsLeft }) => centsLeft === 0).map(({ offer }) => offer);
    const movable = uses.filter(({ offer }) => !capped.includes(offer));
    const stride = Math.ceil(movable.length / USES_IN_WINDOW) + Math.floor((turn * USES_IN_WINDOW) / uses.length);
    const spare = everyNth(kindsLeft(left.counts), turn * SPARE_KINDS, 1, SPARE_KINDS);
    const undone = everyNth(movable, turn, stride, USES_IN_WINDOW);
    const exchange = findExchange(left, undone, spare, budget);
    if (!exchange) continue;
    const kept = uses.map((use) => (undone.includes(use) ? { ...use, times: use.times - exchange.times } : use));
    uses = [...kept.filter(({ times }) => times > 0), ...exchange.made];
    left = basketAfter(basket, uses);
  }
  return uses;
}
