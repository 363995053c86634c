import type { LocationPage, operations } from '../../../../domain/generated/campaign-api.ts';
import { Refusal } from '../../../../domain/refusal.ts';
import { filterNamed } from '../../../../domain/stores/store-filters.ts';
import { stateCode } from '../../../../domain/stores/us-states.ts';
import type { Services } from '../../../infra/services.ts';
import { storeNotFound } from '../../../modules/catalog/store-catalog.ts';
import { readStores } from '../../../modules/catalog/stores.ts';
import { currentIndex } from '../../../modules/locations/current-index.ts';
import { DEFAULT_RADIUS_MILES, findPlace } from '../../../modules/locations/find-place.ts';
import { loadGazetteer } from '../../../modules/locations/gazetteer.ts';
import { presentLocation } from '../../../modules/locations/present-location.ts';
import type { StoreIndex } from '../../../modules/locations/store-index.ts';
import { suggestTowns } from '../../../modules/locations/suggestions.ts';
import type { CampaignHandlers } from '../handlers.ts';

const PAGE_SIZE = 10;
const MAP_TOWNS = 40;

type Query = NonNullable<operations['findLocations']['parameters']['query']>;

/** Where to look: everywhere if the query names no place, and nowhere if it names one that is unknown. */
async function areaAsked(
  services: Services,
  index: StoreIndex,
  { latitude, longitude, address, state: stateText }: Query,
): Promise<{ center?: LocationPage['center']; state?: string } | undefined> {
  const state = stateText?.trim() ? (stateCode(stateText) ?? stateText.trim().toUpperCase()) : undefined;
  if (latitude !== undefined && longitude !== undefined) return { state, center: { lat: latitude, long: longitude } };
  if (latitude !== undefined || longitude !== undefined) {
    throw new Refusal(400, 'invalid_request', 'Give both latitude and longitude, or neither.');
  }
  if (!address?.trim()) return { state };

  const place = await findPlace(services, index, address);
  if (!place) return undefined;
  if ('state' in place) return !state || state === place.state ? place : undefined;
  const { lat, long, city } = place.center;
  return { state, center: { lat, long, label: `${city}, ${place.center.state}` } };
}

export function locationHandlers(
  services: Services,
): Pick<CampaignHandlers, 'findLocations' | 'getLocation' | 'suggestPlaces' | 'listTowns'> {
  return {
    async findLocations({ query }) {
      const index = await currentIndex(services);
      const area = await areaAsked(services, index, query);
      if (!area) return { total: 0, locations: [] };

      const words = (query.filters ?? []).flatMap((list) => list.split(',')).map((word) => word.trim());
      const filters = [...new Set(words)]
        .filter(Boolean)
        .map((word) => filterNamed(services.settings.site.chain, word));
      const near = area.center && { ...area.center, radius: query.radius ?? DEFAULT_RADIUS_MILES };
      const offset = ((query.page ?? 1) - 1) * PAGE_SIZE;
      const { total, page } = index.search({ filters, state: area.state, near }, offset, PAGE_SIZE);

      const milesTo = new Map(page.map(({ id, miles }) => [id, miles]));
      const stores = await readStores(services, [...milesTo.keys()]);
      const now = Date.now();
      const locations = stores.map((store) => presentLocation(services, store, now, milesTo.get(store.id)));
      return { total, locations, center: area.center };
    },

    async getLocation({ params }) {
      const [store] = await readStores(services, [params.id]);
      if (!store) throw storeNotFound();
      return presentLocation(services, store, Date.now());
    },

    async listTowns({ query }) {
      const { towns } = await loadGazetteer();
      return towns.weightiestIn(query, MAP_TOWNS).map(({ city, lat, long }) => ({ city, lat, long }));
    },

    async suggestPlaces({ query }) {
      const typed = query.search?.trim();
      if (!typed) return [];
      const [index, gazetteer] = await Promise.all([currentIndex(services), loadGazetteer()]);
      const ofZip = gazetteer.zip(typed);
      const towns = ofZip ? [ofZip] : suggestTowns([index.towns, gazetteer.towns], typed);
      return towns.map(({ city, state }) => ({ city, state }));
    },
  };
}
