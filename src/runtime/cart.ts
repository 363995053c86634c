import { fromPromise, type Actor } from 'xstate';
import { cartMachine } from '../../machines/cart.ts';
import { editCart, queueEdit, refreshOrder } from './order.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

export function provideCart(runtime: Runtime) {
  return provideAll(cartMachine, {
    actors: {
      applyCoupon: fromPromise<unknown, string>(({ input: code, signal }) =>
        editCart(runtime, { kind: 'applyCoupon', code }, signal),
      ),
    },
  });
}

export function connectCart(cart: Actor<typeof cartMachine>, runtime: Runtime): () => void {
  const listeners = [
    cart.on('edit.wanted', ({ edit }) => queueEdit(runtime, edit)),
    runtime.order.on('edit.applied', () => cart.send({ type: 'cart.changed' })),
  ];
  return () => listeners.forEach((listener) => listener.unsubscribe());
}

/** For a sign-in that leaves the page as it is: in a dialog, or in another tab. Returns the way to stop. */
export function repriceAtSignIn(runtime: Runtime, orderId: string): () => void {
  return runtime.session.on('session.started', () => void refreshOrder(runtime, orderId)).unsubscribe;
}
