import { isObject } from '../values/reader.ts';

/** A GeoJSON feature as a plain record; anything else as it is. */
export function unwrapFeature(record: Record<string, unknown>): object {
  if (record.type !== 'Feature') return record;
  const { type: _type, bbox: _bbox, geometry, properties, ...members } = record;
  const position = isObject(geometry) && geometry.type === 'Point' ? geometry.coordinates : undefined;
  // GeoJSON puts the longitude first.
  const [long, lat] = Array.isArray(position) ? (position as unknown[]) : [];
  return { ...members, ...(isObject(properties) && properties), ...(lat !== undefined && { lat, long }) };
}

/** The features of a collection. Its own `name` and `features` would pass for a store's fields. */
export function featuresOf(json: unknown): unknown {
  if (!isObject(json)) return json;
  return json.type === 'FeatureCollection' ? json.features : json.type === 'Feature' ? [json] : json;
}
