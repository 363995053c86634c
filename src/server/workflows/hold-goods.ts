import type { Hold } from '../../domain/ordering/hold.ts';
import type { Work } from '../infra/unit-of-work.ts';
import { raiseStoreRevision } from '../modules/catalog/revisions.ts';
import { returnSlot, takeSlot } from '../modules/inventory/slots.ts';
import { returnStock, takeStock } from '../modules/inventory/stock.ts';
import { returnCouponUse, takeCouponUse } from '../modules/offers/coupons.ts';

/** Takes an order's slot, stock and coupon uses, or throws a refusal, which undoes the work. */
export async function takeHold(work: Work, { storeId, slot, stock, coupons }: Hold): Promise<void> {
  let exhausted = slot ? await takeSlot(work, storeId, slot) : false;
  for (const units of stock) if (await takeStock(work, storeId, units)) exhausted = true;
  for (const coupon of coupons) await takeCouponUse(work, coupon);
  if (exhausted) await raiseStoreRevision(work, storeId);
}

export async function releaseHold(work: Work, { storeId, slot, stock, coupons }: Hold): Promise<void> {
  if (slot) await returnSlot(work, storeId, slot);
  for (const units of stock) await returnStock(work, storeId, units);
  for (const coupon of coupons) await returnCouponUse(work, coupon);
  if (slot || stock.length > 0) await raiseStoreRevision(work, storeId);
}
