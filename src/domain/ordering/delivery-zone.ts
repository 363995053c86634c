import type { Problem, StoreProfile } from '../generated/order-api.ts';
import type { CartAddress } from './cart.ts';

export interface AddressVerdict {
  /** As read, or as corrected where the problem is `check_zip`. */
  address: CartAddress;
  problem: Problem | undefined;
}

export function zoneProblem(store: StoreProfile, zip: string): Problem | undefined {
  if (store.delivery_zips.includes(zip)) return undefined;
  return { error: 'outside_zone', display_message: `Sorry, this store does not deliver to ${zip}.` };
}
