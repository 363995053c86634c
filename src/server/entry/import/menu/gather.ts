import { isDeepStrictEqual } from 'node:util';
import type { OptionGroup } from '../../../../domain/generated/order-api.ts';
import type { Entry } from '../entries.ts';
import { plainName, quoted, withoutUndefined } from '../values/reader.ts';
import { ITEM_FIELDS, type ItemFields, type MenuRow } from './fields.ts';
import { groupOf, optionOf, type GroupFields } from './options.ts';

type MenuEntry = Entry<MenuRow>;

/** An item as its rows give it. Its first row takes the blame for what is wrong with the whole. */
export interface ItemDraft {
  head: MenuEntry;
  rows: MenuEntry[];
  fields: ItemFields;
}

export const isBad = ({ rows }: ItemDraft) => rows.some((row) => row.isBad);

const addsDetail = ({ size, option_group, option }: MenuRow) => (size ?? option_group ?? option) !== undefined;

/** A row belongs to the item that it names, or to the one above if it names none. */
function groupRows(entries: MenuEntry[]): MenuEntry[][] {
  const items: MenuEntry[][] = [];
  const byKey = new Map<string, MenuEntry[]>();
  let current: MenuEntry[] | undefined;
  for (const entry of entries) {
    const { id, name, category } = entry.values;
    const above = current?.[0]?.values;
    const repeatsName =
      addsDetail(entry.values) && name === above?.name && (category ?? above?.category) === above?.category;
    const continues = id === undefined && (name === undefined ? addsDetail(entry.values) : repeatsName);
    const key = id ?? (name && [name, category ?? ''].map((part) => part.toLowerCase()).join('\n'));
    if (!continues) current = key ? byKey.get(key) : undefined;
    if (!current) items.push((current = []));
    if (key) byKey.set(key, current);
    current.push(entry);
  }
  return items;
}

function withoutRepeats(rows: MenuEntry[]): MenuEntry[] {
  const seen = new Map<string, string>();
  return rows.filter((entry) => {
    const { option, option_group } = entry.values;
    // Under another group, the same words are another option.
    if (option !== undefined && option_group === undefined) return true;
    const text = JSON.stringify(entry.values);
    const duplicate = seen.get(text);
    if (duplicate) entry.warn('Rows that repeat an earlier row were left out', undefined, `the same as ${duplicate}`);
    else seen.set(text, entry.row);
    return !duplicate;
  });
}

function sharedFields(head: MenuEntry, rows: MenuEntry[]): ItemFields {
  const fields: Record<string, unknown> = {};
  for (const entry of rows) {
    for (const field of ITEM_FIELDS) {
      const value = field === 'price' && entry.values.size !== undefined ? undefined : entry.values[field];
      if (value === undefined) continue;
      fields[field] ??= value;
      if (isDeepStrictEqual(fields[field], value)) continue;
      entry.refuse(field, `${quoted(value)} differs from ${quoted(fields[field])} for the same item in ${head.row}.`);
    }
  }
  return fields;
}

function addSizes(fields: ItemFields, rows: MenuEntry[]): void {
  for (const entry of rows) {
    const { size, price, default_size } = entry.values;
    if (size === undefined || entry.isBad) continue;
    const duplicate = fields.prices?.find(({ name }) => name === size);
    if (duplicate && (price ?? duplicate.price) === duplicate.price) continue;
    if (duplicate) entry.refuse('price', `The size ${quoted(size)} already costs ${duplicate.price}.`);
    else if (price === undefined) entry.refuse('price', `The size ${quoted(size)} has no price.`);
    else (fields.prices ??= []).push({ name: size, price, ...(default_size && { is_default: true }) });
  }
}

/** A group that is named without options is the latest one of that name, so that items can share it. */
function addGroups(fields: ItemFields, rows: MenuEntry[], known: Map<string, OptionGroup>): void {
  const groups = new Map<string, { entry: MenuEntry; group: GroupFields }>();
  let current: GroupFields | undefined;
  for (const entry of rows) {
    const {
      option_group: name,
      min,
      max,
      quantities,
      option,
      option_price,
      option_size,
      option_default,
    } = entry.values;
    if (name !== undefined) {
      current = groups.get(name)?.group ?? { name, options: [] };
      if (!groups.has(name)) groups.set(name, { entry, group: current });
    }
    if (current) Object.assign(current, withoutUndefined({ min, max, quantities }));
    if (option === undefined) continue;
    const details = withoutUndefined({ size: option_size, is_default: option_default || undefined });
    if (current) current.options.push(optionOf({ name: option, ...option_price, ...details }));
    else entry.refuse('option', `${quoted(option)} has no option_group beside or above it.`);
  }
  for (const { entry, group } of groups.values()) {
    const key = plainName(group.name);
    const shared = group.options.length === 0 ? known.get(key) : undefined;
    const spelled = shared ? { ...shared, multiselect: undefined, ...group, options: shared.options } : group;
    const whole = entry.attempt('option_group', () => groupOf(spelled));
    if (!whole) continue;
    if (!shared && !rows.some((row) => row.isBad)) known.set(key, whole);
    fields.option_groups = [...(fields.option_groups ?? []), whole];
  }
}

export function gatherItems(entries: MenuEntry[]): ItemDraft[] {
  const knownGroups = new Map<string, OptionGroup>();
  return groupRows(entries).map((all) => {
    const rows = withoutRepeats(all);
    const head = rows[0] as MenuEntry;
    const fields = sharedFields(head, rows);
    addSizes(fields, rows);
    addGroups(fields, rows, knownGroups);
    return { head, rows, fields };
  });
}
