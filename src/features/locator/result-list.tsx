import { useEffect, useRef } from 'react';
import type { LocatorFlow } from '../../runtime/locator.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { StillLoading } from '../../ui/still-loading.tsx';
import { LocationCard } from './location-card.tsx';
import styles from './locator.module.css';
import type { Results } from './use-results.ts';

export function ResultList({ locator, results }: { locator: LocatorFlow; results: Results }) {
  const { locations } = results;
  const list = useRef<HTMLUListElement>(null);

  useEffect(
    () =>
      locator.on('store.revealed', ({ id, on }) => {
        if (on === 'card')
          list.current?.querySelector(`[data-id="${CSS.escape(id)}"]`)?.scrollIntoView({ block: 'nearest' });
      }).unsubscribe,
    [locator],
  );

  // After Show More the reader goes on from the first new card.
  const firstNew = useRef<number>(undefined);
  useEffect(() => {
    list.current?.children[firstNew.current ?? -1]?.querySelector('button')?.focus({ preventScroll: true });
    firstNew.current = undefined;
  }, [locations.length]);

  if (results.isLoading) {
    return (
      <div className={styles.cards}>
        {[1, 2, 3].map((place) => (
          <Skeleton key={place} shape="block" className={styles.placeholder} />
        ))}
        <StillLoading />
      </div>
    );
  }

  return (
    <>
      {results.total === 0 && (
        <p role="status" className={styles.nothing}>
          <Icon name="pin" />
          No results found in your location. Please try searching in another area.
        </p>
      )}
      {locations.length > 0 && (
        <ul ref={list} className={styles.cards} aria-label="Stores">
          {locations.map((location) => (
            <LocationCard key={location.id} locator={locator} location={location} />
          ))}
        </ul>
      )}
      {results.hasFailed && (
        <Alert
          kind="error"
          action={
            <Button variant="secondary" size="small" onClick={() => void results.retry()}>
              Try Again
            </Button>
          }
        >
          Error. Please try again.
        </Alert>
      )}
      {results.hasMore && !results.hasFailed && (
        <Button
          variant="secondary"
          block
          busy={results.isLoadingMore}
          onClick={() => {
            firstNew.current = locations.length;
            results.showMore();
          }}
        >
          Show More
        </Button>
      )}
    </>
  );
}
