import type { Store } from '../../domain/generated/order-api.ts';

/** Why nothing can be added while there is no cart. */
export function noCartReason(store: Store): string {
  return store.accepting_orders ? 'Waiting for your order to start.' : 'This store is not taking orders right now.';
}
