import { CRS, GridLayer, latLng, type Coords, type Map as LeafletMap } from 'leaflet';
import { feature } from 'topojson-client';
import type { Box } from '../domain/stores/geo.ts';

type Topology = Parameters<typeof feature>[0];

/** A border, as x and y in turn on the 256-pixel map of the whole world. */
interface Ring {
  points: Float64Array;
  box: Box;
}

const TILE_PIXELS = 256;
const COUNTIES_FROM_ZOOM = 6;

function projectRing(positions: number[][]): Ring {
  const points = new Float64Array(positions.length * 2);
  const box = { west: Infinity, east: -Infinity, north: Infinity, south: -Infinity };
  positions.forEach(([long = 0, lat = 0], index) => {
    const { x, y } = CRS.EPSG3857.latLngToPoint(latLng(lat, long), 0);
    points[index * 2] = x;
    points[index * 2 + 1] = y;
    box.west = Math.min(box.west, x);
    box.east = Math.max(box.east, x);
    box.north = Math.min(box.north, y);
    box.south = Math.max(box.south, y);
  });
  // An island that lies across the date line would be drawn around the world.
  return { points: box.east - box.west > TILE_PIXELS / 2 ? new Float64Array() : points, box };
}

function ringsOf(topology: Topology, name: string): Ring[] {
  const object = topology.objects[name];
  if (object?.type !== 'GeometryCollection') return [];
  return feature(topology, object).features.flatMap(({ geometry }) => {
    if (geometry.type === 'Polygon') return geometry.coordinates.map(projectRing);
    return geometry.type === 'MultiPolygon' ? geometry.coordinates.flat().map(projectRing) : [];
  });
}

function pathOf(rings: Ring[], { x, y, z }: Coords): Path2D {
  const scale = 2 ** z;
  const left = x * TILE_PIXELS;
  const top = y * TILE_PIXELS;
  const path = new Path2D();
  for (const { points, box } of rings) {
    if (box.east * scale < left || box.west * scale > left + TILE_PIXELS) continue;
    if (box.south * scale < top || box.north * scale > top + TILE_PIXELS) continue;
    for (let at = 0; at < points.length; at += 2) {
      path[at === 0 ? 'moveTo' : 'lineTo']((points[at] ?? 0) * scale - left, (points[at + 1] ?? 0) * scale - top);
    }
  }
  return path;
}

/** Draws the borders tile by tile, so that only those in view cost anything. */
class OutlineTiles extends GridLayer {
  private readonly states: Ring[];
  private readonly counties: Ring[];

  constructor(topology: Topology) {
    super({ zIndex: 1, attribution: 'Borders: US Census Bureau. Towns: GeoNames' });
    this.states = ringsOf(topology, 'states');
    this.counties = ringsOf(topology, 'counties');
  }

  protected override createTile(coords: Coords): HTMLElement {
    const tile = document.createElement('canvas');
    const density = Math.min(2, devicePixelRatio);
    tile.width = tile.height = TILE_PIXELS * density;
    const pen = tile.getContext('2d');
    if (!pen) return tile;
    pen.scale(density, density);
    pen.lineJoin = 'round';

    const states = pathOf(this.states, coords);
    pen.fillStyle = '#f6f2e9';
    pen.fill(states);
    pen.strokeStyle = '#e0d8c8';
    if (coords.z >= COUNTIES_FROM_ZOOM) pen.stroke(pathOf(this.counties, coords));
    pen.strokeStyle = '#aab4b4';
    pen.stroke(states);
    return tile;
  }
}

let loading: Promise<Topology> | undefined;

async function loadOutline(url: string): Promise<OutlineTiles> {
  loading ??= fetch(url).then((response) => response.json() as Promise<Topology>);
  loading.catch(() => (loading = undefined));
  return new OutlineTiles(await loading);
}

/** Draws the borders on the map once they have loaded. Answers with the way to take them off. */
export function showOutline(map: LeafletMap, url: string): () => void {
  let tiles: OutlineTiles | undefined;
  let isWanted = true;
  loadOutline(url).then(
    (loaded) => (tiles = isWanted ? loaded.addTo(map) : undefined),
    (error: unknown) => console.warn('The outline map could not load.', error),
  );
  return () => {
    isWanted = false;
    tiles?.remove();
  };
}
