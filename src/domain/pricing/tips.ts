import type { PaymentType, TipRequest, TipRules } from '../generated/order-api.ts';
import { toCents } from './money.ts';
import { percentOf } from './percent.ts';

const DIME = 10;

export function tipsApply(rules: TipRules, paymentType: PaymentType | undefined): boolean {
  return rules.allowed && paymentType !== undefined && rules.allowed_payment_types.includes(paymentType);
}

/** A percent is taken on the subtotal before coupons, to the nearest dime. `max_value` caps either kind. */
export function tipCents(rules: TipRules, tip: TipRequest | undefined, subtotalCents: number): number {
  if (!rules.allowed || !tip) return 0;
  const cents =
    tip.percent === undefined ? toCents(tip.amount ?? 0) : percentOf(tip.percent, subtotalCents, DIME) * DIME;
  return Math.max(0, rules.max_value ? Math.min(cents, toCents(rules.max_value)) : cents);
}
