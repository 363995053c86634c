import type { OrderType, Problem } from '../generated/order-api.ts';
import { formatDollars, toCents } from './money.ts';

export const INVALID_CODE_MESSAGE = "That doesn't look like a valid code";

export interface Coupon {
  code: string;
  name: string;
  percent?: number;
  amount?: number;
  min_subtotal?: number;
  max_uses?: number;
  /** The first and last day on which it works, in the store's zone. */
  starts?: string;
  ends?: string;
  order_type?: OrderType | 'both';
  stackable?: boolean;
}

export interface CouponOccasion {
  today: string;
  type: OrderType;
  subtotalCents: number;
  discountableCents: number;
  uses: number;
}

/** Codes ignore letter case and outer spaces. */
export function couponKey(code: string): string {
  return code.trim().toUpperCase();
}

export function usedUp(code: string): Problem {
  return { error: 'coupon_used_up', display_message: `The coupon ${code} has been used up.` };
}

export function couponProblem(coupon: Coupon, occasion: CouponOccasion): Problem | undefined {
  const because = (error: string, reason: string) => ({
    error,
    display_message: `The coupon ${coupon.code} ${reason}.`,
  });
  if (coupon.starts && occasion.today < coupon.starts) return because('coupon_not_started', 'is not valid yet');
  if (coupon.ends && occasion.today > coupon.ends) return because('coupon_expired', 'has expired');
  if (coupon.max_uses !== undefined && occasion.uses >= coupon.max_uses) return usedUp(coupon.code);
  if (coupon.order_type && coupon.order_type !== 'both' && coupon.order_type !== occasion.type) {
    return because('coupon_order_type', `is for ${coupon.order_type} orders only`);
  }
  if (coupon.min_subtotal && occasion.subtotalCents < toCents(coupon.min_subtotal)) {
    return because('coupon_minimum', `needs a subtotal of ${formatDollars(coupon.min_subtotal)} or more`);
  }
  if (occasion.subtotalCents > 0 && occasion.discountableCents === 0) {
    return because('coupon_not_applicable', 'does not apply to alcohol or tobacco');
  }
  return undefined;
}

/** Coupons go together only if every one of them is stackable. */
export function stackingProblem(coupon: Coupon, others: Coupon[]): Problem | undefined {
  const rival = others.find((other) => !other.stackable || !coupon.stackable);
  if (!rival) return undefined;
  return {
    error: 'coupon_not_stackable',
    display_message: `The coupon ${coupon.code} cannot be used together with ${rival.code}.`,
  };
}
