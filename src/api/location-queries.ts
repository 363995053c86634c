import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import type { LocationPage } from '../domain/generated/campaign-api.ts';
import type { Box } from '../domain/stores/geo.ts';
import type { StoreSearch } from '../domain/stores/store-search.ts';
import type { Api } from './clients.ts';
import { unwrap } from './unwrap.ts';

function nextPage(last: LocationPage, pages: LocationPage[]): number | undefined {
  const loaded = pages.reduce((count, { locations }) => count + locations.length, 0);
  return last.locations.length > 0 && loaded < last.total ? pages.length + 1 : undefined;
}

export function locationsQuery(api: Api, { address, state, point, radius, filters }: StoreSearch) {
  const query = { address, state, latitude: point?.lat, longitude: point?.long, radius, filters };
  return infiniteQueryOptions({
    queryKey: ['locations', query],
    queryFn: ({ pageParam }) =>
      unwrap(api.campaign.GET('/locations', { params: { query: { ...query, page: pageParam } } })),
    initialPageParam: 1,
    getNextPageParam: nextPage,
  });
}

export function suggestionsQuery(api: Api, search: string) {
  return queryOptions({
    queryKey: ['place-suggestions', search.toLowerCase()],
    queryFn: () => unwrap(api.campaign.GET('/autocomplete', { params: { query: { search } } })),
    staleTime: 60_000,
    retry: false,
  });
}

export function townsQuery(api: Api, box: Box) {
  return queryOptions({
    queryKey: ['towns', box],
    queryFn: () => unwrap(api.campaign.GET('/towns', { params: { query: box } })),
    staleTime: Infinity,
    retry: false,
  });
}
