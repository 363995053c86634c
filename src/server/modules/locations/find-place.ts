import { stateCode } from '../../../domain/stores/us-states.ts';
import type { Services } from '../../infra/services.ts';
import { loadGazetteer, type Gazetteer } from './gazetteer.ts';
import { foldName } from './place-names.ts';
import type { StoreIndex } from './store-index.ts';
import type { NamedStore } from './store-names.ts';
import { suggestTowns } from './suggestions.ts';
import type { Place } from './town-list.ts';

export const DEFAULT_RADIUS_MILES = 25;

const LONGEST_STATE_WORDS = 3;
const LONGEST_TOWN_WORDS = 5;
const SHORTEST_PREFIX = 3;

/** A point to search around, or a whole state. */
type Whereabouts = { center: Place | NamedStore } | { state: string };

interface Atlas {
  gazetteer: Gazetteer;
  index: StoreIndex;
}

/** The last five digits that stand alone, unless they open a street address as its house number. */
function zipIn(text: string): string | undefined {
  const last = [...text.matchAll(/\b(\d{5})(?:-?\d{4})?\b/g)].at(-1);
  return last && (last.index > 0 || last[0] === text) ? last[1] : undefined;
}

async function placeOfZip({ db }: Services, gazetteer: Gazetteer, zip: string): Promise<Place | undefined> {
  const known = gazetteer.zip(zip);
  return (
    known ?? db.selectFrom('stores').select(['city', 'state', 'lat', 'long']).where('zip', '=', zip).executeTakeFirst()
  );
}

function isServed(index: StoreIndex, town: Place): boolean {
  return index.search({ filters: [], near: { ...town, radius: DEFAULT_RADIUS_MILES } }, 0, 1).total > 0;
}

/** Of several towns with one name, the diner means the one where the chain is. */
function townNamed({ gazetteer, index }: Atlas, name: string, state?: string): Place | undefined {
  const [withStores] = index.towns.named(name, state);
  if (withStores) return gazetteer.town(name, withStores.state) ?? withStores;
  const towns = gazetteer.towns.named(name, state);
  if (towns.length < 2) return towns[0];
  return towns.find((town) => isServed(index, town)) ?? towns[0];
}

/** The longest run of final words that names a town, so that a street may stand before it. */
function townEnding(atlas: Atlas, words: string[], state?: string): Place | undefined {
  for (let length = Math.min(words.length, LONGEST_TOWN_WORDS); length > 0; length--) {
    const town = townNamed(atlas, words.slice(-length).join(' '), state);
    if (town) return town;
  }
  return undefined;
}

function townIn(atlas: Atlas, text: string): Place | undefined {
  // A comma ends the street: `5 Main North, Andover` is not in North Andover.
  const parts = text
    .split(',')
    .map((part) => part.split(/\s+/).filter(Boolean))
    .filter((part) => part.length > 0);
  const last = parts.at(-1) ?? [];
  let namesState = false;
  for (let length = Math.min(last.length, LONGEST_STATE_WORDS); length > 0; length--) {
    const state = stateCode(last.slice(-length).join(''));
    if (!state) continue;
    namesState = true;
    const town = townEnding(atlas, length < last.length ? last.slice(0, -length) : (parts.at(-2) ?? []), state);
    if (town) return town;
  }
  // Some towns end in a state's name, as Port Washington does.
  if (namesState) return parts.length === 1 ? townNamed(atlas, last.join(' ')) : undefined;
  const [abroad] = atlas.index.towns.named(parts.at(-2)?.join(' ') ?? '', last.join(' ').toUpperCase());
  const town = abroad ?? townNamed(atlas, last.join(' '));
  if (town) return town;
  // With no state and no house number, `Bunker Hill` is not a street in some far-off Hill.
  const ending = townEnding(atlas, last);
  return ending && (/^\s*\d/.test(text) || isServed(atlas.index, ending)) ? ending : undefined;
}

/** A town keeps its name if it has a store, and one near a store keeps it from a part of a store's name. */
function storeOrTown(atlas: Atlas, text: string): Place | undefined {
  const { index } = atlas;
  const town = townIn(atlas, text);
  const namesTown = town && foldName(text.split(',')[0] ?? '') === foldName(town.city);
  if (namesTown && index.towns.named(town.city, town.state).length > 0) return town;
  const [named] = index.names.matching(text, 'wholeName');
  if (named) return named;
  if (namesTown && isServed(index, town)) return town;
  const [partlyNamed] = index.names.matching(text, 'wholeWords');
  return partlyNamed ?? town;
}

/** Reads a zip, a state, a town, a store's name, or a street address, which counts as its zip or town. */
export async function findPlace(
  services: Services,
  index: StoreIndex,
  typed: string,
): Promise<Whereabouts | undefined> {
  const text = typed.replace(/[\s,]+(usa?|united states)\W*$/i, '').trim();
  const state = stateCode(text);
  if (state) return { state };

  const gazetteer = await loadGazetteer();
  const zip = zipIn(text);
  const withoutZip = text.replace(/\b\d{5}(-?\d{4})?\b/g, '');
  const center = (zip && (await placeOfZip(services, gazetteer, zip))) || storeOrTown({ gazetteer, index }, withoutZip);
  if (center) return { center };

  if (text.length < SHORTEST_PREFIX) return undefined;
  const [town] = suggestTowns([index.towns], text);
  if (town) return { center: gazetteer.town(town.city, town.state) ?? town };
  const [store] = index.names.matching(text, 'begun');
  return store && { center: store };
}
