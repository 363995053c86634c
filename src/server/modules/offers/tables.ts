import type { DiscountSource } from '../../../domain/pricing/lots.ts';

export interface OfferTables {
  coupons: { code_key: string; uses: number; record: string };
  offers: { id: string; record: string };
  /** Uses toward a limit: by a customer's key, or by everyone under the empty key. */
  offer_uses: { customer: string; source: DiscountSource; uses: number };
}
