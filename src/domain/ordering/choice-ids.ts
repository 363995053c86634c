// A cart's lines go by names, as the order API does. Beside them it keeps the ids, by which a rename is followed.
import type { Item, Option, SharedOptionGroup } from '../generated/office-api.ts';
import type { MenuItem } from '../generated/order-api.ts';
import { idFromName } from '../menu/menu-ids.ts';
import { findOption } from '../menu/options.ts';
import type { Picked } from '../menu/picks.ts';
import { cartItems, type Cart, type CartEntry, type CartItem, type ChoiceIds } from './cart.ts';

/** One menu in both of its forms. A store's own items have no records, and are never renamed. */
export interface MenuWithIds {
  item: ReadonlyMap<string, Item>;
  option_group: ReadonlyMap<string, SharedOptionGroup>;
  sold: { get(id: string): MenuItem | undefined };
}

const groupsOf = (item: Item, menu: MenuWithIds): SharedOptionGroup[] =>
  item.option_groups.flatMap((id) => menu.option_group.get(id) ?? []);

/** The same list where `change` leaves each line as it is. */
function mapLines(entries: CartEntry[], change: (line: CartItem) => CartItem): CartEntry[] {
  const changed = entries.map((entry): CartEntry => {
    if (!('slots' in entry)) return change(entry);
    const slots = entry.slots.map(change);
    return slots.every((slot, at) => slot === entry.slots[at]) ? entry : { ...entry, slots };
  });
  return changed.every((entry, at) => entry === entries[at]) ? entries : changed;
}

function withIds(line: CartItem, menu: MenuWithIds): CartItem {
  const item = menu.item.get(line.itemId);
  if (!item) return line;
  const groups = groupsOf(item, menu);
  const size = item.sizes.find(({ name }) => name === line.draft.size)?.id;
  const picks = line.draft.picks.map((pick): ChoiceIds['picks'][number] => {
    const group = groups.find(({ name }) => name === pick.group);
    const option = group?.options.find((each) => each.name === pick.name && (each.size ?? size) === size);
    return group && option ? [group.id, option.id] : [];
  });
  return Object.assign({}, line, { ids: { size, picks } });
}

/** Notes the ids on each line that an edit of `before` has added or changed. */
export function withChoiceIds(cart: Cart, before: Cart, menu: MenuWithIds): Cart {
  if (cart.entries === before.entries) return cart;
  const untouched = new Set(cartItems(before.entries));
  return { ...cart, entries: mapLines(cart.entries, (line) => (untouched.has(line) ? line : withIds(line, menu))) };
}

/** By its id. A line from before there were ids has first names, which is what the ids were made from. */
function findEntry<Entry extends { id: string; name: string }>(
  entries: Entry[],
  id: string | undefined,
  name: string,
): Entry | undefined {
  const first = id ?? idFromName(name);
  const named = entries.find((entry) => entry.name === name);
  if (id === undefined && named?.id.startsWith(first)) return named;
  return entries.find((entry) => entry.id === first) ?? named;
}

function findPicked(
  groups: SharedOptionGroup[],
  pick: Picked,
  [groupId, optionId]: ChoiceIds['picks'][number] = [],
): [SharedOptionGroup?, Option?] {
  // Groups of one name are told apart by a number, such as `milk-2`.
  const numbered = (): SharedOptionGroup | undefined =>
    groups.find(({ id }) => id.replace(/-\d+$/, '') === idFromName(pick.group));
  const group = findEntry(groups, groupId, pick.group) ?? numbered();
  return [group, group && findEntry(group.options, optionId, pick.name)];
}

function renamedLine(line: CartItem, menu: MenuWithIds): CartItem {
  const { draft, ids } = line;
  const [item, sold] = [menu.item.get(line.itemId), menu.sold.get(line.itemId)];
  if (!item || !sold) return line;
  const size = findEntry(item.sizes, ids?.size, draft.size)?.name ?? draft.size;
  const groups = draft.picks.length > 0 ? groupsOf(item, menu) : [];
  const picks = draft.picks.map((pick, at) => {
    const [group, option] = findPicked(groups, pick, ids?.picks[at]);
    if (!group || !option || (group.name === pick.group && option.name === pick.name)) return pick;
    // A store's import may have replaced the item's groups.
    return findOption(sold, group.name, option.name, size) ? { ...pick, group: group.name, name: option.name } : pick;
  });
  const isSame = size === draft.size && picks.every((pick, at) => pick === draft.picks[at]);
  return isSame ? line : { ...line, draft: { ...draft, size, picks } };
}

/** The entries under the names that their sizes, groups and options have on this menu. */
export const renamedEntries = (entries: CartEntry[], menu: MenuWithIds): CartEntry[] =>
  mapLines(entries, (line) => renamedLine(line, menu));

/** The same cart, where nothing in it has been renamed. */
export function withCurrentNames(cart: Cart, menu: MenuWithIds): Cart {
  const entries = renamedEntries(cart.entries, menu);
  return entries === cart.entries ? cart : { ...cart, entries };
}

/** What a placed order keeps of its lines, by their ids, so that it can be ordered again after a rename. */
export function placedChoices({ entries }: Cart): Cart['placedChoices'] {
  const lines = cartItems(entries).filter(({ draft }) => draft.size !== '' || draft.picks.length > 0);
  return Object.fromEntries(lines.map(({ id, draft: { size, picks }, ids }) => [id, { size, picks, ids }]));
}
