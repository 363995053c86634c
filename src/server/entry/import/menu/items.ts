import type { Price } from '../../../../domain/generated/order-api.ts';
import type { ItemOverlay, ItemRecord } from '../../../modules/catalog/records.ts';
import { listed } from '../columns.ts';
import { firstRepeat, quoted, withoutUndefined } from '../values/reader.ts';
import type { ItemFields } from './fields.ts';
import type { ItemDraft } from './gather.ts';

export const HIDDEN_ITEMS = 'Items that are hidden or unavailable were left out';
export const UNPRICED_ITEMS = 'Items that are priced at the till or by weight were left out';

const NO_CATEGORY = 'Menu';
const MOST_COMBO_PICKS = 50;

/** Marks one size as the default: the one that says so, else the one at `price`, else the first. */
function priced(sizes: Price[], price?: number): Pick<ItemRecord, 'price' | 'prices'> {
  const usual = sizes.find((size) => size.is_default) ?? sizes.find((size) => size.price === price) ?? sizes[0];
  const prices = sizes.map((size) => ({
    name: size.name,
    price: size.price,
    ...(size === usual && { is_default: true }),
  }));
  return { price: usual?.price ?? 0, prices };
}

export function wholeItem({ head, fields }: ItemDraft, id: string): ItemRecord | undefined {
  const { name, price, prices = [], available: _available, item_slots, ...rest } = fields;
  if (!name) return head.refuse('name', 'The item has no name.');
  const sizes = prices.length === 0 && price !== undefined ? [{ name: '', price }] : prices;
  if (sizes.length === 0) return head.refuse('price', `${quoted(name)} has no price.`);
  if (!rest.category) head.warn(`Items without a category were put under "${NO_CATEGORY}"`, undefined, quoted(name));
  const item: ItemRecord = {
    id,
    name,
    category: NO_CATEGORY,
    description: '',
    ...priced(sizes, price),
    images: [],
    option_groups: [],
    pizza_groups: [],
    is_sold_out: false,
    tobacco: false,
    alcohol: false,
    enable_quantity: !item_slots?.length,
    new: false,
    ...(item_slots?.length && { item_slots }),
    ...withoutEmptyLists(rest),
  };
  if (price !== undefined && price !== item.price) {
    return head.refuse('price', `The price ${price} is not that of the default size, ${item.price}.`);
  }
  return item;
}

function withoutEmptyLists(fields: ItemFields): ItemFields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !Array.isArray(value) || value.length > 0));
}

/** A store's changes to an item of the chain. Sizes that it leaves out keep the chain's price. */
export function overlayOn(chainItem: ItemRecord, { head, fields }: ItemDraft): ItemOverlay | undefined {
  const { price, prices = [], ...rest } = withoutEmptyLists(fields);
  // A name that only served to find the item must not outlast a renaming.
  const overlay = withoutUndefined({ ...rest, id: chainItem.id, name: fields.id ? rest.name : undefined });
  const [only, second] = chainItem.prices;
  const sizes = listed(chainItem.prices.map(({ name }) => name));
  if (prices.length === 0) {
    if (price === undefined) return overlay;
    if (second) return head.refuse('price', `${quoted(chainItem.name)} comes in ${sizes}. Give each price its size.`);
    return { ...overlay, prices: [{ name: only?.name ?? '', price }] };
  }
  const unknownSize = prices.find(({ name }) => !chainItem.prices.some((size) => size.name === name));
  if (unknownSize) return head.refuse('size', `${quoted(unknownSize.name)} is not one of the chain's sizes, ${sizes}.`);
  return { ...overlay, prices: prices.map((size) => ({ name: size.name, price: size.price })) };
}

type Fault = [field: string, message: string];

/** What would make an item impossible to order. */
export function faultOf({ prices, option_groups, pizza_groups, item_slots = [] }: ItemRecord): Fault | undefined {
  const sizes = prices.map(({ name }) => name);
  const groups = option_groups.map(({ name }) => name);
  const [sameSize, sameGroup] = [firstRepeat(sizes), firstRepeat(groups)];
  if (sameSize !== undefined) return ['prices', `The size ${quoted(sameSize)} has two prices.`];
  if (sizes.length > 1 && sizes.includes(''))
    return ['prices', 'With several prices, each needs the name of its size.'];
  if (sameGroup) return ['option_groups', `Two option groups are named ${quoted(sameGroup)}.`];
  for (const option of option_groups.flatMap(({ options }) => options)) {
    const unknown = [option.size, ...Object.keys(option.prices ?? {})].find((size) => size && !sizes.includes(size));
    if (unknown)
      return ['option_groups', `${quoted(option.name)} names the size ${quoted(unknown)}, which the item lacks.`];
  }
  const sides = pizza_groups.flatMap((pizza) => [
    pizza.whole_group_name,
    pizza.left_group_name,
    pizza.right_group_name,
  ]);
  const wrongSide = sides.find((name) => !groups.includes(name)) ?? firstRepeat(sides);
  if (wrongSide) return ['pizza_groups', `${quoted(wrongSide)} must be one of the item's option groups, named once.`];
  const picks = item_slots.reduce((sum, { qty }) => sum + qty, 0);
  return picks > MOST_COMBO_PICKS ? ['item_slots', `A combo holds at most ${MOST_COMBO_PICKS} items.`] : undefined;
}

export function comboFault(combo: ItemRecord, itemOf: (id: string) => ItemRecord | undefined): string | undefined {
  for (const { id, size } of (combo.item_slots ?? []).flatMap(({ items }) => items)) {
    const item = itemOf(id);
    if (!item) return `The combo offers ${quoted(id)}, which is not on the menu or could not be read.`;
    if (item.item_slots) return `The combo offers ${quoted(id)}, which is a combo itself.`;
    if (size && !item.prices.some(({ name }) => name === size)) return `${quoted(id)} has no size ${quoted(size)}.`;
  }
  return undefined;
}
