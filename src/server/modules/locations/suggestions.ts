import { stateCode, stateName } from '../../../domain/stores/us-states.ts';
import type { PlaceSuggestion } from '../../../domain/generated/campaign-api.ts';
import { foldName, foldPrefix } from './place-names.ts';
import type { StoreIndex } from './store-index.ts';
import type { Town, TownList } from './town-list.ts';

const SUGGESTIONS = 8;
/** How many matching stores are looked at. */
const STORES_TRIED = 50;
const STORES_SUGGESTED = 3;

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

/** Leaves out a store whose own town is suggested, since choosing that finds it too. */
function suggestStores({ names }: StoreIndex, towns: Town[], typed: string): PlaceSuggestion[] {
  const stores = new Map<string, PlaceSuggestion>();
  let tried = 0;
  for (const { name, city, state } of names.matching(typed, 'begun')) {
    if (!towns.some((town) => town.city === city && town.state === state))
      stores.set([name, city, state].join(), { store: name, city, state });
    if (stores.size === STORES_SUGGESTED || ++tried === STORES_TRIED) break;
  }
  return [...stores.values()];
}

/** The chain's own towns, then its stores by name, then other towns. */
export function suggestPlaces(index: StoreIndex, allTowns: TownList, typed: string): PlaceSuggestion[] {
  const withStores = suggestTowns([index.towns], typed);
  const places = suggestTowns([index.towns, allTowns], typed).map(({ city, state }) => ({ city, state }));
  return places.toSpliced(withStores.length, 0, ...suggestStores(index, withStores, typed)).slice(0, SUGGESTIONS);
}
