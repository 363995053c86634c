import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { perShop, type Services } from '../../infra/services.ts';
import { readMenu } from './menus.ts';
import type { ItemRecord } from './records.ts';
import { resolveMenu, type MenuVariation, type StoreMenu } from './store-menu.ts';

const MENUS_KEPT = 200;

const cacheOf = perShop(() => ({
  chain: undefined as { revision: number; items: Promise<ItemRecord[]> } | undefined,
  menus: new LRUCache<string, StoreMenu>({ max: MENUS_KEPT }),
}));

function chainItems(services: Services, revision: number): Promise<ItemRecord[]> {
  const cache = cacheOf(services);
  if (!cache.chain || cache.chain.revision !== revision) {
    cache.chain = { revision, items: readMenu(services) };
    cache.chain.items.catch(() => (cache.chain = undefined));
  }
  return cache.chain.items;
}

/** The chain's menu at a revision, as a store with this variation sells it. */
export async function variedMenu(services: Services, revision: number, variation: MenuVariation): Promise<StoreMenu> {
  const items = await chainItems(services, revision);
  // Filters that no item asks for would only keep like stores from sharing a menu.
  const required = new Set([...items, ...variation.overlays].map((item) => item.requires_filter));
  const filters = variation.filters?.filter((filter) => required.has(filter)).sort();
  const key = `${revision}:${hash('sha1', JSON.stringify({ ...variation, filters }), 'base64url')}`;

  const { menus } = cacheOf(services);
  const menu = menus.get(key) ?? resolveMenu(key, items, variation);
  menus.set(key, menu);
  return menu;
}
