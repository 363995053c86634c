import { fromCallback, fromPromise, type Subscription } from 'xstate';
import { comboMachine } from '../../machines/combo.ts';
import { itemMachine, type CartChanged, type ItemNews } from '../../machines/item.ts';
import { menuItemQuery, menuQuery, type MenuTime } from '../api/catalog-queries.ts';
import type { CartEdit } from '../domain/ordering/cart-edits.ts';
import type { MenuItem } from '../domain/generated/order-api.ts';
import { limitMessage } from '../domain/menu/pick-checks.ts';
import { asRefusal } from '../domain/refusal.ts';
import type { Io } from './io.ts';
import { menuUrl } from './menu-place.ts';
import { reportClearedObstacles, type ObstacleListener } from './obstacles.ts';
import { editCart } from './order.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';
import { dueTimeOf } from './use-menu.ts';

/** An item as the menu that the browser already holds lists it. */
export function listedItem({ api, queryClient }: Io, storeId: string, itemId: string, time?: MenuTime) {
  const listed = queryClient.getQueryData(menuQuery(api, storeId, time).queryKey);
  return listed?.menu.flatMap(({ items }) => items).find(({ id }) => id === itemId);
}

function cartPorts(runtime: Runtime) {
  const { order: cart } = runtime;
  return {
    watchCart: fromCallback<CartChanged, void>(({ sendBack }) => {
      function tell() {
        const snapshot = cart.getSnapshot();
        const { order } = snapshot.context;
        if (order || snapshot.matches('absent') || snapshot.matches('failed'))
          sendBack({ type: 'cart.changed', order });
      }
      tell();
      return cart.subscribe(tell).unsubscribe;
    }),
    saveEdit: fromPromise<unknown, CartEdit>(({ input, signal }) => editCart(runtime, input, signal)),
  };
}

async function loadChoices(runtime: Runtime, storeId: string, combo: MenuItem): Promise<MenuItem[]> {
  const time = dueTimeOf(runtime.order.getSnapshot().context.order);
  const ids = new Set(combo.item_slots?.flatMap(({ items }) => items.map(({ id }) => id)));
  const fetchItem = (id: string) =>
    runtime.queryClient
      .fetchQuery({ ...menuItemQuery(runtime.api, storeId, id, time), retry: false })
      .catch((error: unknown) => {
        // A slot may name an item that only other stores sell.
        if (asRefusal(error).status === 404) return [];
        throw error;
      });
  return (
    await Promise.all([...ids].map(async (id) => listedItem(runtime, storeId, id, time) ?? fetchItem(id)))
  ).flat();
}

export const provideItem = (runtime: Runtime) => provideAll(itemMachine, { actors: cartPorts(runtime) });

export const provideCombo = (storeId: string) => (runtime: Runtime) =>
  provideAll(comboMachine, {
    actors: {
      ...cartPorts(runtime),
      loadChoices: fromPromise(({ input }) => loadChoices(runtime, storeId, input.combo)),
    },
  });

type ItemFlow = ObstacleListener & { on(type: '*', listener: (news: ItemNews) => void): Subscription };

/** Acts on what the item chart or the combo chart announces. */
export const connectItem =
  (storeId: string) =>
  (flow: ItemFlow, runtime: Runtime): (() => void) => {
    const { report, notify, navigate, links } = runtime;
    const announcements = flow.on('*', (news) => {
      if (news.type === 'item.viewed') report(news);
      if (news.type === 'pick.refused') notify({ kind: 'warning', text: limitMessage(news.limit) });
      if (news.type !== 'item.saved') return;
      notify({ kind: 'success', text: `${news.name} ${news.updated ? 'updated' : 'added to your cart'}` });
      navigate(menuUrl(links, storeId));
    });
    const listeners = [announcements, reportClearedObstacles(runtime, flow)];
    return () => listeners.forEach((listener) => listener.unsubscribe());
  };
