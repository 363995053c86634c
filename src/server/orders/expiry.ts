import { DAY_MS } from '../../domain/time/calendar.ts';
import type { Cart } from '../../domain/ordering/cart.ts';

const EMPTY_CART_DAYS = 1;
const FILLED_CART_DAYS = 30;

/** Every visit to a store's page opens a cart, so empty ones go soon. */
export function cartExpiry(cart: Cart, now: number): number {
  return now + (cart.entries.length === 0 ? EMPTY_CART_DAYS : FILLED_CART_DAYS) * DAY_MS;
}
