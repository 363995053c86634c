import { milesBetween, type Point } from '../../../../domain/stores/geo.ts';
import type { Gazetteer } from '../../../modules/locations/gazetteer.ts';
import type { ParsedRow } from '../parsed-rows.ts';
import { quoted } from '../values/reader.ts';
import { splitAddress, capitalsToTitleCase } from './address.ts';
import { nearestZip } from './nearest-zip.ts';
import type { StoreRow, StoreSettings } from './fields.ts';

/** Rural zips are wide, so only a greater distance is suspect. */
const SUSPECT_MILES = 30;
const WRONG_MILES = 60;

type ParsedStoreRow = ParsedRow<StoreRow>;

/** Puts street, city, state and zip each in its own field, filling in from the zip what the row leaves out. */
export function tidyAddress(entry: ParsedStoreRow, gazetteer: Gazetteer): void {
  const { values } = entry;
  if (values.address) {
    const { address, ...named } = splitAddress(
      { ...values, address: values.address },
      (zip) => gazetteer.zip(zip)?.city,
    );
    values.address = [address, values.address2]
      .flatMap((part) => part || [])
      .map(capitalsToTitleCase)
      .join(', ');
    if (named.zip && values.zip && named.zip !== values.zip) {
      entry.warn('The zip column disagrees with the address, and was kept', 'zip', `${values.zip}, not ${named.zip}`);
    }
    for (const part of ['city', 'state', 'zip'] as const) if (named[part]) values[part] ??= named[part];
  }
  if (values.city) values.city = capitalsToTitleCase(values.city);
  const town = values.zip && !(values.city && values.state) ? gazetteer.zip(values.zip) : undefined;
  if (town) {
    values.city ??= town.city;
    values.state ??= town.state;
  }
}

/** Latitude and longitude in each other's columns, or a longitude that has lost its sign. */
function repairedPoint({ lat, long }: Point, fits: (point: Point) => boolean): Point | undefined {
  return [
    { lat: long, long: lat },
    { lat, long: -long },
  ].find((point) => Math.abs(point.lat) <= 90 && fits(point));
}

/** Roughly the states and territories. */
function isInUs({ lat, long }: Point): boolean {
  const isPacific = (lat > 13 && lat < 21 && long > 144 && long < 147) || (lat > -15 && lat < -11 && long < -168);
  return isPacific || (lat > 17 && lat < 72 && (long < -64 || (long > 172 && lat > 50)));
}

const shown = ({ lat, long }: Point) => `${lat.toFixed(4)}, ${long.toFixed(4)}`;

type Position = Point & { approximate?: boolean };

/** Where a store stands: its own coordinates, unless it has none or its zip and town both speak against them. */
export function locate(store: StoreSettings, entry: ParsedStoreRow, gazetteer: Gazetteer): Position | undefined {
  const { lat, long, zip, city, state } = store;
  const ofZip = zip ? gazetteer.zip(zip) : undefined;
  const town = city && state ? gazetteer.town(city, state) : undefined;
  const zipIsElsewhere = ofZip !== undefined && state !== undefined && ofZip.state !== state;
  if (zipIsElsewhere) entry.warn('The zip is in another state', 'zip', `${zip} is in ${ofZip.state}, not ${state}`);
  const known = zipIsElsewhere ? (town ?? ofZip) : (ofZip ?? town);
  const centre = known && { lat: known.lat, long: known.long, approximate: true };

  if (!lat || !long) {
    if (!centre) {
      const why = zip ? `${quoted(zip)} is not a known zip` : 'It has no zip';
      return entry.refuse('zip', `${why}, and there are no coordinates or known town to place the store by.`);
    }
    entry.warn('Stores without coordinates were placed at the centre of their zip or town, and marked approximate');
    return centre;
  }

  const given = { lat, long, approximate: store.approximate };
  const milesOff = (point: Point) =>
    Math.min(...[ofZip, town].map((near) => (near ? milesBetween(point, near) : Infinity)));
  const fits = (point: Point) => (centre ? milesOff(point) <= SUSPECT_MILES : isInUs(point));
  if (Math.abs(lat) <= 90 && fits(given)) {
    const miles = ofZip && !zipIsElsewhere ? Math.round(milesBetween(given, ofZip)) : 0;
    if (miles > SUSPECT_MILES)
      entry.warn(
        'Coordinates and zip disagree; the coordinates were kept',
        'zip',
        `${shown(given)} is ${miles} miles from ${zip}`,
      );
    return given;
  }
  const repaired = repairedPoint(given, fits);
  if (repaired) {
    entry.warn('Coordinates that were swapped or had lost a sign were mended', 'lat', `now ${shown(repaired)}`);
    return repaired;
  }
  if (!centre) return entry.refuse('lat', `${shown(given)} is not in the United States.`);
  const gap = `${shown(given)} is ${Math.round(milesOff(given))} miles from ${[city, state, zip].filter(Boolean).join(' ')}`;
  // A zip's first three digits name its area. Among the area's other zips, it is our centre that is wrong.
  const isInZipsArea = zip && nearestZip(gazetteer, given)?.zip.startsWith(zip.slice(0, 3));
  if (Math.abs(lat) <= 90 && (isInZipsArea || milesOff(given) <= WRONG_MILES)) {
    entry.warn('Coordinates and zip disagree; the coordinates were kept', 'lat', gap);
    return given;
  }
  entry.warn(
    'Coordinates and zip disagree by far; the store was placed at its zip, and marked approximate',
    'lat',
    gap,
  );
  return centre;
}

/** The town and state that a store lacks, from where it stands. */
export function missingTown(
  { city, state }: StoreSettings,
  position: Point,
  entry: ParsedStoreRow,
  gazetteer: Gazetteer,
): StoreSettings {
  const near = city && state ? undefined : nearestZip(gazetteer, position, state);
  if (!near) return {};
  const town = { city: city || near.city, state: near.state };
  entry.warn(
    'Stores without a town or a state got those nearest to their coordinates',
    undefined,
    `${town.city} ${town.state}`,
  );
  return town;
}
