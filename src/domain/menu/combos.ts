import type { ItemRequest, ItemSlot, MenuItem, Problem, SlotChoice } from '../generated/order-api.ts';
import { picksCents } from './line-price.ts';
import { toCents } from '../pricing/money.ts';
import { defaultSize } from './options.ts';
import { choicesOfDraft } from './pick-wire.ts';
import type { ItemDraft } from './picks.ts';
import { countOf } from '../plural.ts';

/** One turn of a combo. A slot with `qty` 2 makes two, with `turn` 1 and 2. */
export interface ComboStep extends ItemSlot {
  turn: number;
}

export interface SlotFill {
  item: MenuItem;
  draft: ItemDraft;
}

export function comboSteps(combo: MenuItem): ComboStep[] {
  return (combo.item_slots ?? []).flatMap((slot) =>
    Array.from({ length: slot.qty }, (_, index) => ({ ...slot, turn: index + 1 })),
  );
}

/** The one size in which a slot offers its item. */
export function slotSize(choice: SlotChoice, item: MenuItem): string {
  return choice.size ?? defaultSize(item);
}

function choiceOf(step: ComboStep | undefined, { item, draft }: SlotFill): SlotChoice | undefined {
  return step?.items.find((choice) => choice.id === item.id && slotSize(choice, item) === draft.size);
}

/** What a fill adds to the combo's own price: its upcharge and its options. */
export function fillCents(step: ComboStep | undefined, fill: SlotFill): number {
  return Math.max(0, toCents(choiceOf(step, fill)?.upcharge ?? 0) + picksCents(fill.item, fill.draft));
}

/** The price with the steps filled so far. */
export function comboCents(combo: MenuItem, fills: (SlotFill | undefined)[]): number {
  const steps = comboSteps(combo);
  return fills.reduce((sum, fill, index) => sum + (fill ? fillCents(steps[index], fill) : 0), toCents(combo.price));
}

export function slotRequests(fills: SlotFill[]): ItemRequest[] {
  return fills.map(({ item, draft }) => ({ id: item.id, ...choicesOfDraft(draft) }));
}

const invalid = (display_message: string): Problem => ({ error: 'invalid_combo', display_message });

/** Why these items do not make up the combo. Each fill's own options are for `draftProblem`. */
export function slotsProblem(combo: MenuItem, fills: SlotFill[]): Problem | undefined {
  const steps = comboSteps(combo);
  if (fills.length > steps.length) return invalid(`${combo.name} comes with ${countOf(steps.length, 'item')}.`);
  for (const [index, step] of steps.entries()) {
    const fill = fills[index];
    if (!fill) return invalid(`Please choose your ${step.name} for ${combo.name}.`);
    if (!choiceOf(step, fill)) {
      const name = `${fill.draft.size} ${fill.item.name}`.trim();
      return invalid(`${name} is not a choice of ${step.name} in ${combo.name}.`);
    }
    if (fill.draft.quantity !== 1) return invalid(`Each choice of ${step.name} in ${combo.name} is one item.`);
  }
  return undefined;
}
