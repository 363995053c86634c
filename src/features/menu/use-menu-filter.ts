import { useCallback, useEffect, useState } from 'react';
import { filterOfSearch, searchOfFilter, type MenuFilter } from '../../domain/menu/menu-filter.ts';
import type { RouteSearch } from '../../domain/site/routes.ts';
import { useRuntime } from '../../runtime/context.ts';
import { menuPlaces } from '../../runtime/menu-place.ts';

/** Browsers limit how often a page may rewrite its address. */
const TYPING_PAUSE_MS = 300;

/** The search and the diets. They live in the address, which catches up when the typing pauses. */
export function useMenuFilter(storeId: string, search: RouteSearch<'store', '/'>) {
  const { navigate, links } = useRuntime();
  const inAddress = searchOfFilter(filterOfSearch(search));
  const [state, setState] = useState(() => ({
    filter: filterOfSearch(search),
    inAddress,
    written: inAddress,
    isFromLink: false,
  }));
  if (inAddress !== state.inAddress) {
    // Back, Forward or a link changed the address, unless this is the echo of our own write.
    const isFromLink = inAddress !== state.written;
    setState({ filter: isFromLink ? filterOfSearch(search) : state.filter, inAddress, written: inAddress, isFromLink });
  }

  const wanted = searchOfFilter(state.filter);
  useEffect(() => {
    menuPlaces.set(storeId, { ...menuPlaces.get(storeId), search: wanted });
    if (wanted === inAddress) return;
    const { pathname } = location;
    const timer = setTimeout(() => {
      // The diner has already left for an item whose code is still on its way.
      if (location.pathname !== pathname) return;
      setState((current) => ({ ...current, written: wanted }));
      navigate(links.store(storeId) + wanted, { replace: true });
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [storeId, wanted, inAddress, navigate, links]);

  const setFilter = useCallback(
    (filter: MenuFilter) => setState((current) => ({ ...current, filter, isFromLink: false })),
    [],
  );
  return { filter: state.filter, isFromLink: state.isFromLink, setFilter };
}
