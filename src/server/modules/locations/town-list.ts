import type { Box, Point } from '../../../domain/stores/geo.ts';
import { foldName } from './place-names.ts';

export interface Place extends Point {
  city: string;
  state: string;
}

export interface Town extends Place {
  /** How likely it is to be the one meant: its population, or its number of stores. */
  weight: number;
}

/** The first position in a sorted list at which `isBefore` no longer holds. */
export function lowerBound(length: number, isBefore: (position: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Towns by folded name, held in columns: tens of thousands of objects would take several times the memory. */
export class TownList {
  private readonly keys: string[];
  private readonly labels: string[];
  private readonly figures: Float64Array;

  constructor(towns: Town[]) {
    const sorted = towns
      .map((town) => ({ town, key: foldName(town.city) }))
      .sort((a, b) => (a.key === b.key ? b.town.weight - a.town.weight : a.key < b.key ? -1 : 1));
    this.keys = sorted.map(({ key }) => key);
    this.labels = sorted.map(({ town }) => [town.city, town.state].join('\t'));
    this.figures = Float64Array.from(sorted.flatMap(({ town }) => [town.lat, town.long, town.weight]));
  }

  /** The towns of that name, weightiest first. */
  named(city: string, state?: string): Town[] {
    const key = foldName(city);
    return this.from(key, (candidate) => candidate === key).filter((town) => !state || town.state === state);
  }

  startingWith(foldedPrefix: string): Town[] {
    return this.from(foldedPrefix, (candidate) => candidate.startsWith(foldedPrefix));
  }

  weightiestIn({ west, south, east, north }: Box, count: number): Town[] {
    const figure = (at: number, column: number) => this.figures[at * 3 + column] ?? 0;
    const inside: number[] = [];
    for (let at = 0; at < this.keys.length; at++) {
      const lat = figure(at, 0);
      const long = figure(at, 1);
      if (south <= lat && lat <= north && west <= long && long <= east) inside.push(at);
    }
    const least =
      Float64Array.from(inside, (at) => figure(at, 2))
        .sort()
        .at(-count) ?? 0;
    const leading = inside.filter((at) => figure(at, 2) >= least).map((at) => this.townAt(at));
    return leading.sort((a, b) => b.weight - a.weight).slice(0, count);
  }

  private from(first: string, matches: (key: string) => boolean): Town[] {
    const { keys } = this;
    const towns: Town[] = [];
    for (let at = lowerBound(keys.length, (position) => (keys[position] ?? '') < first); at < keys.length; at++) {
      if (!matches(keys[at] ?? '')) break;
      towns.push(this.townAt(at));
    }
    return towns;
  }

  private townAt(at: number): Town {
    const [city = '', state = ''] = this.labels[at]?.split('\t') ?? [];
    const [lat = 0, long = 0, weight = 0] = this.figures.subarray(at * 3, at * 3 + 3);
    return { city, state, lat, long, weight };
  }
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** A town for each name and state among the places, at their median, which one misplaced point does not move. */
export function townsOf(places: Iterable<Place>): Town[] {
  const groups = new Map<string, Place[]>();
  for (const place of places) {
    const key = `${place.city.toLowerCase()}\t${place.state}`;
    const group = groups.get(key);
    if (group) group.push(place);
    else if (place.city) groups.set(key, [place]);
  }
  return [...groups.values()].map((group) => ({
    city: group[0]?.city ?? '',
    state: group[0]?.state ?? '',
    lat: median(group.map(({ lat }) => lat)),
    long: median(group.map(({ long }) => long)),
    weight: group.length,
  }));
}
