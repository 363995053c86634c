export interface Point {
  lat: number;
  long: number;
}

export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

export const EARTH_RADIUS_MILES = 3958.8;
const RADIANS = Math.PI / 180;

/** Along the great circle. */
export function milesBetween(a: Point, b: Point): number {
  const northward = Math.sin(((b.lat - a.lat) * RADIANS) / 2) ** 2;
  const eastward = Math.sin(((b.long - a.long) * RADIANS) / 2) ** 2;
  const chord = northward + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * eastward;
  return 2 * EARTH_RADIUS_MILES * Math.asin(Math.min(1, Math.sqrt(chord)));
}

export function onUnitSphere({ lat, long }: Point): [x: number, y: number, z: number] {
  const ring = Math.cos(lat * RADIANS);
  return [ring * Math.cos(long * RADIANS), ring * Math.sin(long * RADIANS), Math.sin(lat * RADIANS)];
}

/** A box that holds every point within `miles`. Near a pole or the date line it takes in all longitudes. */
export function boxAround({ lat, long }: Point, miles: number): Box {
  const angle = miles / EARTH_RADIUS_MILES;
  const height = angle / RADIANS;
  const width = Math.asin(Math.sin(angle) / Math.cos(lat * RADIANS)) / RADIANS;
  const wraps = Math.abs(lat) + height >= 90 || Math.abs(long) + width > 180;
  return {
    south: lat - height,
    north: lat + height,
    west: wraps ? -180 : long - width,
    east: wraps ? 180 : long + width,
  };
}
