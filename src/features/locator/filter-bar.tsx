import { useSelector } from '@xstate/react';
import { useRef } from 'react';
import type { StoreFilter } from '../../domain/site/chain.ts';
import { ORDER_ONLINE } from '../../domain/stores/order-online.ts';
import { filterLabel, namesPlace, type StoreSearch } from '../../domain/stores/store-search.ts';
import { useRuntime } from '../../runtime/context.ts';
import type { LocatorFlow } from '../../runtime/locator.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, PlainButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import styles from './locator.module.css';
import type { Results } from './use-results.ts';

function countText({ isLoading, total }: Results): string {
  if (isLoading) return 'Looking for Locations';
  if (total === undefined) return '';
  return total === 1 ? '1 store found' : `${total.toLocaleString('en-US')} stores found`;
}

/** The count of results, and the filters that narrow them. */
export function FilterBar({
  locator,
  search,
  results,
}: {
  locator: LocatorFlow;
  search: StoreSearch;
  results: Results;
}) {
  const tree = useRuntime().config.chain.filters;
  const opener = useRef<HTMLButtonElement>(null);
  return (
    <>
      {!namesPlace(search) && <Alert>To start an order, please search for a location.</Alert>}
      <div className={styles.bar}>
        <p role="status" className={styles.count}>
          <strong>{countText(results)}</strong> {results.center?.label && <span>near {results.center.label}</span>}
        </p>
        <Button
          ref={opener}
          variant="secondary"
          size="small"
          icon="filter"
          aria-haspopup="dialog"
          onClick={() => locator.send({ type: 'filters.opened' })}
        >
          Filter Results
        </Button>
      </div>
      {search.filters.length > 0 && (
        <ul className={styles.chips} aria-label="Filters in use">
          {search.filters.map((key) => (
            <li key={key}>
              <PlainButton
                aria-label={`Remove ${filterLabel(tree, key)}`}
                onClick={() => {
                  // The chip is about to go, and would take the focus with it.
                  opener.current?.focus();
                  locator.send({ type: 'filter.flipped', key });
                }}
              >
                {filterLabel(tree, key)} <Icon name="close" />
              </PlainButton>
            </li>
          ))}
        </ul>
      )}
      <FilterDialog locator={locator} tree={tree} />
    </>
  );
}

function FilterDialog({ locator, tree }: { locator: LocatorFlow; tree: StoreFilter[] }) {
  const isOpen = useSelector(locator, (state) => state.matches({ filters: 'open' }));
  const draft = useSelector(locator, ({ context }) => context.draftFilters);

  const choices = (filters: StoreFilter[]) => (
    <ul className={styles.choices}>
      {filters.map(({ key, label, children }) => (
        <li key={key}>
          <Checkbox
            label={label}
            checked={draft.includes(key)}
            onChange={() => locator.send({ type: 'filter.toggled', key })}
          />
          {children && choices(children)}
        </li>
      ))}
    </ul>
  );

  return (
    <Dialog
      open={isOpen}
      title="Filter Results"
      onClose={() => locator.send({ type: 'filters.dismissed' })}
      footer={
        <>
          <Button variant="quiet" onClick={() => locator.send({ type: 'filters.cleared' })}>
            Clear All
          </Button>
          <Button onClick={() => locator.send({ type: 'filters.applied' })}>Apply Filters</Button>
        </>
      }
    >
      {choices([{ key: ORDER_ONLINE, label: filterLabel(tree, ORDER_ONLINE) }, ...tree])}
    </Dialog>
  );
}
