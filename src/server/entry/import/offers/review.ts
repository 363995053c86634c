// Holds the offers and coupons of a file against what the shop has.
import { isDeepStrictEqual } from 'node:util';
import {
  couponFault,
  OFFER_LIMITS,
  offerFault,
  type Assortment,
  type Fault,
} from '../../../../domain/offers/faults.ts';
import type { Offer } from '../../../../domain/offers/offer.ts';
import { couponKey, type Coupon } from '../../../../domain/pricing/coupons.ts';
import { earliestDate } from '../../../../domain/time/zoned-time.ts';
import type { Services } from '../../../infra/services.ts';
import { readAssortment } from '../../../modules/offers/assortment.ts';
import { listCoupons } from '../../../modules/offers/coupons.ts';
import { listOffers } from '../../../modules/offers/offers.ts';
import type { ParsedRow } from '../parsed-rows.ts';
import { BadFile } from '../report.ts';
import { quoted } from '../values/reader.ts';
import { Speller } from './spelling.ts';

type Row = ParsedRow<unknown>;

export const tooManyOffers = (): BadFile =>
  new BadFile(`The chain would have more than the limit of ${OFFER_LIMITS.offers} offers. Mark old ones as archived.`);

/** What is already stored only gets a warning, so that an export imports again after the menu has moved on. */
function accepts(row: Row, fault: Fault | undefined, isStored: boolean): boolean {
  if (!fault) return true;
  const field = fault.field && row.columns.has(fault.field) ? fault.field : undefined;
  if (isStored) row.warn('These are unchanged, and may not apply as they were meant to', field, fault.message);
  else row.refuse(field, fault.message);
  return isStored;
}

export class Review {
  /** The stored offers by id, and the stored coupons by their codes' keys. */
  readonly offers: ReadonlyMap<string, Offer>;
  readonly coupons: ReadonlyMap<string, Coupon>;
  private readonly speller: Speller;
  private readonly today: string;

  constructor(
    private readonly storedOffers: Offer[],
    coupons: Coupon[],
    private readonly assortment: Assortment,
  ) {
    this.offers = new Map(storedOffers.map((offer) => [offer.id, offer]));
    this.coupons = new Map(coupons.map((coupon) => [couponKey(coupon.code), coupon]));
    this.speller = new Speller(assortment);
    this.today = earliestDate([...assortment.stores.values()], Date.now());
  }

  /** The offer as it is to be stored, unless its row has been refused. */
  offer(row: Row, typed: Offer): Offer | undefined {
    const offer = row.attempt(undefined, () => this.speller.offer(typed));
    if (!offer) return undefined;
    const isStored = isDeepStrictEqual(offer, this.offers.get(offer.id));
    if (!accepts(row, offerFault(offer, this.assortment), isStored)) return undefined;
    if (offer.ends && offer.ends < this.today) row.warn('These offers have ended', 'ends', quoted(offer.name));
    return offer;
  }

  coupon(row: Row, typed: Coupon): Coupon | undefined {
    const coupon = row.attempt('stores', () => this.speller.conditions(typed));
    if (!coupon) return undefined;
    const isStored = isDeepStrictEqual(coupon, this.coupons.get(couponKey(coupon.code)));
    return accepts(row, couponFault(coupon, this.storedOffers, this.assortment), isStored) ? coupon : undefined;
  }

  requireRoom(savedIds: string[], removedIds: string[]): void {
    const after = new Set([...this.offers.keys(), ...savedIds]);
    for (const id of removedIds) after.delete(id);
    if (after.size > OFFER_LIMITS.offers) throw tooManyOffers();
  }
}

export async function openReview(services: Services): Promise<Review> {
  return new Review(await listOffers(services.db), await listCoupons(services), await readAssortment(services));
}
