// What a simple engine does: it takes the single use that saves most, again and again. No code is the product's.
import { accepts, capOf, singleUses } from './exhaustive-search.ts';

/** No benefit is larger on a cheaper unit, so a part needs only its dearest lines, with some to spare for other parts. */
function dearestLines(deal, lines) {
  const units = deal.parts.reduce((count, { qty }) => count + qty, 0);
  const listed = deal.parts.flatMap((part) => {
    const fitting = lines.filter((line) => line.quantity > 0 && accepts(part, line));
    if (!part.distinct) return fitting.slice(0, units);
    const items = [...new Set(fitting.map(({ goods }) => goods.itemId))].slice(0, units);
    return items.flatMap((id) => fitting.filter(({ goods }) => goods.itemId === id).slice(0, 1 + units - part.qty));
  });
  return lines.filter((line) => listed.includes(line));
}

function larger(a, b) {
  if (a.saving !== b.saving) return a.saving > b.saving ? a : b;
  const [ofA, ofB] = [a, b].map(({ taken }) => taken.toSorted((x, y) => x - y));
  const differing = ofA.findIndex((line, index) => line !== ofB[index]);
  return ofB[differing] < ofA[differing] ? b : a;
}

/** In cents. A tie goes to the earlier deal, and then to the dearer units. */
export function largestFirstSaving(deals, cartLines): number {
  const lines = cartLines
    .filter(({ goods }) => goods)
    .map((line) => ({ ...line }))
    .sort((a, b) => b.goods.cents - a.goods.cents);
  const open = deals.map((deal) => ({ deal, uses: deal.max_per_order ?? Infinity, cents: capOf(deal) }));
  for (let saved = 0; ;) {
    let best: any = { saving: 0 };
    for (const left of open.filter(({ uses }) => uses > 0)) {
      const listed = dearestLines(left.deal, lines);
      const use = singleUses(left.deal, listed).reduce(larger, { saving: 0, taken: [] });
      const saving = Math.min(use.saving, left.cents);
      if (saving > best.saving) best = { left, saving, taken: use.taken.map((index) => listed[index]) };
    }
    if (best.saving === 0) return saved;
    const { left, saving, taken } = best;
    const fits = (line) => line.quantity >= taken.filter((each) => each === line).length;
    while (left.uses > 0 && left.cents >= saving && taken.every(fits)) {
      for (const line of taken) line.quantity--;
      left.uses--;
      left.cents -= saving;
      saved += saving;
    }
  }
}
