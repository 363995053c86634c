import { fromPromise, type Actor } from 'xstate';
import { cartMachine } from '../../machines/cart.ts';
import { editCart, queueEdit } from './order.ts';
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
