import { readdir, stat } from 'node:fs/promises';
import { dirname, join, parse, resolve } from 'node:path';
import type { ItemRecord } from '../../../modules/catalog/records.ts';
import { ColumnMatcher } from '../columns.ts';
import { parseRows } from '../parsed-rows.ts';
import { parseSource, readBytes } from '../files/read-source.ts';
import type { ImportOptions } from '../job.ts';
import type { Report } from '../report.ts';
import { tableOf } from '../table.ts';
import { plainName, quoted } from '../values/reader.ts';
import { identifier, label, line } from '../values/words.ts';

/** A photo to fetch, from a web address or a file. */
export interface PhotoSource {
  row: string;
  item: ItemRecord;
  from: string;
}

export const isWebAddress = (text: string) => /^https?:\/\//i.test(text);

const PICTURE_FILE = /^[^.].*\.(jpe?g|png|webp|avif|gif|tiff?|heic)$/i;
const READERS = { id: identifier, name: label, photo: line(2000) };
const ALIASES = { id: 'itemid sku', name: 'itemname item', photo: 'url image imageurl photourl picture file' };

/** By id or, failing that, by name, however it is spelled. */
function itemFinder(menu: ItemRecord[]): (word: string) => ItemRecord[] {
  const found = new Map<string, ItemRecord[]>();
  for (const item of menu) found.set(plainName(item.name), [...(found.get(plainName(item.name)) ?? []), item]);
  for (const item of menu) found.set(plainName(item.id), [item]);
  for (const item of menu) found.set(item.id, [item]);
  return (word) => found.get(word) ?? found.get(plainName(word)) ?? [];
}

async function inFolder(folder: string, menu: ItemRecord[], report: Report): Promise<PhotoSource[]> {
  const find = itemFinder(menu);
  const paths = (await readdir(folder, { recursive: true })).filter((path) => PICTURE_FILE.test(parse(path).base));
  return paths.sort().flatMap((path) => {
    const row = `file ${quoted(path)}`;
    const items = find(parse(path).name);
    if (items.length === 0) report.warn("Pictures that have no item's id or name were left out", { row });
    return items.map((item) => ({ row, item, from: join(folder, path) }));
  });
}

async function inList(
  path: string,
  menu: ItemRecord[],
  report: Report,
  options: ImportOptions,
): Promise<PhotoSource[]> {
  const find = itemFinder(menu);
  const matcher = new ColumnMatcher(ALIASES, options);
  const table = tableOf(await parseSource(await readBytes(path)), matcher, report);
  return parseRows(
    table,
    { readers: READERS, matcher, required: [['id', 'name'], ['photo']] },
    report,
    options,
  ).flatMap((entry) => {
    const { id, name = '', photo } = entry.values;
    const items = find(id ?? name);
    if (entry.isBad) return [];
    if (!photo) return entry.refuse('photo', 'The row names no photo.') ?? [];
    if (items.length === 0) entry.refuse(id ? 'id' : 'name', `${quoted(id ?? name)} is not on the menu.`);
    return items.map((item) => ({
      row: entry.row,
      item,
      from: isWebAddress(photo) ? photo : resolve(dirname(path), photo),
    }));
  });
}

/** The photos in a folder, in a list, or with no path at the web addresses that the menu gives. */
export async function photoSources(
  path: string | undefined,
  menu: ItemRecord[],
  report: Report,
  options: ImportOptions,
): Promise<PhotoSource[]> {
  if (path === undefined) {
    return menu
      .map((item) => ({ row: `item ${quoted(item.id)}`, item, from: item.images[0] ?? '' }))
      .filter(({ from }) => isWebAddress(from));
  }
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  return isFolder ? inFolder(path, menu, report) : inList(path, menu, report, options);
}
