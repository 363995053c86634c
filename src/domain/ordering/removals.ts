import type { ItemRequest, Order, OrderLine } from '../generated/order-api.ts';
import { choicesOfDraft, draftOfLine } from '../menu/pick-wire.ts';
import type { CartEdit } from './cart-edits.ts';

/** A line or a combo that has left the cart, and the edit that brings it back as it was. */
export interface Removal {
  name: string;
  undo: CartEdit;
}

const requestOf = (line: OrderLine): ItemRequest => ({ id: line.menuitem, ...choicesOfDraft(draftOfLine(line)) });

/** What the edit took out of the order. What could no longer be ordered cannot come back, and does not count. */
export function removalBy(edit: CartEdit, { items, combos }: Order): Removal | undefined {
  if (edit.kind === 'removeItem') {
    const line = items.find(({ id, problem }) => id === edit.lineId && !problem);
    return line && { name: line.name, undo: { kind: 'addItem', item: requestOf(line) } };
  }
  if (edit.kind !== 'removeCombo') return undefined;
  const combo = combos.find(({ id, problem }) => id === edit.comboId && !problem);
  const parts = items.filter(({ combo_id }) => combo_id === edit.comboId);
  if (!combo || parts.some(({ problem }) => problem)) return undefined;
  return {
    name: combo.name,
    undo: { kind: 'addCombo', combo: { id: combo.combo_item_id, slots: parts.map(requestOf) } },
  };
}
