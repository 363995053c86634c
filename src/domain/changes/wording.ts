// Records, fields and values as a person says them. A draft may hold anything, so nothing here trusts a type.
import type { Field, RecordKind } from '../generated/office-api.ts';
import type { WeekHours } from '../generated/order-api.ts';
import { shortDollars } from '../pricing/money.ts';
import type { Chain } from '../site/chain.ts';
import { DEVICE_TYPEFACES, fontName } from '../site/typeface.ts';
import { isCalendarDate, WEEKDAYS } from '../time/calendar.ts';
import { describeWeek } from '../time/describe-week.ts';
import { describeDayHours } from '../time/hours.ts';
import { isObject, valueAt } from './edits.ts';
import { stepInto, topOf, type Named, type Place } from './fields.ts';
import { LocalValues } from './local-values.ts';
import type { Outlook } from './outlook.ts';

export const NOUNS: Record<RecordKind, string> = {
  category: 'category',
  item: 'item',
  option_group: 'option group',
  local_menu: 'local menu',
  store: 'store',
  group: 'group of stores',
  offer: 'offer',
  coupon: 'coupon',
  programme: 'loyalty programme',
  chain: 'chain',
  brands: 'list of brands',
  home: 'home page',
};

const CHOICES = new Map([
  ['cc', 'card'],
  ['pip', 'in person'],
  ['both', 'takeout and delivery'],
  ['visa', 'Visa'],
  ['master', 'Mastercard'],
  ['american_express', 'American Express'],
  ['discover', 'Discover'],
  ['pass_on', "the courier's"],
  ['cap', "the courier's up to the store's"],
  ['own', "the store's own"],
]);

const TYPEFACES = new Map(Object.entries(DEVICE_TYPEFACES).map(([id, { name }]) => [id, name]));

const NAMES_SHOWN = 8;

export const shortened = (text: string, most: number): string =>
  text.length > most ? `${[...text.slice(0, most)].slice(0, -1).join('')}…` : text;
export const entriesOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);

