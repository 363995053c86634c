// What a cart already holds towards a deal. This only guides the diner: the server decides what is priced as one.
import type { MenuDeal, Order, OrderLine } from '../generated/order-api.ts';
import { sum } from '../sum.ts';

export type DealPart = MenuDeal['parts'][number];

/** A unit in the cart, and the index of the part that it fills. */
export interface CountedUnit {
  part: number;
  line: OrderLine;
}

export const unitsInDeal = ({ parts }: MenuDeal): number => sum(parts.map(({ qty }) => qty));

export const dealsWithItem = (deals: MenuDeal[], itemId: string): MenuDeal[] =>
  deals.filter(({ parts }) => parts.some(({ item_ids }) => item_ids.includes(itemId)));

export const usesOfDeal = (order: Order | undefined, { id }: MenuDeal): number =>
  order?.active_offers?.find((offer) => offer.id === id)?.uses ?? 0;

export const suitsPart = ({ item_ids, sizes }: DealPart, itemId: string, size: string): boolean =>
  item_ids.includes(itemId) && (sizes?.includes(size) ?? true);

/** Takes up to one set out of `left`. The part with the fewest items chooses first. */
function takeSet({ parts }: MenuDeal, left: Map<OrderLine, number>): CountedUnit[] {
  const narrowestFirst = [...parts.entries()].sort(([, a], [, b]) => a.item_ids.length - b.item_ids.length);
  return narrowestFirst.flatMap(([index, part]) => {
    const taken: OrderLine[] = [];
    for (const [line, count] of left) {
      if (!suitsPart(part, line.menuitem, line.size)) continue;
      if (part.distinct && taken.some(({ menuitem }) => menuitem === line.menuitem)) continue;
      const units = Math.min(count, part.distinct ? 1 : count, part.qty - taken.length);
      taken.push(...Array<OrderLine>(units).fill(line));
      left.set(line, count - units);
    }
    return taken.map((line) => ({ part: index, line }));
  });
}

/** The start of the deal's next set: what is left after its whole sets, without the lines that another bundle uses. */
export function countedUnits(deal: MenuDeal, allDeals: MenuDeal[], order: Order | undefined): CountedUnit[] {
  const leavesFree = ({ id }: { id: string }): boolean =>
    id === deal.id || allDeals.some((other) => other.id === id && unitsInDeal(other) === 1);
  const free = (order?.items ?? []).filter(
    ({ combo_id, problem, deals = [] }) => !combo_id && !problem && deals.every(leavesFree),
  );
  const left = new Map(free.map((line) => [line, line.quantity]));
  let units = takeSet(deal, left);
  while (units.length > 0 && units.length === unitsInDeal(deal)) units = takeSet(deal, left);
  return units;
}
