import { fromCallback, fromPromise, type Actor } from 'xstate';
import { dealMachine } from '../../machines/deal.ts';
import type { CartChanged } from '../../machines/item.ts';
import { limitMessage } from '../domain/menu/pick-checks.ts';
import { asRefusal } from '../domain/refusal.ts';
import { menuUrl } from './menu-place.ts';
import { reportClearedObstacles } from './obstacles.ts';
import { editCart } from './order.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

export type DealRef = Actor<typeof dealMachine>;

export function provideDeal(runtime: Runtime): typeof dealMachine {
  const { order: cart } = runtime;
  return provideAll(dealMachine, {
    actors: {
      watchCart: fromCallback<CartChanged, void>(({ sendBack }) => {
        function tell(): void {
          const snapshot = cart.getSnapshot();
          const { order, queue } = snapshot.context;
          // An item that is on its way into the cart has to be counted too.
          const isKnown = order ? queue.length === 0 : snapshot.matches('absent') || snapshot.matches('failed');
          if (isKnown) sendBack({ type: 'cart.changed', order });
        }
        tell();
        return cart.subscribe(tell).unsubscribe;
      }),
      // All are queued at once, so that leaving the page cannot cut the deal in half.
      saveEdits: fromPromise(({ input, signal }) =>
        Promise.all(input.map((edit) => editCart(runtime, edit, signal).then(() => undefined, asRefusal))),
      ),
    },
  });
}

export const connectDeal =
  (storeId: string) =>
  (flow: DealRef, runtime: Runtime): (() => void) => {
    const { notify, navigate, links } = runtime;
    const listeners = [
      flow.on('pick.refused', ({ limit }) => notify({ kind: 'warning', text: limitMessage(limit) })),
      flow.on('deal.saved', ({ name, isApplied }) => {
        notify(
          isApplied
            ? { kind: 'success', text: `${name} added to your cart` }
            : {
                kind: 'info',
                text: `Added to your cart without “${name}”. You get the best price that your order qualifies for.`,
              },
        );
        navigate(menuUrl(links, storeId));
      }),
      reportClearedObstacles(runtime, flow),
    ];
    return () => listeners.forEach((listener) => listener.unsubscribe());
  };
