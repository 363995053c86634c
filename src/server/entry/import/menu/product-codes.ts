import type { ItemRecord } from '../../../modules/catalog/records.ts';
import type { ParsedRow } from '../parsed-rows.ts';
import { plainName, withoutUndefined } from '../values/reader.ts';
import { slugOf } from '../values/words.ts';
import type { MenuRow } from './fields.ts';

/** What a till or a scanner calls an item, or one size of it. */
export const PRODUCT_CODES = ['sku', 'plu', 'upc'] as const;

type ProductCodes = Pick<MenuRow, (typeof PRODUCT_CODES)[number]>;

export function codesOf({ sku, plu, upc }: ProductCodes): ProductCodes {
  return withoutUndefined({ sku, plu, upc });
}

const keysOf = (coded: ProductCodes): string[] => Object.entries(codesOf(coded)).map((pair) => pair.join(' '));

/** Gives a row that has only a code the id and the size that carry it, unless several do. */
export function findByCodes(entries: ParsedRow<MenuRow>[], items: ItemRecord[]): void {
  const owners = new Map<string, MenuRow[]>();
  for (const { id, prices, ...item } of items) {
    const coded = [{ ...item, size: undefined }, ...prices.map((price) => ({ ...price, size: price.name }))];
    for (const { size, ...codes } of coded) {
      for (const key of keysOf(codes)) owners.set(key, [...(owners.get(key) ?? []), { id, size }]);
    }
  }
  for (const entry of entries) {
    const { id, name, option } = entry.values;
    const found = (id ?? name ?? option) ? [] : keysOf(entry.values).flatMap((key) => owners.get(key) ?? []);
    if (found.some((owner) => owner.id !== found[0]?.id)) entry.refuse(undefined, 'Several items have this code.');
    entry.values.id ??= found[0]?.id;
    if (found.every(({ size }) => size === found[0]?.size)) entry.values.size ??= found[0]?.size;
  }
}

/**
 * In a file without ids, the SKU or else the PLU is the id. It is not on a further size of the item above, nor on a
 * row that adds its code to one of the `updated` items.
 */
export function useCodesAsIds(entries: ParsedRow<MenuRow>[], updated: ItemRecord[]): void {
  const ids = new Set(updated.map(({ id }) => id));
  const names = new Set(updated.map(({ name }) => slugOf(name)));
  for (const { values, columns } of entries) {
    const code = columns.has('sku') ? values.sku : values.plu;
    // A bare "code" is the last choice for an id.
    const hasId = columns.has('id') ? plainName(columns.get('id') ?? '') !== 'code' : values.id !== undefined;
    if (code === undefined || hasId) continue;
    const continues = columns.has('name') && !values.name && (values.size ?? values.option) !== undefined;
    if (!ids.has(code) && (continues || (values.name && names.has(slugOf(values.name))))) continue;
    ids.add((values.id = code));
  }
}
