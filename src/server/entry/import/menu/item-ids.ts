import type { ItemRecord } from '../../../modules/catalog/records.ts';
import { listed } from '../columns.ts';
import { quoted } from '../values/reader.ts';
import { slugOf } from '../values/words.ts';
import type { ItemDraft } from './gather.ts';

/**
 * An item without an id takes that of the known item of its name, or else one made from its name. An update does not
 * guess between items of one name.
 */
export function idFinder(drafts: ItemDraft[], items: ItemRecord[], isUpdate: boolean): (draft: ItemDraft) => string {
  const taken = new Set(drafts.map(({ fields }) => fields.id));
  const byName = new Map<string, ItemRecord[]>();
  for (const item of items) byName.set(slugOf(item.name), [...(byName.get(slugOf(item.name)) ?? []), item]);
  // An update's new item must not take the id of one that has since been renamed.
  const reserved = new Set(isUpdate ? items.map(({ id }) => id) : []);
  return ({ head, fields: { id, name = '', category = '' } }) => {
    if (id) return id;
    const base = slugOf(name) || 'item';
    const known = byName.get(slugOf(name)) ?? [];
    const exact = known.find((item) => item.name === name && item.category === category);
    if (isUpdate && !exact && known.length > 1) {
      head.refuse('name', `${quoted(name)} could be ${listed(known.map((item) => item.id))}. Give its id or category.`);
    }
    const fresh = [base, slugOf(`${base} ${category}`)].filter((offer) => !reserved.has(offer));
    const offers = [exact?.id, ...known.map((item) => item.id), ...fresh];
    const free = offers.find((offer) => offer && !taken.has(offer)) ?? `${base}-${slugOf(head.row).slice(-15)}`;
    taken.add(free);
    return free;
  };
}
