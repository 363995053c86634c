// Taking the best single use again and again. It is quick on any basket, and often not the best combination.
import { sum } from '../../sum.ts';
import {
  countsOf,
  type Basket,
  type Bundle,
  type Counts,
  type Deal,
  type Kind,
  type Part,
  type Use,
} from './basket.ts';
import { bundlesOf, keyOf } from './bundles.ts';

/** Only parts that overlap and take ten or more units between them have more choices among their dearest units. */
const MAX_TRIES = 300;

/** The units among which a part's best choice lies: as many of its dearest as it and its rivals could take. */
function shortlist(part: Part, rivalUnits: number, counts: Counts): Counts {
  const listed = new Map<Kind, number>();
  const ofItem = new Map<string | undefined, number>();
  let wanted = part.qty + rivalUnits;
  for (const kind of part.kinds) {
    if (wanted <= 0) break;
    const before = ofItem.get(kind.itemId) ?? 0;
    const count = Math.min(counts.get(kind) ?? 0, part.distinct ? 1 + rivalUnits - before : wanted);
    if (count === 0) continue;
    listed.set(kind, count);
    ofItem.set(kind.itemId, before + count);
    wanted -= part.distinct ? Number(before === 0) : count;
  }
  return listed;
}

/** A deal while it is being used up. */
interface Candidate {
  deal: Deal;
  /** For each part, how many units the parts that overlap it take. */
  rivalUnits: number[];
  usesLeft: number;
  centsLeft: number;
  /** Its largest use when it was last looked at. With fewer units left that can only have shrunk. */
  largest: Bundle | undefined;
}

const isLarger = (a: Bundle, b: Bundle): boolean =>
  a.cents === b.cents ? keyOf(a.parts) < keyOf(b.parts) : a.cents > b.cents;

function largestBundle({ deal, rivalUnits }: Omit<Candidate, 'largest'>, counts: Counts): Bundle | undefined {
  const parts = deal.parts.map((part, index) => {
    const limits = shortlist(part, rivalUnits[index] ?? 0, counts);
    return { ...part, kinds: [...limits.keys()], limits };
  });
  const { bundles } = bundlesOf({ ...deal, parts }, counts, { maxTries: MAX_TRIES });
  return bundles.reduce<Bundle | undefined>((best, next) => (!best || isLarger(next, best) ? next : best), undefined);
}

function candidateOf(deal: Deal, counts: Counts): Candidate {
  const rivalUnits = deal.parts.map((part) => {
    const own = new Set(part.kinds);
    return sum(
      deal.parts.map((other) => (other !== part && other.kinds.some((kind) => own.has(kind)) ? other.qty : 0)),
    );
  });
  const candidate = { deal, rivalUnits, usesLeft: deal.usesLeft, centsLeft: deal.centsLeft };
  return { ...candidate, largest: largestBundle(candidate, counts) };
}

/**
 * `rank` says which use counts as the largest: by default, the one that saves most. A tie goes to the earlier deal,
 * and then to the dearer units.
 */
export function largestFirst(basket: Basket, rank = (cents: number, _deal: Deal): number => cents): Use[] {
  const counts = new Map(basket.counts);
  const candidates = basket.deals.map((deal) => candidateOf(deal, counts));
  const centsOf = ({ largest, usesLeft, centsLeft }: Candidate): number =>
    usesLeft > 0 ? Math.min(largest?.cents ?? 0, centsLeft) : 0;
  const rankOf = (candidate: Candidate): number => rank(centsOf(candidate), candidate.deal);

  const uses: Use[] = [];
  for (;;) {
    const next = candidates.reduce<Candidate | undefined>(
      (best, other) => (rankOf(other) > (best ? rankOf(best) : 0) ? other : best),
      undefined,
    );
    if (!next?.largest) return uses;
    const cents = centsOf(next);
    const takes = [...countsOf(next.largest)];
    const room = takes.map(([kind, count]) => (counts.get(kind) ?? 0) / count);
    const times = Math.floor(Math.min(...room, next.usesLeft, next.centsLeft / cents));
    if (times === 0) {
      next.largest = largestBundle(next, counts);
      continue;
    }
    uses.push({ ...next.largest, cents, times });
    for (const [kind, count] of takes) counts.set(kind, (counts.get(kind) ?? 0) - count * times);
    next.usesLeft -= times;
    next.centsLeft -= cents * times;
  }
}
