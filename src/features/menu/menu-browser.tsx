import { startTransition, useCallback, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import type { MenuCategory, MenuItem, Store } from '../../domain/generated/order-api.ts';
import {
  categoryAnchors,
  dietsOf,
  filterMenu,
  NO_FILTER,
  prepareSearch,
  searchOfFilter,
} from '../../domain/menu/menu-search.ts';
import type { RouteSearch } from '../../domain/site/routes.ts';
import { useHydrated, useRuntime } from '../../runtime/context.ts';
import { addOne } from '../../runtime/use-menu.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/page.tsx';
import { CategoryTabs } from './category-tabs.tsx';
import { KeptPlace } from './kept-place.tsx';
import { MenuSections } from './menu-sections.tsx';
import { MenuTools } from './menu-tools.tsx';
import styles from './menu.module.css';
import { useMenuFilter } from './use-menu-filter.ts';

/** An ordinary menu is drawn whole. Past this many cards, batches wait until the diner scrolls near. */
const CARDS_AT_ONCE = 160;
/** What is drawn first after a search or an item's page. */
const FIRST_CARDS = 4;

interface MenuBrowserProps {
  store: Store;
  menu: MenuCategory[];
  search: RouteSearch<'store', '/'>;
}

/** The search box, the tabs and the cards. */
export function MenuBrowser({ store, menu, search }: MenuBrowserProps) {
  const runtime = useRuntime();
  const searchBox = useRef<HTMLInputElement>(null);
  const [filter, setFilter] = useMenuFilter(store.id, search);
  const found = useMemo(() => filterMenu(menu, filter), [menu, filter]);
  // A key is answered at once, in the box and the count. The cards follow in slices, which the next key may cut short.
  const drawnFilter = useDeferredValue(filter);
  const shown = useMemo(() => filterMenu(menu, drawnFilter), [menu, drawnFilter]);
  const anchors = useMemo(() => categoryAnchors(menu), [menu]);
  const diets = useMemo(() => dietsOf(menu), [menu]);
  const tabs = useMemo(() => shown.map(({ name }) => ({ name, anchor: anchors.get(name) ?? '' })), [shown, anchors]);
  const add = useCallback((item: MenuItem) => addOne(runtime, item), [runtime]);
  const focusSearch = useCallback(() => searchBox.current?.focus(), []);

  const isFiltered = shown !== menu;
  // The server's markup is whole. After an item's page or a search, the first cards are painted before the rest.
  const [isWhole, setWhole] = useState(!useHydrated());
  useEffect(() => startTransition(() => setWhole(!isFiltered)), [isFiltered]);
  const atOnce = isWhole && !isFiltered ? CARDS_AT_ONCE : FIRST_CARDS;

  if (menu.length === 0) {
    return (
      <EmptyState icon="clock" title="Nothing is on the menu at this time">
        Please choose another time or another store.
      </EmptyState>
    );
  }

  const count = found.reduce((sum, { items }) => sum + items.length, 0);
  const prepare = () => menu.forEach(({ items }) => setTimeout(() => prepareSearch(items)));
  function showAll() {
    setFilter(NO_FILTER);
    focusSearch();
  }

  return (
    <>
      <MenuTools filter={filter} diets={diets} searchBox={searchBox} onIntent={prepare} onChange={setFilter} />
      {/* Another serving period's menu takes this one's place whole, so that no card slides about. */}
      <KeptPlace key={menu.map(({ name, items }) => name + items.length).join()} storeId={store.id}>
        <CategoryTabs tabs={tabs} onSearch={focusSearch} />
        <p role="status" className={styles.found}>
          {found !== menu && `${count} ${count === 1 ? 'item' : 'items'} found`}
        </p>
        {shown.length === 0 && (
          <EmptyState
            icon="search"
            title="Nothing matches"
            action={
              <Button variant="secondary" onClick={showAll}>
                Show the Whole Menu
              </Button>
            }
          >
            Try another word, or fewer filters.
          </EmptyState>
        )}
        <MenuSections
          menu={shown}
          anchors={anchors}
          atOnce={atOnce}
          search={searchOfFilter(drawnFilter)}
          storeId={store.id}
          onAdd={store.accepting_orders ? add : undefined}
        />
      </KeptPlace>
    </>
  );
}
