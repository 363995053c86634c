import type { ItemChoices, MenuItem, OptionPick, OptionPicks, OrderLine } from '../generated/order-api.ts';
import { joinHalves } from './picks.ts';
import type { ItemDraft, Picked } from './picks.ts';

export function choicesOfDraft({ size, quantity, picks, notes }: ItemDraft): Required<ItemChoices> {
  const groups = new Map<string, OptionPick[]>();
  for (const { group, name, quantity, double } of picks) {
    groups.set(group, [...(groups.get(group) ?? []), { name, quantity, ...(double && { level: 'double' as const }) }]);
  }
  return { size, quantity, options: Object.fromEntries(groups), notes };
}

function picksOfOptions(options: OptionPicks): Picked[] {
  return Object.entries(options).flatMap(([group, picks]) =>
    picks.map(({ name, quantity = 1, level }) => ({ group, name, quantity, double: level === 'double' })),
  );
}

/** A request's choices laid over `base`, which supplies whatever they leave out. */
export function draftOfChoices(item: MenuItem, choices: ItemChoices, base: ItemDraft): ItemDraft {
  return joinHalves(item, {
    size: choices.size || base.size,
    quantity: choices.quantity ?? base.quantity,
    picks: choices.options ? picksOfOptions(choices.options) : base.picks,
    notes: choices.notes?.trim() ?? base.notes,
  });
}

export function draftOfLine({ size, quantity, options, notes }: OrderLine): ItemDraft {
  const picks = options.map((option) => ({
    group: option.group_name,
    name: option.option_name,
    quantity: option.quantity,
    double: option.level === 'double',
  }));
  return { size, quantity, picks, notes };
}
