import type { Problem } from '../generated/order-api.ts';
import { whyNotForOrder, whyNotRunning, type Conditions, type Occasion, type Uses } from './conditions.ts';

export const INVALID_CODE_MESSAGE = "That doesn't look like a valid code";

/** The code is good, and stays on the cart in case it comes to count. */
export const CODE_UNUSED = 'coupon_unused';

/** A code that takes a percent or an amount off the order, or else unlocks an offer. */
export interface Coupon extends Conditions {
  code: string;
  name: string;
  percent?: number;
  amount?: number;
  /** The id of the offer that it unlocks. */
  offer?: string;
  stackable?: boolean;
  /** The name under which it was generated with others like it. */
  batch?: string;
}

export interface CouponOccasion extends Occasion {
  /** A coupon's dates are those on which it can be entered, whenever the order is due. */
  today: string;
}

/** Codes ignore letter case and outer spaces. */
export function couponKey(code: string): string {
  return code.trim().toUpperCase();
}

export function problemOfCode(code: string, why: { code: string; reason: string }): Problem {
  return { error: `coupon_${why.code}`, display_message: `The coupon ${code} ${why.reason}.` };
}

export function couponProblem(coupon: Coupon, occasion: CouponOccasion, uses: Uses): Problem | undefined {
  const unmet = whyNotRunning(coupon, occasion, occasion.today) ?? whyNotForOrder(coupon, occasion, uses);
  return unmet && problemOfCode(coupon.code, unmet);
}

/** Coupons go together only if every one of them is stackable. */
export function stackingProblem(coupon: Coupon, others: Coupon[]): Problem | undefined {
  const rival = others.find((other) => !other.stackable || !coupon.stackable);
  const reason = `cannot be used together with ${rival?.code}`;
  return rival && problemOfCode(coupon.code, { code: 'not_stackable', reason });
}