/** `A, B and C`, or the first few and how many more. */
export function inWords(names: readonly string[], most = NAMES_SHOWN): string {
  const shown =
    names.length > most ? [...names.slice(0, most), `${(names.length - most).toLocaleString('en-US')} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? 'none');
}

function textAt(record: unknown, key: string): string | undefined {
  const text = valueAt(record, [key]);
  return typeof text === 'string' && text.trim() ? shortened(text, 100) : undefined;
}

const DATES = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

const describeDate = (text: string): string =>
  isCalendarDate(text) ? DATES.format(new Date(text)) : shortened(text, 100);

function describeText(text: string, { type }: Place): string {
  if (type === 'hours') return describeDayHours(text);
  if (type === 'picture') return 'a picture';
  if (type === 'font') return fontName(text) ?? 'a font';
  if (type === 'typeface') return TYPEFACES.get(text) ?? 'your own font';
  if (type === 'choice') return CHOICES.get(text) ?? text.replaceAll('_', ' ');
  if (type === 'date') return describeDate(text);
  return type ? shortened(text, 100) : `“${shortened(text, 100)}”`;
}

const isWeek = (value: unknown): value is WeekHours =>
  WEEKDAYS.every((day) => typeof valueAt(value, [day]) === 'string');

/** A field, in the parts that a sentence is made of. */
export interface FieldWords {
  /** `Large Cheese Pizza`. */
  subject: string;
  /** `['hours', 'Monday']`. */
  labels: string[];
  place: Place;
}

export class Wording {
  readonly places: LocalValues;
  readonly placesBefore: LocalValues;
  private sizeNames?: Map<unknown, string | undefined>;

  constructor(
    readonly outlook: Outlook,
    readonly chain: Pick<Chain, 'filters' | 'brands'>,
  ) {
    this.places = new LocalValues(outlook.after, chain);
    this.placesBefore = new LocalValues(outlook.before, chain);
  }

  /** As it was, and else as it will be. */
  private versions(kind: RecordKind, id: string): unknown[] {
    return [this.outlook.before[kind].get(id), this.outlook.after[kind].get(id)];
  }

  private sizeName(id: string): string {
    const { before, after } = this.outlook;
    this.sizeNames ??= new Map(
      [...after.item.values(), ...before.item.values()]
        .flatMap((item) => entriesOf(valueAt(item, ['sizes'])))
        .map((size) => [valueAt(size, ['id']), textAt(size, 'name') ?? '']),
    );
    return this.sizeNames.get(id) ?? id;
  }

  private filterName(key: string): string {
    const filters = this.chain.filters.flatMap((filter) => [filter, ...(filter.children ?? [])]);
    const drafted = textAt(valueAt(this.outlook.after.brands.get('brands'), ['amenities', key]), 'name');
    return filters.find((filter) => filter.key === key)?.label ?? drafted ?? key.replaceAll('-', ' ');
  }

  nameOf(what: Named, id: string): string {
    if (what === 'filter') return this.filterName(id);
    if (what === 'brand') return this.chain.brands.find(({ type }) => type === id)?.label ?? id;
    if (what === 'date') return describeDate(id);
    if (what === 'size') return this.sizeName(id);
    if (what === 'home') return 'Home page';
    if (what === 'brands') return 'Brands and links';
    if (what === 'local_menu') return this.nameOf(id.startsWith('group:') ? 'group' : 'store', id.replace(/^\w+:/, ''));
    const versions =
      what === 'reward'
        ? this.versions('programme', 'programme').map((programme) => valueAt(programme, ['rewards', id]))
        : this.versions(what, id);
    const name = versions.map((record) => textAt(record, what === 'coupon' ? 'code' : 'name')).find(Boolean);
    return name ?? (what !== 'reward' && versions.some(Boolean) ? `Unnamed ${NOUNS[what]}` : shortened(id, 100));
  }

  field({ kind, id, path }: Field): FieldWords {
    const words: FieldWords = { subject: this.nameOf(kind, id), labels: [], place: topOf(kind) };
    let values = this.versions(kind, id);
    for (const step of path) {
      const outer = words.place;
      const list = values.find(Array.isArray);
      words.place = stepInto(outer, list, step);
      values = values.map((value) => valueAt(value, [step]));
      if (!list && !outer.keys) {
        words.labels.push(words.place.label);
        continue;
      }
      const name = outer.keys
        ? this.nameOf(outer.keys, step)
        : values.map((each) => textAt(each, 'name')).find(Boolean);
      const isOwnSize = outer.key === 'sizes' || (outer.keys === 'size' && kind === 'local_menu');
      if (!outer.keys || outer.keys === 'item') words.labels.pop();
      if (outer.keys === 'item') words.subject = name ?? '';
      else if (isOwnSize) words.subject = `${name ?? ''} ${words.subject}`.trim();
      else if (name) words.labels.splice(outer.keys === 'size' ? -1 : Infinity, 0, name);
    }
    return words;
  }

  /** `Small Coffee, price`. */
  title(field: Field): string {
    const { subject, labels } = this.field(field);
    return [subject, ...labels].join(', ');
  }

  value(value: unknown, place: Place): string {
    if (value === undefined || value === null || value === '') return place.type === 'typeface' ? 'Figtree' : 'none';
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'string') return place.names ? this.nameOf(place.names, value) : describeText(value, place);
    if (Array.isArray(value)) return inWords(value.map((entry) => this.value(entry, place)));
    if (isWeek(value)) return describeWeek(value);
    if (isObject(value)) return this.entry(value, place);
    if (place.type === 'money') return shortDollars(Number(value));
    return place.type === 'percent' ? `${value}%` : String(value);
  }

  /** `Large (price $14, chosen at first)`. What is off or empty goes unsaid. */
  private entry(entry: Record<string, unknown>, place: Place): string {
    const { id, name: _name, position: _position, ...rest } = entry;
    const details = Object.entries(place.keys ? entry : rest).flatMap(([key, value]) => {
      const inner = stepInto(place, entry, key);
      const label = place.keys ? this.nameOf(place.keys, key) : inner.label;
      const text = this.value(value, inner);
      if (text === 'a picture') return 'with a picture';
      return text === 'no' || text === 'none' ? [] : value === true ? label : `${label} ${text}`.trim();
    });
    const name = textAt(entry, 'name') ?? (place.names && typeof id === 'string' ? this.nameOf(place.names, id) : '');
    const told = shortened(details.join(', '), 400);
    return name && told ? `${name} (${told})` : name || told || 'none';
  }
}
