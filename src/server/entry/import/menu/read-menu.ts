import type { Chain } from '../../../../domain/site/chain.ts';
import type { ItemOverlay, ItemRecord } from '../../../modules/catalog/records.ts';
import { withOverlay } from '../../../modules/catalog/store-menu.ts';
import { ColumnMatcher } from '../columns.ts';
import { readEntries } from '../entries.ts';
import type { Source } from '../files/source.ts';
import type { ImportOptions } from '../job.ts';
import { LIMITS } from '../limits.ts';
import { BadFile, type Report } from '../report.ts';
import { filterFinder } from '../stores/amenities.ts';
import { tableOf } from '../table.ts';
import { isObject, quoted } from '../values/reader.ts';
import { slugOf } from '../values/words.ts';
import { cloverTable } from './clover.ts';
import { MENU_ALIASES, MENU_READERS } from './fields.ts';
import { gatherItems, isBad, type ItemDraft } from './gather.ts';
import { comboFault, faultOf, HIDDEN_ITEMS, overlayOn, wholeItem } from './items.ts';
import { squareTable } from './square.ts';

const OBJECT_FIELDS = ['prices', 'option_groups', 'pizza_groups', 'item_slots', 'option_price'];

/** `[{name, items}]`, as the order API answers, becomes the items under their categories. */
function withoutSections(json: unknown): unknown {
  const list = isObject(json) ? (json.menu ?? json.categories) : json;
  const isSection = (part: unknown): part is { name: unknown; items: unknown[] } =>
    isObject(part) && Array.isArray(part.items);
  if (!Array.isArray(list) || list.length === 0 || !list.every(isSection)) return json;
  return list.flatMap(({ name, items }) => items.map((item) => (isObject(item) ? { category: name, ...item } : item)));
}

function readDrafts(source: Source, isOverlay: boolean, report: Report, options: ImportOptions): ItemDraft[] {
  const matcher = new ColumnMatcher(MENU_ALIASES, options.map);
  const plain = 'json' in source ? { json: withoutSections(source.json) } : source;
  const sheets = 'sheets' in source ? source.sheets : [];
  const till = { matcher, listsHidden: isOverlay };
  const table =
    squareTable(sheets, till, report) ??
    cloverTable(sheets, till, report) ??
    tableOf(plain, matcher, report, { whole: OBJECT_FIELDS });
  const drafts = gatherItems(readEntries(table, { readers: MENU_READERS, matcher }, report, options));
  if (drafts.length > LIMITS.menuItems)
    throw new BadFile(`The menu has more than the limit of ${LIMITS.menuItems} items.`);
  return drafts;
}

/** An item without an id takes that of the chain's item of its name, or else one made from its name. */
function idFinder(drafts: ItemDraft[], chainItems: ItemRecord[]): (draft: ItemDraft) => string {
  const taken = new Set(drafts.map(({ fields }) => fields.id));
  const namesakes = new Map<string, ItemRecord[]>();
  for (const item of chainItems) namesakes.set(slugOf(item.name), [...(namesakes.get(slugOf(item.name)) ?? []), item]);
  return ({ head, fields: { id, name = '', category = '' } }) => {
    if (id) return id;
    const base = slugOf(name) || 'item';
    const known = namesakes.get(slugOf(name)) ?? [];
    const exact = known.find((item) => item.name === name && item.category === category);
    const offers = [exact?.id, ...known.map((item) => item.id), base, slugOf(`${base} ${category}`)];
    const free = offers.find((offer) => offer && !taken.has(offer)) ?? `${base}-${slugOf(head.row).slice(-15)}`;
    taken.add(free);
    return free;
  };
}

export interface MenuContext {
  chain: Chain;
  chainItems: ItemRecord[];
  /** The file holds a store's changes to the chain's menu. */
  isOverlay: boolean;
}

/** A file's items in its order. One that could not be read has its id alone. */
export function readMenuItems(
  source: Source,
  { chain, chainItems, isOverlay }: MenuContext,
  report: Report,
  options: ImportOptions,
): { id: string; item?: ItemOverlay }[] {
  const drafts = readDrafts(source, isOverlay, report, options);
  const idOf = idFinder(drafts, chainItems);
  const filterKey = filterFinder(chain);
  const chainItem = new Map(isOverlay ? chainItems.map((item) => [item.id, item]) : []);
  const sold = new Map(chainItem);
  const withdrawn = new Set<string>();

  const read = drafts.flatMap((draft) => {
    const { head, fields } = draft;
    const id = idOf(draft);
    const base = chainItem.get(id);
    if (fields.requires_filter) {
      fields.requires_filter =
        filterKey(fields.requires_filter) ||
        head.refuse('requires_filter', `${quoted(fields.requires_filter)} is not a filter.`);
    }
    if (isBad(draft)) return { id, draft, item: undefined };
    if (fields.available === false && !base) {
      head.warn(HIDDEN_ITEMS, undefined, quoted(fields.name ?? id));
      withdrawn.add(id);
      return [];
    }
    if (isOverlay && !base && !fields.name) {
      return {
        id,
        draft,
        item: head.refuse('id', `${quoted(id)} is not on the chain's menu, and has no name of its own.`),
      };
    }
    const item = base ? overlayOn(base, draft) : wholeItem(draft, id);
    const merged = item && (base ? withOverlay(base, item) : (item as ItemRecord));
    const fault = merged && faultOf(merged);
    if (fault) head.refuse(...fault);
    else if (merged) sold.set(id, merged);
    if (item && isOverlay && !base)
      head.warn("Items that are not on the chain's menu were added for the store alone", undefined, quoted(id));
    return { id, draft, item };
  });

  for (const { id, draft, item } of read) {
    if (!item?.item_slots || isBad(draft)) continue;
    const offered = item.item_slots.map((slot) => ({
      ...slot,
      items: slot.items.filter((choice) => !withdrawn.has(choice.id)),
    }));
    if (offered.every((slot) => slot.items.length > 0)) item.item_slots = offered;
    const fault = comboFault({ ...chainItem.get(id), ...item } as ItemRecord, (choice) => sold.get(choice));
    if (fault) draft.head.refuse('item_slots', fault);
  }
  return read.map(({ id, draft, item }) => ({ id, item: isBad(draft) ? undefined : item }));
}
