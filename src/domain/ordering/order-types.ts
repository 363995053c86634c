import type { OrderType, StoreProfile } from '../generated/order-api.ts';

type Handoffs = Pick<StoreProfile, 'takeout' | 'curbside' | 'delivery'>;

/** Curbside is a kind of takeout, and a store may offer it without a counter. */
export function offersType(store: Handoffs, type: OrderType): boolean {
  return type === 'delivery' ? store.delivery : store.takeout || store.curbside.en;
}

export function defaultType(store: Handoffs): OrderType {
  return store.delivery && !store.takeout ? 'delivery' : 'takeout';
}
