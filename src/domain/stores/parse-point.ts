import type { Point } from './geo.ts';

/** A point from two texts, unless either is missing or off the globe. */
export function parsePoint(latText: string | undefined, longText: string | undefined): Point | undefined {
  if (!latText?.trim() || !longText?.trim()) return undefined;
  const point = { lat: Number(latText), long: Number(longText) };
  return Math.abs(point.lat) <= 90 && Math.abs(point.long) <= 180 ? point : undefined;
}
