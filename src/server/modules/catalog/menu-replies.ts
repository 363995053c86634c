import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Menu, MenuItem, Problem } from '../../../domain/generated/order-api.ts';
import { whyUnavailable } from '../../../domain/menu/item-availability.ts';
import { defaultType } from '../../../domain/ordering/order-types.ts';
import { MINUTE_MS, type LocalTime } from '../../../domain/time/calendar.ts';
import { earliestDue } from '../../../domain/time/slots.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import type { StoreCatalog } from './store-catalog.ts';
import type { StoreMenu } from './store-menu.ts';

/** A store's menu for one serving period, ready to send. */
export interface MenuReply {
  menu: Menu;
  etag: string;
  json: Buffer;
  gzipped(): Buffer;
}

const REPLY_BYTES_KEPT = 24 * 2 ** 20;

// Keyed by content, so shops in one process may share it.
const replies = new LRUCache<string, MenuReply>({
  maxSize: REPLY_BYTES_KEPT,
  sizeCalculation: ({ json }) => json.length,
});

/** For each menu: one item of each kind that depends on the clock, and the ETag of each serving period seen. */
const periods = new WeakMap<StoreMenu, { samples: MenuItem[]; etags: Map<string, string> }>();

function periodsOf(menu: StoreMenu) {
  let known = periods.get(menu);
  if (!known) {
    const kinds = new Map(
      [...menu.items.values()].map((item) => [`${item.hours}${item.alcohol}${item.tobacco}`, item]),
    );
    known = { samples: [...kinds.values()], etags: new Map() };
    periods.set(menu, known);
  }
  return known;
}

const soonestTimes = new WeakMap<StoreCatalog, { minute: number; time: LocalTime }>();

/** The due time of the soonest order, or the present where the store can take none. It holds for the minute. */
export function soonestTime(catalog: StoreCatalog, now: number): LocalTime {
  // Slots are rounded up, so the very start of a minute counts apart from the rest of it.
  const minute = (Math.floor(now / MINUTE_MS) + Math.ceil(now / MINUTE_MS)) / 2;
  const known = soonestTimes.get(catalog);
  if (known?.minute === minute) return known.time;
  const { date, minutes } = earliestDue(catalog, defaultType(catalog.store), now) ?? localTime(catalog.store.tz, now);
  soonestTimes.set(catalog, { minute, time: { date, minutes } });
  return { date, minutes };
}

/** Why an item cannot be had at that time. A combo also needs a choice for each of its slots. */
export function whyOffMenu({ store, menu }: StoreCatalog, item: MenuItem, due: LocalTime): Problem | undefined {
  const isOffered = ({ id }: { id: string }) => {
    const choice = menu.items.get(id);
    return choice !== undefined && !whyUnavailable(choice, store, due);
  };
  if (item.item_slots?.some((slot) => !slot.items.some(isOffered))) {
    return { error: 'item_unavailable', display_message: `Sorry, ${item.name} isn't served at that time.` };
  }
  return whyUnavailable(item, store, due);
}

function prepareReply(catalog: StoreCatalog, due: LocalTime): MenuReply {
  const categories = new Map<string, MenuItem[]>();
  for (const item of catalog.menu.items.values()) {
    if (whyOffMenu(catalog, item, due)) continue;
    if (!categories.has(item.category)) categories.set(item.category, []);
    categories.get(item.category)?.push(item);
  }
  const menu = { menu: [...categories].map(([name, items]) => ({ name, items })) };
  const json = Buffer.from(JSON.stringify(menu));
  let gzipped: Buffer | undefined;
  return { menu, json, etag: `W/"${hash('sha1', json, 'base64url')}"`, gzipped: () => (gzipped ??= gzipSync(json)) };
}

/** The menu for an order due at a time; without one, for the soonest order. */
export function menuAt(catalog: StoreCatalog, now: number, due = soonestTime(catalog, now)): MenuReply {
  const { samples, etags } = periodsOf(catalog.menu);
  const period = samples.map((item) => (whyUnavailable(item, catalog.store, due) ? 0 : 1)).join('');
  const known = replies.get(etags.get(period) ?? '');
  if (known) return known;
  const reply = prepareReply(catalog, due);
  etags.set(period, reply.etag);
  replies.set(reply.etag, reply);
  return reply;
}
