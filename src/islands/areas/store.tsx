import { useSelector } from '@xstate/react';
import { Activity, useState } from 'react';
import { dealsQuery, menuItemQuery, menuQuery, storeQuery } from '../../api/catalog-queries.ts';
import type { MenuItem, Store } from '../../domain/generated/order-api.ts';
import { OrderBasics } from '../../features/basics/order-basics.tsx';
import { CartBar } from '../../features/cart/cart-bar.tsx';
import { MenuScreen } from '../../features/menu/menu-screen.tsx';
import { loadSearch } from '../../features/menu/search-code.ts';
import { useHydrated, useRuntime } from '../../runtime/context.ts';
import type { Io } from '../../runtime/io.ts';
import { useCart, useStoreVisit } from '../../runtime/use-cart.ts';
import { useGivenStore, useStore } from '../../runtime/use-menu.ts';
import type { IslandOf, LayoutProps, PageHead, RouteProps, ViewProps } from '../island.ts';

type MenuSearch = RouteProps<'store', '/'>['search'];

/** Once drawn, the menu stays, hidden, behind an item or a deal, so that the way back has no cards to draw. */
function KeptMenu({ storeId, search }: { storeId: string; search: MenuSearch | undefined }) {
  const [kept, setKept] = useState(search);
  if (search && search !== kept) setKept(search);
  if (!kept) return null;
  return (
    <Activity mode={search ? 'visible' : 'hidden'}>
      <MenuScreen
        storeId={storeId}
        search={kept}
        basics={(store) => search && <OrderBasics store={store} asksAhead />}
      />
    </Activity>
  );
}

function Layout({ storeId, path, search, children }: LayoutProps) {
  const store = useStore(storeId).data;
  useStoreVisit(store);
  useGivenStore(store);
  return (
    <>
      <KeptMenu storeId={storeId} search={path === '/' ? search : undefined} />
      {children}
      {path === '/' && <CartBar />}
    </>
  );
}

/** The layout draws the menu, so its route has no view of its own. */
async function loadMenuView(): Promise<() => null> {
  // The server has rendered this search, so the browser needs its code to adopt the markup.
  if (/[?&](q|diet)=/.test(globalThis.location?.search)) await loadSearch();
  return () => null;
}

async function prefetchMenu(io: Io, { storeId, search }: Omit<RouteProps<'store', '/'>, 'params'>): Promise<PageHead> {
  const { api, queryClient } = io;
  const [store, { menu }] = await Promise.all([
    queryClient.fetchQuery(storeQuery(api, storeId)),
    queryClient.fetchQuery(menuQuery(api, storeId)),
    (search.q || search.diet) && loadSearch().then(({ prefetchSearch }) => prefetchSearch(io, storeId)),
  ]);
  const description = `Order ahead from ${store.name}, ${store.address}, ${store.city}, ${store.state}.`;
  return { title: `${store.name} Menu`, description, store, menu };
}

/** An item's or a deal's page shows the basics only while they are unsettled, or their time does not suit the item. */
function UnsettledBasics({ store, item }: { store: Store; item?: MenuItem }) {
  const { order, basicsConfirmed } = useCart();
  const isHydrated = useHydrated();
  const hasFailed = useSelector(useRuntime().order, (cart) => cart.matches('failed')) && isHydrated;
  return (hasFailed || (order && (!basicsConfirmed || item?.unavailable))) && <OrderBasics store={store} />;
}

async function loadItemView() {
  const { ItemScreen } = await import('../../features/item/item-screen.tsx');
  return function ItemView({ storeId, params, search }: RouteProps<'store', '/$itemId'>) {
    return (
      <ItemScreen
        storeId={storeId}
        itemId={params.itemId}
        edit={search.edit}
        step={search.step}
        basics={(store, item) => <UnsettledBasics store={store} item={item} />}
      />
    );
  };
}

async function prefetchItem(
  { api, queryClient }: Io,
  { storeId, params }: RouteProps<'store', '/$itemId'>,
): Promise<PageHead> {
  const store = await queryClient.fetchQuery(storeQuery(api, storeId));
  await queryClient.prefetchQuery(dealsQuery(api, storeId));
  const item = await queryClient.fetchQuery(menuItemQuery(api, storeId, params.itemId));
  return {
    title: item.name,
    description: item.description || `Order ${item.name} ahead from ${store.name}.`,
    store,
    item,
  };
}

async function loadDealView() {
  const { DealScreen } = await import('../../features/item/deal-screen.tsx');
  return function DealView(props: RouteProps<'store', '/deals/$dealId'>) {
    return <DealScreen {...props} Basics={UnsettledBasics} />;
  };
}

const prefetchDeal = (io: Io, { storeId }: ViewProps): Promise<PageHead> => prefetchMenu(io, { storeId, search: {} });

// Only the server prefetches, so the build leaves that code out of the browser's files.
export const island: IslandOf<'store'> = {
  Layout,
  routes: {
    '/': { load: loadMenuView, prefetch: import.meta.env.SSR ? prefetchMenu : undefined },
    '/$itemId': { load: loadItemView, prefetch: import.meta.env.SSR ? prefetchItem : undefined },
    '/deals/$dealId': { load: loadDealView, prefetch: import.meta.env.SSR ? prefetchDeal : undefined },
  },
};
