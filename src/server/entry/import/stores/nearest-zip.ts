import { milesBetween, type Point } from '../../../../domain/stores/geo.ts';
import type { Gazetteer } from '../../../modules/locations/gazetteer.ts';
import type { Place } from '../../../modules/locations/town-list.ts';

type ZipCentre = Place & { zip: string };

/** Half a degree a side. */
const squareOf = ({ lat, long }: Point, north = 0, east = 0): string =>
  [Math.floor(lat * 2) + north, Math.floor(long * 2) + east].join();

const grids = new WeakMap<Gazetteer, Map<string, ZipCentre[]>>();

function gridOf(gazetteer: Gazetteer): Map<string, ZipCentre[]> {
  let grid = grids.get(gazetteer);
  if (grid) return grid;
  grids.set(gazetteer, (grid = new Map<string, ZipCentre[]>()));
  for (let code = 0; code < 100_000; code++) {
    const zip = String(code).padStart(5, '0');
    const place = gazetteer.zip(zip);
    if (place) grid.set(squareOf(place), [...(grid.get(squareOf(place)) ?? []), { ...place, zip }]);
  }
  return grid;
}

/** The zip whose centre is nearest, in `state` if that is known. Nothing where none is within some 25 miles. */
export function nearestZip(gazetteer: Gazetteer, point: Point, state?: string): ZipCentre | undefined {
  const grid = gridOf(gazetteer);
  let [nearest, least]: [ZipCentre | undefined, number] = [undefined, Infinity];
  const squares = [-1, 0, 1].flatMap((north) => [-1, 0, 1].map((east) => squareOf(point, north, east)));
  for (const centre of squares.flatMap((square) => grid.get(square) ?? [])) {
    const miles = state && centre.state !== state ? Infinity : milesBetween(point, centre);
    if (miles < least) [nearest, least] = [centre, miles];
  }
  return nearest;
}
