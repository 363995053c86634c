// The best combination of deals, for certain: every bundle is played on a table of all the basket's parts.
import { isAutomatic, isLimited, unitsPerUse } from '../offer.ts';
import { countsOf, mostUses, type Basket, type Bundle, type Counts, type Deal, type Use } from './basket.ts';
import { bundlesOf } from './bundles.ts';
import { SavingsTable, stateCount, type Move, type Round } from './savings-table.ts';

/** Making up a bundle takes about as long as this many cells of the table. */
const STEPS_PER_TRY = 500;
const MAX_STATES = 2 ** 17;

/** Work is counted in steps and never in time, so that a cart costs the same on every machine and on every day. */
export interface Budget {
  steps: number;
}

interface DealMove extends Move {
  bundles(): Bundle[];
}

const moveOf = (bundle: Bundle): DealMove => ({
  takes: countsOf(bundle),
  cents: bundle.cents,
  bundles: () => [bundle],
});

function tableAfter(rounds: Round<DealMove>[], counts: Counts, budget: Budget): SavingsTable<DealMove> {
  const table = new SavingsTable<DealMove>(counts);
  for (const round of rounds) if (budget.steps >= 0) budget.steps -= table.play(round, budget.steps);
  return table;
}

/** The last of the bundles saves only what the cap has left. */
function withinCap(bundles: Bundle[], centsLeft: number): Bundle[] {
  return bundles
    .map((bundle) => {
      const cents = Math.min(bundle.cents, centsLeft);
      centsLeft -= cents;
      return { ...bundle, cents };
    })
    .filter(({ cents }) => cents > 0);
}

/** A cap is on all of a deal's uses together, so each way to use it once or more becomes a single move. */
function cappedRound(
  rounds: Round<DealMove>[],
  { parts, centsLeft }: Deal,
  counts: Counts,
  budget: Budget,
): Round<DealMove> {
  const own = new Map([...counts].filter(([kind]) => parts.some(({ kinds }) => kinds.includes(kind))));
  const table = tableAfter(rounds, own, budget);
  const moves: DealMove[] = [];
  budget.steps -= table.size * own.size;
  for (let state = 1; state < table.size && budget.steps >= 0; state++) {
    if (!table.needsEveryUnit(state, centsLeft)) continue;
    const bundles = (): Bundle[] =>
      withinCap(
        table.movesFor(state).flatMap((move) => move.bundles()),
        centsLeft,
      );
    moves.push({ takes: table.unitsOf(state), cents: Math.min(centsLeft, table.savingOn(state)), bundles });
    budget.steps -= STEPS_PER_TRY;
  }
  return { moves, repeats: false };
}

/** One round that repeats, where the deal's limits cannot be reached. Otherwise a round for each use. */
function roundsOf(deal: Deal, counts: Counts, budget: Budget): Round<DealMove>[] {
  const most = mostUses(deal, counts);
  if (most === 0 || deal.usesLeft <= 0 || deal.centsLeft <= 0 || budget.steps < 0) return [];
  const found = bundlesOf(deal, counts, { maxTries: budget.steps / STEPS_PER_TRY });
  budget.steps -= found.isComplete ? found.tries * STEPS_PER_TRY : Infinity;
  if (found.bundles.length === 0 || budget.steps < 0) return [];

  const moves = found.bundles.map(moveOf);
  const rounds =
    deal.usesLeft >= most
      ? [{ moves, repeats: true }]
      : Array.from({ length: deal.usesLeft }, () => ({ moves, repeats: false }));
  const largest = moves.reduce((cents, move) => Math.max(cents, move.cents), 0);
  return largest * Math.min(most, deal.usesLeft) > deal.centsLeft
    ? [cappedRound(rounds, deal, counts, budget)]
    : rounds;
}

function usesOf(bundles: Bundle[]): Use[] {
  const times = new Map<Bundle, number>();
  for (const bundle of bundles) times.set(bundle, (times.get(bundle) ?? 0) + 1);
  return [...times].map(([bundle, count]) => ({ ...bundle, times: count }));
}

/** Using it spends a code or a counted use, which the diner would rather keep. */
const isScarce = ({ offer }: Deal): boolean => isLimited(offer) || !isAutomatic(offer);

/** Nothing, where the basket is too large for a table or the budget runs out. */
export function searchExactly({ counts, deals }: Basket, budget: Budget): Use[] | undefined {
  if (stateCount(counts) > MAX_STATES) return undefined;
  // Small bundles go first, since they show many of the large ones to be of no use. A tie goes to the earlier deal.
  const rounds = deals
    .toSorted((a, b) => Number(isScarce(a)) - Number(isScarce(b)) || unitsPerUse(a.offer) - unitsPerUse(b.offer))
    .flatMap((deal) => roundsOf(deal, counts, budget));
  const open = { moves: rounds.flatMap(({ moves, repeats }) => (repeats ? moves : [])), repeats: true };
  const table = tableAfter([open, ...rounds.filter(({ repeats }) => !repeats)], counts, budget);
  return budget.steps < 0 ? undefined : usesOf(table.movesFor(table.size - 1).flatMap((move) => move.bundles()));
}
