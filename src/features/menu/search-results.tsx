import { memo, useMemo, type ReactNode } from 'react';
import { otherTimesQuery } from '../../api/other-times-query.ts';
import type { MenuCategory } from '../../domain/generated/order-api.ts';
import { categoryAnchors, searchOfFilter, type MenuFilter } from '../../domain/menu/menu-filter.ts';
import { searchMenu } from '../../domain/menu/menu-search.ts';
import { countOf } from '../../domain/plural.ts';
import type { Io } from '../../runtime/io.ts';
import { useOtherTimes } from '../../runtime/use-other-times.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/page.tsx';
import { CategoryTabs } from './category-tabs.tsx';
import type { AddItem } from './item-card.tsx';
import { FIRST_CARDS, MenuSections } from './menu-sections.tsx';
import styles from './menu.module.css';

export { prepareSearch } from '../../domain/menu/menu-search.ts';

/** For the server's render of a search. */
export function prefetchSearch({ api, queryClient }: Io, storeId: string): Promise<void> {
  return queryClient.prefetchQuery(otherTimesQuery(api, storeId));
}

interface SearchResultsProps {
  storeId: string;
  menu: MenuCategory[];
  filter: MenuFilter;
  onAdd: AddItem | undefined;
  onSearch: () => void;
  onShowAll: () => void;
}

/** What a search or a diet finds: first what can be had at the cart's time, then what is served at others. */
export const SearchResults = memo(function SearchResults(props: SearchResultsProps): ReactNode {
  const { storeId, menu, filter, onAdd, onSearch, onShowAll } = props;
  const { periods, isLoading, hasFailed, offerFor } = useOtherTimes(storeId, filter.text !== '');
  const { now, later } = useMemo(() => searchMenu(menu, periods, filter), [menu, periods, filter]);
  const all = [...now, ...later];
  const anchors = categoryAnchors(all);
  const count = all.reduce((sum, { items }) => sum + items.length, 0);
  const isWaiting = count === 0 && isLoading;
  const shared = { storeId, anchors, atOnce: FIRST_CARDS, search: searchOfFilter(filter) };

  return (
    <>
      <CategoryTabs tabs={[...anchors].map(([name, anchor]) => ({ name, anchor }))} onSearch={onSearch} />
      <p role="status" className={styles.found}>
        {isWaiting ? 'Searching ...' : `${countOf(count, 'item')} found`}
        {hasFailed && ". We couldn't look through what is served at other times."}
      </p>
      {count === 0 && !isWaiting && (
        <EmptyState
          icon="search"
          title="Nothing matches"
          action={
            <Button variant="secondary" onClick={onShowAll}>
              Show the Whole Menu
            </Button>
          }
        >
          Try another word, or fewer filters.
        </EmptyState>
      )}
      <MenuSections {...shared} menu={now} onAdd={onAdd} />
      {later.map((period) => {
        const offer = offerFor(period);
        const lead = offer && <Button variant="secondary" icon="clock" className={styles.offer} {...offer} />;
        return <MenuSections key={period.name} {...shared} menu={[period]} lead={lead} onAdd={undefined} />;
      })}
    </>
  );
});
