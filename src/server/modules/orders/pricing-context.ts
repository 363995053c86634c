import type { Store } from '../../../domain/generated/order-api.ts';
import type { Coupon } from '../../../domain/pricing/coupons.ts';
import type { StoreCatalog } from '../catalog/store-catalog.ts';

/** All that pricing one cart needs from the database, as it stood at `now`. */
export interface PricingContext {
  now: number;
  catalog: StoreCatalog;
  store: Store;
  stock: Map<string, number>;
  /** By the cart's spelling of the code. A coupon that has been withdrawn is missing. */
  coupons: Map<string, Coupon & { uses: number }>;
}
