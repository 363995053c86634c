import type { StoreLocation } from '../generated/campaign-api.ts';
import type { Store } from '../generated/order-api.ts';
import type { Point } from './geo.ts';

/** As much of a store as the browser remembers. */
export type KnownStore = Pick<Store, 'id' | 'name' | 'url' | 'types'>;

/** The nearest store, as it was found for some position. */
export interface NearestStore extends KnownStore {
  key: string;
  timestamp: number;
}

export const NEAREST_STORE_LIFETIME_MS = 43_200_000;

/** To about half a mile, so that a wandering reading still finds its entry. */
export function positionKey({ lat, long }: Point): string {
  return `${lat.toFixed(2)},${long.toFixed(2)}`;
}

/** An entry serves for 12 hours, unless the diner is known to be somewhere else. */
export function isStillNearest(cached: NearestStore, position: Point | undefined, now: number): boolean {
  const age = now - cached.timestamp;
  return age >= 0 && age < NEAREST_STORE_LIFETIME_MS && (!position || cached.key === positionKey(position));
}

export function firstOrderable(locations: StoreLocation[]): KnownStore | undefined {
  const found = locations.find(({ loyalty_id, online_order_link }) => loyalty_id && online_order_link);
  return found && { id: found.loyalty_id, name: found.title, url: found.online_order_link, types: found.types };
}
