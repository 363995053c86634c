import { isDeepStrictEqual } from 'node:util';
import type {
  ComboChange,
  ComboChoices,
  ComboRequest,
  ItemChange,
  ItemChoices,
  ItemRequest,
  MenuItem,
} from '../../../domain/generated/order-api.ts';
import { comboSteps, slotSize } from '../../../domain/menu/combos.ts';
import { isCombo } from '../../../domain/menu/item-kind.ts';
import { defaultSize } from '../../../domain/menu/options.ts';
import { notesProblem } from '../../../domain/menu/pick-checks.ts';
import { draftOfChoices } from '../../../domain/menu/pick-wire.ts';
import { newDraft, type ItemDraft } from '../../../domain/menu/picks.ts';
import type { Cart, CartCombo, CartEntry, CartItem } from '../../../domain/ordering/cart.ts';
import { itemGone } from '../../../domain/ordering/priced-lines.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { StoreCatalog } from '../catalog/store-catalog.ts';
import type { CartEdit, Edited } from './cart-edit.ts';
import { newLineId } from './ids.ts';
import { refusalOf } from './refusals.ts';

const lineNotFound = () => new Refusal(404, 'line_not_found', 'That item is no longer in your cart.');

function menuItem({ menu }: StoreCatalog, id: string): MenuItem {
  const item = menu.items.get(id);
  if (!item) throw new Refusal(404, 'item_not_found', "Sorry, that item is not on this store's menu.");
  return item;
}

function checkedDraft({ store }: StoreCatalog, item: MenuItem, choices: ItemChoices, base: ItemDraft): ItemDraft {
  const problem = notesProblem(store, choices.notes?.trim() ?? '');
  if (problem) throw refusalOf(problem);
  if (!item.enable_quantity && (choices.quantity ?? 1) > base.quantity) {
    throw new Refusal(422, 'invalid_quantity', `Please add each ${item.name} by itself.`);
  }
  return draftOfChoices(item, choices, base);
}

function newLine(catalog: StoreCatalog, item: MenuItem, choices: ItemChoices, size = defaultSize(item)): CartItem {
  if (isCombo(item)) throw new Refusal(422, 'invalid_combo', `${item.name} is a combo. Please choose what goes in it.`);
  const draft = checkedDraft(catalog, item, choices, newDraft(item, choices.size || size));
  return { id: newLineId(), itemId: item.id, name: item.name, draft };
}

function comboSlots(catalog: StoreCatalog, combo: MenuItem, { slots, quantity = 1 }: ComboChoices): CartItem[] {
  if (!isCombo(combo)) throw new Refusal(422, 'invalid_combo', `${combo.name} is not a combo.`);
  if (quantity !== 1) throw new Refusal(422, 'invalid_quantity', `Please add each ${combo.name} by itself.`);
  const steps = comboSteps(combo);
  return slots.map((slot, index) => {
    const item = menuItem(catalog, slot.id);
    const choice = steps[index]?.items.find(({ id }) => id === item.id);
    return newLine(catalog, item, slot, choice && slotSize(choice, item));
  });
}

/** Only this entry has to be in order: a fault in another line must not stand in the way. */
function withEntry(cart: Cart, entry: CartEntry): Edited {
  const place = cart.entries.findIndex(({ id }) => id === entry.id);
  return {
    cart: { ...cart, entries: place < 0 ? [...cart.entries, entry] : cart.entries.with(place, entry) },
    verify({ entries }) {
      const problem = entries.at(place)?.problem;
      if (problem) throw refusalOf(place < 0 ? problem : { ...problem, line_id: entry.id });
    },
  };
}

function withoutEntry(cart: Cart, entry: CartEntry): Edited {
  return { cart: { ...cart, entries: cart.entries.filter((other) => other !== entry) } };
}

function findLine({ entries }: Cart, lineId: string): CartItem {
  for (const entry of entries) {
    if (!('slots' in entry)) {
      if (entry.id === lineId) return entry;
    } else if (entry.slots.some(({ id }) => id === lineId)) {
      const message = `That item is part of ${entry.name}. Please change or remove the whole combo.`;
      throw new Refusal(422, 'part_of_combo', message, { line_id: entry.id });
    }
  }
  throw lineNotFound();
}

function findCombo({ entries }: Cart, comboId: string): CartCombo {
  const entry = entries.find(({ id }) => id === comboId);
  if (!entry || !('slots' in entry)) throw lineNotFound();
  return entry;
}

function currentItem({ menu }: StoreCatalog, entry: CartEntry, namedId = entry.itemId): MenuItem {
  if (namedId !== entry.itemId && namedId !== entry.id) {
    const message = `${entry.name} cannot be changed into another item. Please remove it and add the other.`;
    throw new Refusal(422, 'other_item', message, { line_id: entry.id });
  }
  const item = menu.items.get(entry.itemId);
  if (!item) throw refusalOf({ ...itemGone(entry.name), line_id: entry.id });
  return item;
}

export function addItem(request: ItemRequest): CartEdit {
  return (cart, catalog) => withEntry(cart, newLine(catalog, menuItem(catalog, request.id), request));
}

export function updateItem(lineId: string, choices: ItemChange): CartEdit {
  return (cart, catalog) => {
    const line = findLine(cart, lineId);
    const draft = checkedDraft(catalog, currentItem(catalog, line, choices.id), choices, line.draft);
    const edited = withEntry(cart, { ...line, draft });
    // Stepping down from five to the two that are left goes by way of four.
    const onlyFewer =
      draft.quantity < line.draft.quantity && isDeepStrictEqual(draft, { ...line.draft, quantity: draft.quantity });
    return onlyFewer ? { cart: edited.cart } : edited;
  };
}

export function removeItem(lineId: string): CartEdit {
  return (cart) => withoutEntry(cart, findLine(cart, lineId));
}

export function addCombo(request: ComboRequest): CartEdit {
  return (cart, catalog) => {
    const combo = menuItem(catalog, request.id);
    return withEntry(cart, {
      id: newLineId(),
      itemId: combo.id,
      name: combo.name,
      slots: comboSlots(catalog, combo, request),
    });
  };
}

export function updateCombo(comboId: string, choices: ComboChange): CartEdit {
  return (cart, catalog) => {
    const entry = findCombo(cart, comboId);
    return withEntry(cart, { ...entry, slots: comboSlots(catalog, currentItem(catalog, entry, choices.id), choices) });
  };
}

export function removeCombo(comboId: string): CartEdit {
  return (cart) => withoutEntry(cart, findCombo(cart, comboId));
}
