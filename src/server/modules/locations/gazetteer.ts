import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../infra/package-files.ts';
import readerSource from './read-gazetteer.cjs?raw';
import { lowerBound, TownList, townsOf, type Place, type Town } from './town-list.ts';

/** The centres of the United States' zips and towns. */
export interface Gazetteer {
  zip(zip: string): Place | undefined;
  /** Without a state, the largest town of that name. */
  town(city: string, state?: string): Place | undefined;
  towns: TownList;
}

type Rows = Record<'towns' | 'zips', string>;

/** The last column is a town's population, or a zip. */
function parseRows(text: string): Town[] {
  return text.split('\n').map((line) => {
    const [city = '', state = '', lat, long, figure] = line.split('\t');
    return { city, state, lat: Number(lat), long: Number(long), weight: Number(figure) };
  });
}

function zipFinder(zips: Town[]): Gazetteer['zip'] {
  zips.sort((a, b) => a.weight - b.weight);
  const codes = Int32Array.from(zips, ({ weight }) => weight);
  const points = Float64Array.from(zips.flatMap(({ lat, long }) => [lat, long]));
  const labels = zips.map(({ city, state }) => [city, state].join('\t'));
  return (zip) => {
    const code = /^\d{5}(?:-?\d{4})?$/.test(zip) ? Number(zip.slice(0, 5)) : NaN;
    const at = lowerBound(codes.length, (position) => (codes[position] ?? 0) < code);
    if (codes[at] !== code) return undefined;
    const [city = '', state = ''] = labels[at]?.split('\t') ?? [];
    return { city, state, lat: points[at * 2] ?? 0, long: points[at * 2 + 1] ?? 0 };
  };
}

/** Neither source has every town, so the post office's names fill the gaps in the census's. */
function listTowns(counted: Town[], zips: Town[]): TownList {
  const known = new TownList(counted);
  return new TownList([
    ...counted,
    ...townsOf(zips).filter(({ city, state }) => known.named(city, state).length === 0),
  ]);
}

/** The build extracts the rows once. Source that runs without a build extracts them itself. */
async function readRows(): Promise<Rows> {
  const built = await readFile(packageFile('dist/server', 'gazetteer.json'), 'utf8').catch(() => undefined);
  if (built) return JSON.parse(built) as Rows;
  const worker = new Worker(readerSource, { eval: true, execArgv: [], workerData: { resolveFrom: import.meta.url } });
  return (await once(worker, 'message'))[0] as Rows;
}

async function readGazetteer(): Promise<Gazetteer> {
  const text = await readRows();
  const zips = parseRows(text.zips);
  return assemble(listTowns(parseRows(text.towns), zips), zipFinder(zips));
}

function assemble(towns: TownList, zip: Gazetteer['zip']): Gazetteer {
  return { towns, zip, town: (city, state) => towns.named(city, state)[0] };
}

let loading: Promise<Gazetteer> | undefined;

/** Loaded on first use, once for the process. */
export function loadGazetteer(): Promise<Gazetteer> {
  loading ??= readGazetteer();
  loading.catch(() => (loading = undefined));
  return loading;
}
