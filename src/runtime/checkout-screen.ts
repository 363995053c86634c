import { shallowEqual } from '@xstate/react';
import { fromCallback, type SnapshotFrom } from 'xstate';
import { checkoutScreenMachine, type CheckoutFacts, type FactsChanged } from '../../machines/checkout-screen.ts';
import type { Order } from '../domain/generated/order-api.ts';
import { countItems, previewOrder } from '../domain/ordering/cart-edits.ts';
import type { CheckoutRef } from './checkout.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

function cartFact(snapshot: SnapshotFrom<Runtime['order']>, rendered: Order | undefined): CheckoutFacts['cart'] {
  const { order, queue } = snapshot.context;
  if (order) return countItems(order, queue) > 0 ? 'filled' : 'empty';
  if (snapshot.matches('absent')) return 'absent';
  if (snapshot.matches('failed')) return 'failed';
  // An edit may have been on its way when the server rendered the cart, so an empty one proves nothing.
  return rendered && previewOrder(rendered, queue).items.length > 0 ? 'rendered' : 'loading';
}

/** The cart that is in hand before the checkout's charts start: one from the menu, or else the server's copy. */
export function firstCartFact({ order }: Runtime, orderId: string, rendered: Order | undefined): CheckoutFacts['cart'] {
  const snapshot = order.getSnapshot();
  if (snapshot.matches('open') && snapshot.context.order?.id === orderId) return cartFact(snapshot, rendered);
  return rendered?.items.length ? 'rendered' : 'loading';
}

function stepFact(snapshot: SnapshotFrom<CheckoutRef>): CheckoutFacts['step'] {
  if (snapshot.matches('broken')) return 'broken';
  if (snapshot.context.resuming) return 'resuming';
  return snapshot.matches('payment') ? 'payment' : 'cart';
}

function attemptFact({ children }: SnapshotFrom<CheckoutRef>): CheckoutFacts['attempt'] {
  const payment = children.payment?.getSnapshot();
  if (payment?.matches('placedElsewhere')) return 'placedElsewhere';
  return ['reconciling', 'challenged', 'settled'].some((tag) => payment?.hasTag(tag)) ? 'settling' : 'none';
}

export function provideCheckoutScreen(
  { order }: Runtime,
  checkout: CheckoutRef,
  rendered: Order | undefined,
): typeof checkoutScreenMachine {
  const readFacts = (): CheckoutFacts => ({
    cart: cartFact(order.getSnapshot(), rendered),
    isPlaced: order.getSnapshot().matches('placed'),
    step: stepFact(checkout.getSnapshot()),
    isBusy: checkout.getSnapshot().hasTag('busy'),
    attempt: attemptFact(checkout.getSnapshot()),
  });

  return provideAll(checkoutScreenMachine, {
    actors: {
      followFacts: fromCallback<FactsChanged, void>(({ sendBack }) => {
        let told: CheckoutFacts | undefined;
        function tell(): void {
          const facts = readFacts();
          if (shallowEqual(facts, told)) return;
          told = facts;
          sendBack({ type: 'facts.changed', facts });
        }
        // The checkout chart hears of each step of its payment, and so tells of those too.
        const subscriptions = [order.subscribe(tell), checkout.subscribe(tell)];
        tell();
        return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
      }),
    },
  });
}
