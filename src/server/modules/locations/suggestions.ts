import { stateCode, stateName } from '../../../domain/stores/us-states.ts';
import { foldName, foldPrefix } from './place-names.ts';
import type { Town, TownList } from './town-list.ts';

const SUGGESTIONS = 8;

function isInState({ state }: Town, typedState: string): boolean {
  if (!typedState) return true;
  const code = stateCode(typedState);
  if (code) return state === code;
  return [state, stateName(state) ?? ''].some((name) => name.toLowerCase().startsWith(typedState.toLowerCase()));
}

function townsBegun(list: TownList, typed: string): Town[] {
  const [name = '', state = ''] = typed.split(',').map((part) => part.trim());
  const begun = foldPrefix(name).flatMap((prefix) => list.startingWith(prefix));
  // `Portland ME` has no comma to tell the town from the state.
  const [, townAlone, stateAlone] = /^([^,]+)\s(\S+)$/.exec(typed) ?? [];
  const whole = townAlone && stateAlone ? list.named(townAlone).filter((town) => isInState(town, stateAlone)) : [];
  return [...begun.filter((town) => isInState(town, state)), ...whole].sort((a, b) => b.weight - a.weight);
}

/** Towns that begin with the text: those of each list in turn, weightiest first. */
export function suggestTowns(lists: TownList[], typed: string): Town[] {
  const towns = new Map<string, Town>();
  for (const list of lists) {
    for (const town of townsBegun(list, typed)) {
      const key = `${foldName(town.city)} ${town.state}`;
      if (!towns.has(key)) towns.set(key, town);
      if (towns.size === SUGGESTIONS) return [...towns.values()];
    }
  }
  return [...towns.values()];
}
