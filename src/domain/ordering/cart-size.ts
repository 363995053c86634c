import type { Problem } from '../generated/order-api.ts';
import { cartItems, type Cart, type CartItem } from './cart.ts';

const MAX_LINES = 100;
const MAX_PICKS = 5000;

const pickCount = (items: CartItem[]): number => items.reduce((sum, { draft }) => sum + draft.picks.length, 0);

/** Every read prices the whole cart, so its size has a limit. One that was stored larger can still be edited down. */
export function sizeProblem(before: Cart, after: Cart): Problem | undefined {
  const items = cartItems(after.entries);
  if (items.length > MAX_LINES) {
    const display_message = `A cart can hold up to ${MAX_LINES} lines. Please remove one first.`;
    return { error: 'too_many_lines', display_message };
  }
  if (pickCount(items) > MAX_PICKS && pickCount(items) > pickCount(cartItems(before.entries))) {
    const display_message = `A cart can hold up to ${MAX_PICKS.toLocaleString('en-US')} options in all. Please remove some first.`;
    return { error: 'too_many_options', display_message };
  }
  return undefined;
}
