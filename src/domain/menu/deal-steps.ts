// The units that a diner still has to choose to fill a deal, one step each.
import type { MenuDeal, MenuItem, Order } from '../generated/order-api.ts';
import { isComplete } from './combo-choices.ts';
import type { SlotFill } from './combos.ts';
import { countedUnits, suitsPart, type CountedUnit, type DealPart } from './deal-units.ts';
import { defaultSize, shownGroups } from './options.ts';
import { newDraft } from './picks.ts';

/** A deal, with the menu that it is on. */
export interface DealOnMenu {
  deal: MenuDeal;
  allDeals: MenuDeal[];
  items: MenuItem[];
}

export interface DealStep {
  /** The index of the deal's part. */
  part: number;
  fill?: SlotFill;
}

export interface DealProgress {
  counted: CountedUnit[];
  steps: DealStep[];
  /** The index of the step on screen. */
  at: number;
}

export type DealFilling = DealOnMenu & DealProgress;

export interface DealChoice {
  item: MenuItem;
  sizes: MenuItem['prices'];
  /** An all-different part has this item already. */
  isTaken: boolean;
}

const sizesThatCount = (part: DealPart, item: MenuItem): MenuItem['prices'] =>
  item.prices.filter(({ name }) => suitsPart(part, item.id, name));

export function dealChoices({ deal, items, counted, steps, at }: DealFilling): DealChoice[] {
  const index = steps[at]?.part ?? -1;
  const part = deal.parts[index];
  if (!part) return [];
  const taken = [
    ...counted.map((unit) => unit.part === index && unit.line.menuitem),
    ...steps.slice(0, at).map((step) => step.part === index && step.fill?.item.id),
  ];
  return items.flatMap((item) => {
    const sizes = sizesThatCount(part, item);
    return sizes.length > 0 ? { item, sizes, isTaken: Boolean(part.distinct) && taken.includes(item.id) } : [];
  });
}

export function chosenChoice(filling: DealFilling): DealChoice | undefined {
  return dealChoices(filling).find(({ item }) => item.id === filling.steps[filling.at]?.fill?.item.id);
}

/** The step's item has a size or options to choose, or a warning to read. */
export function needsDetails(filling: DealFilling): boolean {
  const choice = chosenChoice(filling);
  if (!choice) return false;
  const { item, sizes } = choice;
  return sizes.length > 1 || shownGroups(item).length > 0 || item.alcohol || item.tobacco;
}

/** The item as it comes, in its usual size if that counts. */
export function fillOfChoice({ item, sizes }: DealChoice): SlotFill {
  const size = sizes.find(({ name }) => name === defaultSize(item)) ?? sizes[0];
  return { item, draft: newDraft(item, size?.name) };
}

/** The steps with today's items, and without a choice that has left the deal or repeats in an all-different part. */
export function validSteps(filling: DealFilling): DealStep[] {
  const steps: DealStep[] = [];
  for (const [at, step] of filling.steps.entries()) {
    const choice = chosenChoice({ ...filling, steps: [...steps, step], at });
    const draft = step.fill?.draft;
    const holds = choice && draft && !choice.isTaken && choice.sizes.some(({ name }) => name === draft.size);
    steps.push({ part: step.part, fill: holds ? { item: choice.item, draft } : undefined });
  }
  return steps;
}

/** The furthest step that the diner may be on: none before it is incomplete. */
export function furthestStep(steps: DealStep[]): number {
  const incomplete = steps.findIndex(({ fill }) => !isComplete(fill));
  return incomplete < 0 ? steps.length - 1 : incomplete;
}

/** Counts the cart and makes a step for each unit that it lacks. The diner's choices stay wherever they still fit. */
export function planSteps(filling: DealFilling, order: Order | undefined): DealProgress {
  const counted = countedUnits(filling.deal, filling.allDeals, order);
  const wanted = filling.deal.parts.flatMap(({ qty }, part) => {
    const earlier = filling.steps.filter((step) => step.part === part);
    const length = qty - counted.filter((unit) => unit.part === part).length;
    return Array.from({ length }, (_, turn) => earlier[turn] ?? { part });
  });
  const steps = validSteps({ ...filling, counted, steps: wanted });
  return { counted, steps, at: Math.min(filling.at, furthestStep(steps)) };
}
