import type { MenuItem } from '../generated/order-api.ts';

// Apart from the combo rules, which the menu page would otherwise download.
export function isCombo(item: MenuItem): boolean {
  return Boolean(item.item_slots?.length);
}
