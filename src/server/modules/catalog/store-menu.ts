import type { ItemSlot, MenuItem, OptionGroup } from '../../../domain/generated/order-api.ts';
import type { Lookup } from './layers.ts';
import type { ItemOverlay, ItemRecord } from './records.ts';

/** What one store sells, at any hour. Stores that are alike share one. */
export interface StoreMenu {
  items: Lookup<MenuItem>;
  /** The figure that each counted item starts from. */
  stocked: Lookup<number>;
}

/** How a store's menu differs from the chain's. */
export interface MenuVariation {
  overlays: ItemOverlay[];
  /** Left out, every item is offered. */
  filters?: string[];
  soldOutItems: string[];
  soldOutOptions: string[];
}

export function isWholeItem(overlay: ItemOverlay): overlay is ItemOverlay & ItemRecord {
  return overlay.name !== undefined && overlay.prices !== undefined && overlay.option_groups !== undefined;
}

/** A store prices sizes by name, so the sizes that it leaves out follow the chain. */
export function withOverlay(chainItem: ItemRecord, overlay: ItemOverlay): ItemRecord {
  const own = new Map(overlay.prices?.map(({ name, price }) => [name, price]));
  const prices = chainItem.prices.map((size) => ({ ...size, price: own.get(size.name) ?? size.price }));
  const usual = prices.find((size) => size.is_default) ?? prices[0];
  return { ...chainItem, ...overlay, prices, price: usual?.price ?? chainItem.price };
}

function overlaid(chainItems: ItemRecord[], overlays: ItemOverlay[]): Iterable<ItemRecord> {
  const records = new Map(chainItems.map((item) => [item.id, item]));
  for (const { available, ...overlay } of overlays) {
    const chainItem = records.get(overlay.id);
    if (available === false) records.delete(overlay.id);
    else if (chainItem) records.set(overlay.id, withOverlay(chainItem, overlay));
    else if (isWholeItem(overlay)) records.set(overlay.id, overlay);
  }
  return records.values();
}

function withOptionsMarked(item: MenuItem, names: Set<string>): MenuItem {
  const isAffected = (group: OptionGroup) => group.options.some(({ name }) => names.has(name));
  if (!item.option_groups.some(isAffected)) return item;
  const marked = (group: OptionGroup): OptionGroup => ({
    ...group,
    options: group.options.map((option) => (names.has(option.name) ? { ...option, is_sold_out: true } : option)),
  });
  const option_groups = item.option_groups.map((group) => (isAffected(group) ? marked(group) : group));
  return { ...item, option_groups };
}

function hasRunOutOf(group: OptionGroup): boolean {
  const left = group.options.filter(({ is_sold_out }) => !is_sold_out).length;
  return left < group.options.length && left < (group.quantities ? Math.min(group.min, 1) : group.min);
}

/** A combo offers the choices that the store sells, and lasts as long as each slot has one. */
function settleCombo(items: Map<string, MenuItem>, combo: MenuItem, slots: ItemSlot[]): void {
  const item_slots = slots.map((slot) => ({ ...slot, items: slot.items.filter(({ id }) => items.has(id)) }));
  const runOut = item_slots.some((slot) => slot.items.every(({ id }) => items.get(id)?.is_sold_out));
  if (item_slots.some((slot) => slot.items.length === 0)) items.delete(combo.id);
  else items.set(combo.id, { ...combo, item_slots, is_sold_out: combo.is_sold_out || runOut });
}

const uncountedItems = new WeakMap<ItemRecord, MenuItem>();

/** The same object for every store, so that a layer need not compare its contents. */
function uncounted(record: ItemRecord): MenuItem {
  const known = uncountedItems.get(record);
  if (known) return known;
  const { stock, ...item } = record;
  uncountedItems.set(record, item);
  return item;
}

export function resolveMenu(chainItems: ItemRecord[], variation: MenuVariation): StoreMenu {
  const soldOutItems = new Set(variation.soldOutItems);
  const soldOutOptions = new Set(variation.soldOutOptions);
  const items = new Map<string, MenuItem>();
  const stocked = new Map<string, number>();

  for (const record of overlaid(chainItems, variation.overlays)) {
    if (record.requires_filter && variation.filters?.includes(record.requires_filter) === false) continue;
    const { stock } = record;
    if (stock !== undefined) stocked.set(record.id, stock);
    // Untouched items stay the chain's own objects, which keeps a store's menu small.
    const item = withOptionsMarked(stock === undefined ? record : uncounted(record), soldOutOptions);
    const runOut = stock === 0 || soldOutItems.has(item.id) || item.option_groups.some(hasRunOutOf);
    items.set(item.id, runOut ? { ...item, is_sold_out: true } : item);
  }
  for (const item of items.values()) if (item.item_slots) settleCombo(items, item, item.item_slots);
  return { items, stocked };
}
