import { comboSteps, slotSize, type ComboStep, type SlotFill } from './combos.ts';
import { fitDraft } from './draft-fit.ts';
import type { MenuItem, OrderLine, Problem } from '../generated/order-api.ts';
import { draftProblem, soldOut } from './pick-checks.ts';
import { draftOfLine } from './pick-wire.ts';

/** One thing that a step of a combo offers. */
export interface StepChoice {
  item: MenuItem;
  size: string;
  upcharge: number;
  problem?: Problem;
}

export const itemProblem = (item: MenuItem) => (item.is_sold_out ? soldOut(item.name) : item.unavailable);

/** A step's choices among `items`. One that the store does not sell at all is left out. */
export function stepChoices(step: ComboStep | undefined, items: MenuItem[]): StepChoice[] {
  return (step?.items ?? []).flatMap((choice) => {
    const item = items.find(({ id }) => id === choice.id);
    if (!item) return [];
    return { item, size: slotSize(choice, item), upcharge: choice.upcharge ?? 0, problem: itemProblem(item) };
  });
}

export const fillsChoice = (fill: SlotFill | undefined, { item, size }: StepChoice) =>
  fill?.item.id === item.id && fill.draft.size === size;

/** Why the combo cannot be started: it is off the menu itself, or one of its steps has nothing to offer. */
export function comboProblem(combo: MenuItem, items: MenuItem[]): Problem | undefined {
  const empty = comboSteps(combo).find((step) => stepChoices(step, items).every(({ problem }) => problem));
  const display_message = `Sorry, we have no ${empty?.name} for ${combo.name} right now.`;
  return itemProblem(combo) ?? (empty && { error: 'sold_out', display_message });
}

/** A cart's lines as the fills of their combo. A line that its step no longer offers leaves a gap. */
export function fillsOfLines(combo: MenuItem, items: MenuItem[], lines: OrderLine[]): (SlotFill | undefined)[] {
  return comboSteps(combo).map((step, index) => {
    const line = lines[index];
    const choice = stepChoices(step, items).find(
      ({ item, size, problem }) => !problem && item.id === line?.menuitem && size === line.size,
    );
    return line && choice && { item: choice.item, draft: fitDraft(choice.item, draftOfLine(line)).draft };
  });
}

export const isComplete = (fill: SlotFill | undefined): boolean =>
  fill !== undefined && !draftProblem(fill.item, fill.draft);

interface Choices {
  items: MenuItem[];
  fills: (SlotFill | undefined)[];
}

/** Back is always open. The way forward needs a combo that is begun and on sale, and skips no incomplete step. */
export function mayJumpTo(
  target: number,
  { combo, step, items, fills }: Choices & { combo: MenuItem; step: number },
): boolean {
  if (!(target in fills)) return false;
  if (target < step) return true;
  return fills.some(Boolean) && !comboProblem(combo, items) && fills.slice(0, target).every(isComplete);
}

/** The same choices and picks, with the items that have been read again in place of their older copies. */
export function withFreshItems({ items, fills }: Choices, fresh: MenuItem[]): Choices {
  const renew = (item: MenuItem): MenuItem => fresh.find(({ id }) => id === item.id) ?? item;
  return { items: items.map(renew), fills: fills.map((fill) => fill && { ...fill, item: renew(fill.item) }) };
}
