import type { Point } from '../../../../domain/stores/geo.ts';

/** The zone at a point, or nothing out at sea. The boundaries are large, so they load only when a store needs them. */
export async function zoneAt({ lat, long }: Point): Promise<string | undefined> {
  const { find } = await import('geo-tz');
  return find(lat, long).find((zone) => !zone.startsWith('Etc/'));
}
