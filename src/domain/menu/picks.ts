import type { MenuItem } from '../generated/order-api.ts';
import { named } from './named.ts';
import { defaultSize, findGroup, findOption, groupOfSide, offeredOptions, pizzaOf, shownGroups } from './options.ts';
import type { Side } from './options.ts';

export const MAX_QUANTITY = 99;

/** One chosen option. A half topping is held under its side's group. */
export interface Picked {
  group: string;
  name: string;
  quantity: number;
  double: boolean;
}

/** An item as the diner has configured it. */
export interface ItemDraft {
  size: string;
  quantity: number;
  picks: Picked[];
  notes: string;
}

/** `group` is the group that the diner sees, so a pizza's whole group. */
export type PickChange = { group: string; name: string } & (
  { kind: 'toggle' } | { kind: 'count'; quantity: number } | { kind: 'side'; side: Side } | { kind: 'double' }
);

export function newDraft(item: MenuItem, size = defaultSize(item)): ItemDraft {
  const picks = shownGroups(item).flatMap((group) =>
    offeredOptions(group, size)
      .filter((option) => option.is_default && !option.is_sold_out)
      .slice(0, group.multiselect ? group.max || undefined : 1)
      .map((option) => ({ group: group.name, name: option.name, quantity: 1, double: false })),
  );
  return { size, quantity: 1, picks, notes: '' };
}

const shownGroupName = (item: MenuItem, group: string) => pizzaOf(item, group)?.whole_group_name ?? group;

/** The pick of an option, on whichever side it lies. */
export function findPick(item: MenuItem, draft: ItemDraft, group: string, name: string): Picked | undefined {
  return draft.picks.find((pick) => pick.name === name && shownGroupName(item, pick.group) === group);
}

function changed(item: MenuItem, current: Picked | undefined, change: PickChange): Picked | undefined {
  const pick = current ?? { group: change.group, name: change.name, quantity: 1, double: false };
  const pizza = pizzaOf(item, change.group);
  switch (change.kind) {
    case 'toggle':
      return current ? undefined : pick;
    case 'count': {
      const most = findGroup(item, change.group)?.quantities ? MAX_QUANTITY : 1;
      return change.quantity >= 1 ? { ...pick, quantity: Math.min(Math.floor(change.quantity), most) } : undefined;
    }
    case 'side':
      return pizza ? { ...pick, group: groupOfSide(pizza, change.side) } : current;
    case 'double':
      return pizza?.allow_doubling ? { ...pick, quantity: 1, double: !pick.double } : current;
  }
}

/** The draft after a change. It may be over a group's limit: ask `exceededLimit` before keeping it. */
export function applyPick(item: MenuItem, draft: ItemDraft, change: PickChange): ItemDraft {
  const current = findPick(item, draft, change.group, change.name);
  const next = changed(item, current, change);
  const inGroup = (pick: Picked) => shownGroupName(item, pick.group) === change.group;
  const others = draft.picks.filter((pick) => !inGroup(pick) || pick.name !== change.name);
  if (!next) return { ...draft, picks: others };

  const option = findOption(item, next.group, next.name, draft.size);
  if (!option || option.is_sold_out) return draft;
  if (findGroup(item, change.group)?.multiselect) return { ...draft, picks: [...others, next] };

  const overlaps = (pick: Picked) => [pick.group, next.group].includes(change.group) || pick.group === next.group;
  return { ...draft, picks: [...others.filter((pick) => !inGroup(pick) || !overlaps(pick)), next] };
}

/** `dropped` names the picks that the new size does not come with. */
export function changeSize(item: MenuItem, draft: ItemDraft, size: string): { draft: ItemDraft; dropped: string[] } {
  const picks = draft.picks.filter((pick) => findOption(item, pick.group, pick.name, size));
  const dropped = draft.picks.filter((pick) => !picks.includes(pick)).map((pick) => pick.name);
  return { draft: { ...draft, size, picks }, dropped: [...new Set(dropped)] };
}

/** The same topping on both halves is the whole topping. */
export function joinHalves(item: MenuItem, draft: ItemDraft): ItemDraft {
  const joined = new Map<Picked, Picked[]>();
  for (const pizza of item.pizza_groups) {
    for (const left of draft.picks.filter((pick) => pick.group === pizza.left_group_name)) {
      const right = named(draft.picks, left.name).find((pick) => pick.group === pizza.right_group_name);
      if (right?.double !== left.double || right.quantity !== left.quantity || joined.has(right)) continue;
      if (!findOption(item, pizza.whole_group_name, left.name, draft.size)) continue;
      joined.set(left, [{ ...left, group: pizza.whole_group_name }]).set(right, []);
    }
  }
  return { ...draft, picks: draft.picks.flatMap((pick) => joined.get(pick) ?? pick) };
}
