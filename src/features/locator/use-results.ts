import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { locationsQuery } from '../../api/location-queries.ts';
import type { StoreSearch } from '../../domain/stores/store-search.ts';
import { useRuntime } from '../../runtime/context.ts';

export type Results = ReturnType<typeof useResults>;

export function useResults(search: StoreSearch, isBlank: boolean) {
  const { api, queryClient } = useRuntime();
  const options = locationsQuery(api, search);
  const query = useInfiniteQuery({ ...options, enabled: !isBlank });
  const pages = isBlank ? undefined : query.data?.pages;
  // An import between two pages can move a store from one to the other.
  const locations = useMemo(
    () => [...new Map(pages?.flatMap((page) => page.locations).map((store) => [store.id, store])).values()],
    [pages],
  );
  // A failure shows at once, while the retries go on behind it.
  const hasFailed = !isBlank && query.failureCount > 0;

  return {
    locations,
    total: pages?.at(-1)?.total,
    center: pages?.[0]?.center,
    isLoading: !isBlank && !pages && !hasFailed,
    hasFailed: hasFailed && (!pages || query.isFetchingNextPage || query.isFetchNextPageError),
    hasMore: Boolean(pages) && query.hasNextPage,
    isLoadingMore: query.isFetchingNextPage && !hasFailed,
    showMore: () => void query.fetchNextPage(),
    async retry() {
      await queryClient.cancelQueries({ queryKey: options.queryKey });
      await (pages ? query.fetchNextPage() : query.refetch());
    },
  };
}
