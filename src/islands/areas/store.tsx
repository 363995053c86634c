import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { menuItemQuery, menuQuery, storeQuery } from '../../api/catalog-queries.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import { OrderBasics } from '../../features/basics/order-basics.tsx';
import { CartBar } from '../../features/cart/cart-bar.tsx';
import { MenuScreen } from '../../features/menu/menu-screen.tsx';
import { useRuntime } from '../../runtime/context.ts';
import { useCart, useStoreVisit } from '../../runtime/use-cart.ts';
import { useGivenStore, useStore } from '../../runtime/use-menu.ts';
import type { IslandOf, RouteProps, ViewProps } from '../island.ts';

function Layout({ storeId, children }: ViewProps & { children: ReactNode }) {
  const store = useStore(storeId).data;
  useStoreVisit(store);
  useGivenStore(store);
  return children;
}

function MenuView({ storeId, search }: RouteProps<'store', '/'>) {
  return (
    <>
      <MenuScreen storeId={storeId} search={search} basics={(store) => <OrderBasics store={store} />} />
      <CartBar />
    </>
  );
}

/** An item's page has no summary card, but a diner who lands on it still has to settle the basics. */
function UnsettledBasics({ store }: { store: Store }) {
  const { order, basicsConfirmed } = useCart();
  const hasFailed = useSelector(useRuntime().order, (cart) => cart.matches('failed'));
  return (hasFailed || (order && !basicsConfirmed)) && <OrderBasics store={store} />;
}

async function loadItemView() {
  const { ItemScreen } = await import('../../features/item/item-screen.tsx');
  return function ItemView({ storeId, params, search }: RouteProps<'store', '/$itemId'>) {
    return (
      <ItemScreen
        storeId={storeId}
        itemId={params.itemId}
        edit={search.edit}
        basics={(store) => <UnsettledBasics store={store} />}
      />
    );
  };
}

export const island: IslandOf<'store'> = {
  Layout,
  routes: {
    '/': {
      load: async () => MenuView,
      async prefetch({ api, queryClient }, { storeId }) {
        const [store] = await Promise.all([
          queryClient.fetchQuery(storeQuery(api, storeId)),
          queryClient.fetchQuery(menuQuery(api, storeId)),
        ]);
        const description = `Order ahead from ${store.name}, ${store.address}, ${store.city}, ${store.state}.`;
        return { title: `${store.name} Menu`, description };
      },
    },
    '/$itemId': {
      load: loadItemView,
      async prefetch({ api, queryClient }, { storeId, params }) {
        await queryClient.fetchQuery(storeQuery(api, storeId));
        const item = await queryClient.fetchQuery(menuItemQuery(api, storeId, params.itemId));
        return { title: item.name, description: item.description || undefined };
      },
    },
  },
};
