import { Refusal } from '../domain/refusal.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';

type MapSettings = SiteConfig['map'];

/** The tile address with the key in place of `{key}`, or else as its `key` parameter. */
export function tileTemplate({ tileUrl, key }: MapSettings): string {
  const encoded = encodeURIComponent(key ?? '');
  if (tileUrl.includes('{key}') || !tileUrl || !key) return tileUrl.replaceAll('{key}', encoded);
  return `${tileUrl}${tileUrl.includes('?') ? '&' : '?'}key=${encoded}`;
}

/** An image that fails says nothing of why, so a keyed service is asked for one tile whose status can be read. */
export async function checkTileKey(map: MapSettings, signal: AbortSignal): Promise<void> {
  const isKeyed = map.tileUrl !== '' && (map.key !== undefined || /\?|\{key\}/.test(map.tileUrl));
  if (!isKeyed) return;
  const wholeWorld = tileTemplate(map)
    .replace(/\{[xyz]\}/g, '0')
    .replace('{s}', 'a')
    .replace('{r}', '');
  const { ok, status } = await fetch(wholeWorld, { signal, referrerPolicy: 'origin' });
  if (!ok) throw new Refusal(status, 'tile_refused', 'The tile service refused a tile.');
}
