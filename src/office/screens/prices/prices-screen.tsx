import { useMemo, useState, type ReactNode } from 'react';
import { groupMenuId, storeMenuId } from '../../../domain/menu/menu-ids.ts';
import { itemRows, optionRows, priceColumns } from '../../../domain/menu-editing/price-sheet.ts';
import { rowsMatching } from '../../../domain/menu-editing/price-sheet.ts';
import { withParents } from '../../../domain/stores/store-filters.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref, useSearchValue } from '../../runtime/address.ts';
import { useGroupMenus, useMenu } from '../../runtime/menu.ts';
import { usePriceEntries } from '../../runtime/price-grid.ts';
import { useRecords } from '../../runtime/records.ts';
import { site } from '../../runtime/site.ts';
import { Choice } from '../../ui/inputs.tsx';
import { Loaded, Row, Screen } from '../../ui/layout.tsx';
import { Finder } from '../../ui/picks.tsx';
import { PriceDesk } from './price-desk.tsx';
import { Rejections } from './rejections.tsx';
import { StateDialog } from './state-dialog.tsx';

const OPTIONS = ':options';

const noItems = (
  <EmptyState
    icon="tag"
    title="No prices yet"
    action={<ButtonLink href={officeHref('menu')}>Go to the menu</ButtonLink>}
  >
    Add or import your items first, and their prices will be here.
  </EmptyState>
);

export function PricesScreen(): ReactNode {
  const { categories, items, optionGroups, queries } = useMenu();
  const { groups, menus, queries: groupQueries } = useGroupMenus();
  const [shown, setShown] = useSearchValue('show');
  const [storeId, setStoreId] = useSearchValue('store');
  const [searched, setSearched] = useSearchValue('q');
  // The address follows a moment later, which a controlled box cannot wait for.
  const [text, setText] = useState(searched);
  const [isAddingState, setAddingState] = useState(false);
  const [startKey, setStartKey] = useState<string>();
  // A thousand stores would hold up the grid, so they are read when one is looked for.
  const [wantsStores, setWantsStores] = useState(false);
  const stores = useRecords('store', wantsStores || isAddingState || storeId ? undefined : []);
  const storeMenu = useRecords('local_menu', storeId ? [storeMenuId(storeId)] : []);
  const store = stores.all.find(({ id }) => id === storeId);

  const entries = usePriceEntries();

  const showsOptions = shown === OPTIONS;
  const rows = useMemo(() => {
    if (showsOptions) return rowsMatching(optionRows(optionGroups.all, items.all), text);
    return rowsMatching(itemRows(items.all.filter(({ category }) => !shown || category === shown)), text);
  }, [showsOptions, shown, text, items.all, optionGroups.all]);
  const grouped = store && { ...store, filters: withParents(site.chain, store.filters) };
  const columns = showsOptions
    ? priceColumns([], [])
    : priceColumns(groups.all, [...storeMenu.all, ...menus.all], grouped);
  const start = Math.max(
    0,
    columns.findIndex(({ key }) => key === startKey),
  );

  /** The grid starts afresh, and must not take the focus from the filter. */
  function narrow(value: string, ...setters: ((value: string) => void)[]): void {
    setStartKey(undefined);
    for (const set of setters) set(value);
  }

  const filters = (
    <Row>
      <Field
        label="Search"
        type="search"
        value={text}
        onChange={({ target }) => narrow(target.value, setText, setSearched)}
      />
      <Choice
        label="Show"
        of={{ value: shown, set: (id) => narrow(id ?? '', setShown) }}
        among={[...categories.all, { id: OPTIONS, name: 'Options and toppings' }]}
        none="All items"
      />
      {!showsOptions && (
        <div onFocus={() => setWantsStores(true)}>
          <Finder
            label="Prices at one store"
            among={stores.all.map(({ id, name, city, state }) => ({ id, name: `${name}, ${city}, ${state}` }))}
            placeholder="Name or town"
            onPick={(id) => {
              setStoreId(id);
              setStartKey(storeMenuId(id));
            }}
          />
        </div>
      )}
      {!showsOptions && store && (
        <Button variant="quiet" size="small" icon="close" onClick={() => setStoreId('')}>
          Hide {store.name}
        </Button>
      )}
    </Row>
  );

  return (
    <Screen
      title="Prices"
      intro={
        showsOptions
          ? 'An option costs the same at every store, and on every item that shares its group.'
          : "A store's own price beats its group's, and a group's beats the chain's."
      }
      actions={
        <Button variant="secondary" icon="pin" onClick={() => setAddingState(true)}>
          Prices for one state
        </Button>
      }
    >
      {(items.all.length > 0 || !items.query.data) && filters}
      <Loaded
        subject="prices"
        queries={[...queries, ...groupQueries, ...(storeId ? [stores.query, storeMenu.query] : [])]}
      >
        {items.all.length === 0 ? (
          noItems
        ) : (
          <PriceDesk
            key={[shown, text, start, columns.length].join()}
            sheet={{ rows, columns }}
            timed={[items, optionGroups, menus, storeMenu].flatMap(({ timed }) => timed)}
            entries={entries}
            startColumn={start}
          />
        )}
      </Loaded>
      <Rejections entries={entries} />
      {isAddingState && (
        <StateDialog
          groups={groups}
          stores={stores}
          onClose={() => setAddingState(false)}
          onChosen={(group) => {
            setAddingState(false);
            setStartKey(groupMenuId(group.id));
            if (showsOptions) setShown('');
          }}
        />
      )}
    </Screen>
  );
}
