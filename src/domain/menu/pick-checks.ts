import type { MenuItem, OptionGroup, Problem, StoreProfile } from '../generated/order-api.ts';
import { named } from './named.ts';
import { comesWith, findGroup, findOption, pizzaOf, shownGroups } from './options.ts';
import { MAX_QUANTITY } from './picks.ts';
import type { ItemDraft, Picked } from './picks.ts';
import { countOf } from '../plural.ts';

const DEFAULT_NOTES_LIMIT = 200;

export interface GroupLimit {
  group: string;
  max: number;
}

/** What one set of limits counts: a plain group's picks, or all that lies on one side of a pizza. */
interface Tally {
  picks: Picked[];
  min: number;
  max: number;
}

const total = (picks: Picked[]) => picks.reduce((sum, pick) => sum + pick.quantity, 0);

function tallies(item: MenuItem, draft: ItemDraft, group: OptionGroup): Tally[] {
  const own = draft.picks.filter((pick) => pick.group === group.name);
  const max = group.max || Infinity;
  // A group whose options all belong to other sizes is hidden, and cannot be required.
  const min = group.options.some((option) => comesWith(option, draft.size)) ? group.min : 0;
  const pizza = pizzaOf(item, group.name);
  if (!pizza) return [{ picks: own, min, max }];
  return [pizza.left_group_name, pizza.right_group_name].map((name) => {
    const side = findGroup(item, name);
    const halves = draft.picks.filter((pick) => pick.group === name);
    const sideMax = halves.length > 0 && side?.max ? side.max : Infinity;
    return { picks: [...own, ...halves], min: Math.max(min, side?.min ?? 0), max: Math.min(max, sideMax) };
  });
}

export function exceededLimit(item: MenuItem, draft: ItemDraft): GroupLimit | undefined {
  for (const group of shownGroups(item)) {
    for (const { picks, max } of tallies(item, draft, group)) {
      if (!group.multiselect && picks.length > 1) return { group: group.name, max: 1 };
      if (total(picks) > max) return { group: group.name, max };
    }
  }
  return undefined;
}

/** The groups that are short of their minimum. */
export function unmetGroups(item: MenuItem, draft: ItemDraft): { group: string; min: number }[] {
  return shownGroups(item).flatMap((group) => {
    const short = tallies(item, draft, group).find(({ picks, min }) => total(picks) < min);
    return short ? [{ group: group.name, min: short.min }] : [];
  });
}

/** The specification's exact text, so it has no singular. */
export const limitMessage = ({ group, max }: GroupLimit): string =>
  `You can only select up to ${max} items from ${group}`;

export function soldOut(name: string): Problem {
  return { error: 'sold_out', display_message: `Sorry, ${name} is sold out` };
}

const invalid = (display_message: string, error = 'invalid_option'): Problem => ({ error, display_message });

const isQuantity = (count: number) => Number.isInteger(count) && count >= 1 && count <= MAX_QUANTITY;

function pickProblem(item: MenuItem, draft: ItemDraft, pick: Picked): Problem | undefined {
  const group = findGroup(item, pick.group);
  if (!group) return invalid(`${item.name} has no choice of ${pick.group}.`);
  const option = findOption(item, pick.group, pick.name, draft.size);
  if (!option) {
    const forOtherSize = group.options.some(({ name }) => name === pick.name);
    return invalid(`${pick.name} is not offered with ${forOtherSize ? `${draft.size} ` : ''}${item.name}.`);
  }
  if (option.is_sold_out) return soldOut(pick.name);

  const pizza = pizzaOf(item, pick.group);
  if (pick.double && !pizza?.allow_doubling) return invalid(`${pick.name} cannot be doubled.`);
  if (!isQuantity(pick.quantity)) return invalid(`Please choose from 1 to ${MAX_QUANTITY} of ${pick.name}.`);
  const counted = findGroup(item, pizza?.whole_group_name ?? pick.group)?.quantities && !pick.double;
  const repeated = named(draft.picks, pick.name).some(
    (other) => other !== pick && [pick.group, pizza?.whole_group_name].includes(other.group),
  );
  if (repeated || (pick.quantity > 1 && !counted)) return invalid(`${pick.name} can be chosen only once.`);
  return undefined;
}

/** Why the item cannot go into a cart as configured, if anything. */
export function draftProblem(item: MenuItem, draft: ItemDraft): Problem | undefined {
  if (item.is_sold_out) return soldOut(item.name);
  if (item.unavailable) return item.unavailable;
  if (!item.prices.some(({ name }) => name === draft.size)) {
    const message = draft.size
      ? `${item.name} does not come in ${draft.size}.`
      : `Please choose a size for ${item.name}.`;
    return invalid(message, 'invalid_size');
  }
  if (!isQuantity(draft.quantity)) {
    return invalid(`Please choose a quantity from 1 to ${MAX_QUANTITY}.`, 'invalid_quantity');
  }
  for (const pick of draft.picks) {
    const problem = pickProblem(item, draft, pick);
    if (problem) return problem;
  }
  const exceeded = exceededLimit(item, draft);
  if (exceeded) return invalid(limitMessage(exceeded), 'option_limit');
  const [unmet] = unmetGroups(item, draft);
  return (
    unmet && invalid(`Please choose at least ${unmet.min} from ${unmet.group} for ${item.name}.`, 'option_required')
  );
}

export function notesLimit(store: Pick<StoreProfile, 'notes_limit'>): number {
  return store.notes_limit || DEFAULT_NOTES_LIMIT;
}

export function notesProblem(store: StoreProfile, notes: string): Problem | undefined {
  if (!notes) return undefined;
  if (!store.allow_notes) return invalid('This store does not take special instructions.', 'notes_not_allowed');
  const limit = notesLimit(store);
  if ([...notes].length <= limit) return undefined;
  return invalid(`Special instructions can be at most ${countOf(limit, 'character')}.`, 'notes_too_long');
}
