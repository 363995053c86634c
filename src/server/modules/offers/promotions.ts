import { couponOfOffer, sourceOfCoupon, type Promotions } from '../../../domain/offers/eligibility.ts';
import { customerLimitOf, EVERYONE } from '../../../domain/offers/limits.ts';
import { isLimited } from '../../../domain/offers/offer.ts';
import { sourceOf } from '../../../domain/pricing/lots.ts';
import { UNUSED } from '../../../domain/pricing/conditions.ts';
import type { Coupon } from '../../../domain/pricing/coupons.ts';
import type { Services } from '../../infra/services.ts';
import type { Edition } from '../catalog/editions.ts';
import { findCoupon } from './coupons.ts';
import { readUses } from './uses.ts';

/** An offer's own code has no uses apart from the offer's. */
export async function findCode(
  services: Services,
  { offers, edits }: Pick<Edition, 'offers' | 'edits'>,
  code: string,
): Promise<(Coupon & { uses?: number }) | undefined> {
  return couponOfOffer(offers.all, code) ?? (await findCoupon(services, code, edits));
}

/** The coupons behind a cart's codes, and how far they and the offers are used up. Without limits it reads nothing. */
export async function loadPromotions(
  services: Services,
  edition: Edition,
  cartCodes: string[],
  customerKeys: string[],
): Promise<Promotions> {
  const offers = edition.offers.all;
  if (offers.length === 0 && cartCodes.length === 0) return { offers, codes: [], uses: new Map() };
  const codes = await Promise.all(
    cartCodes.map(async (code) => ({ code, coupon: await findCode(services, edition, code) })),
  );
  const coupons = codes.flatMap(({ coupon }) => coupon ?? []);
  const limited = [
    ...offers.filter(isLimited).map(sourceOf),
    ...coupons.filter(({ max_uses_per_customer }) => max_uses_per_customer !== undefined).map(customerLimitOf),
  ];
  const uses = await readUses(services.db, limited, [EVERYONE, ...customerKeys]);
  for (const coupon of coupons) {
    uses.set(sourceOfCoupon(coupon), { ...(uses.get(customerLimitOf(coupon)) ?? UNUSED), all: coupon.uses ?? 0 });
  }
  return { offers, codes, uses };
}
