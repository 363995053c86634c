import { useSelector } from '@xstate/react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Point } from '../../domain/stores/geo.ts';
import { isBlankUrl, searchInUrl, searchTitle } from '../../domain/stores/store-search.ts';
import { useFlow, useRuntime, useTitle } from '../../runtime/context.ts';
import { connectLocator, provideLocator, type LocatorFlow } from '../../runtime/locator.ts';
import { FilterBar } from './filter-bar.tsx';
import styles from './locator.module.css';
import { MapPanel } from './map-panel.tsx';
import { ResultList } from './result-list.tsx';
import { SearchBox } from './search-box.tsx';
import { StartingPoints } from './starting-points.tsx';
import { useResults, type Results } from './use-results.ts';

type Texts = Record<string, string | undefined>;

export function LocatorScreen({ params, search: query }: { params: Texts; search: Texts }) {
  const runtime = useRuntime();
  const { chain } = runtime.config;
  // The router makes new objects at each render; only a different address is a different search.
  const address = JSON.stringify([params, query]);
  const { pathParams, search, isBlank } = useMemo(() => {
    const [pathParams, query] = JSON.parse(address) as [Texts, Texts];
    return { pathParams, search: searchInUrl(chain, pathParams, query), isBlank: isBlankUrl(chain, pathParams, query) };
  }, [chain, address]);

  const locator = useFlow(provideLocator, { search, filterTree: chain.filters });
  useEffect(() => connectLocator(locator, runtime, pathParams), [locator, runtime, pathParams]);
  useEffect(() => {
    if (locator.getSnapshot().context.search !== search) locator.send({ type: 'url.changed', search });
  }, [locator, search]);

  const results = useResults(search, isBlank);
  const title = searchTitle(search);
  useTitle(title);

  return (
    <div className={styles.screen}>
      <div className={styles.search}>
        <h1 tabIndex={-1}>{title}</h1>
        <SearchBox locator={locator} />
      </div>
      <ResultMap locator={locator} results={results} isOptional={isBlank} keepsView={search.radius !== undefined} />
      <div className={styles.results}>
        <FilterBar locator={locator} search={search} results={results} />
        {isBlank ? <StartingPoints locator={locator} /> : <ResultList locator={locator} results={results} />}
      </div>
    </div>
  );
}

interface ResultMapProps {
  locator: LocatorFlow;
  results: Results;
  keepsView: boolean;
  isOptional: boolean;
}

function ResultMap({ locator, results, keepsView, isOptional }: ResultMapProps) {
  const selectedId = useSelector(locator, ({ context }) => context.selectedId);
  const hoveredId = useSelector(locator, ({ context }) => context.hoveredId);
  const [revealed, setRevealed] = useState<{ id: string }>();
  useEffect(
    () => locator.on('store.revealed', ({ id, on }) => on === 'pin' && setRevealed({ id })).unsubscribe,
    [locator],
  );

  const { locations, center } = results;
  const pins = useMemo(
    () => locations.map(({ id, title, address: { lat, long } }) => ({ id, title, lat, long })),
    [locations],
  );
  const onSelect = useCallback((id: string) => locator.send({ type: 'store.selected', id, on: 'pin' }), [locator]);
  const onHover = useCallback((id?: string) => locator.send({ type: 'store.hovered', id }), [locator]);

  return (
    <MapPanel
      className={styles.map}
      {...{ pins, center, keepsView, isOptional, selectedId, hoveredId, revealed, onSelect, onHover }}
      onSearchArea={(point: Point, radius: number) => locator.send({ type: 'area.chosen', point, radius })}
    />
  );
}
