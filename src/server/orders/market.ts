import { itemCounts, type Cart } from '../../domain/ordering/cart.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import { findCoupon } from '../catalog/coupons.ts';
import { presentStore } from '../catalog/present-store.ts';
import type { CouponRecord } from '../catalog/records.ts';
import { stockLeft } from '../catalog/stock.ts';
import type { StoreCatalog } from '../catalog/store-catalog.ts';
import type { Services } from '../services.ts';

/** All that pricing one cart needs from the database, as it stood at `now`. */
export interface Market {
  now: number;
  catalog: StoreCatalog;
  store: Store;
  stock: Map<string, number>;
  /** By the cart's spelling of the code. A coupon that has been withdrawn is missing. */
  coupons: Map<string, CouponRecord & { uses: number }>;
}

export async function marketFor(services: Services, catalog: StoreCatalog, cart: Cart): Promise<Market> {
  const now = Date.now();
  const store = presentStore(services, catalog, now);
  const market: Market = { now, catalog, store, stock: new Map(), coupons: new Map() };
  for (const itemId of itemCounts(cart.entries).keys()) {
    const left = await stockLeft(services, catalog, itemId);
    if (left !== undefined) market.stock.set(itemId, left);
  }
  for (const code of cart.couponCodes) {
    const coupon = await findCoupon(services, code);
    if (coupon) market.coupons.set(code, coupon);
  }
  return market;
}
