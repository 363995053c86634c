import * as v from 'valibot';
import type { Point } from '../domain/stores/geo.ts';
import { parsePoint } from '../domain/stores/parse-point.ts';
import { NEAREST_STORE_LIFETIME_MS } from '../domain/stores/known-store.ts';
import { storedRecord } from './storage.ts';

const POSITION_SECONDS = NEAREST_STORE_LIFETIME_MS / 1000;
const REFUSAL_SECONDS = 30 * 24 * 60 * 60;

export const nearestStore = storedRecord(
  'nearest-store',
  1,
  v.object({
    id: v.string(),
    name: v.string(),
    url: v.string(),
    types: v.array(v.string()),
    key: v.string(),
    timestamp: v.number(),
  }),
);

function readCookie(name: string): string | undefined {
  try {
    const pair = document.cookie.split('; ').find((cookie) => cookie.startsWith(`${name}=`));
    return pair && decodeURIComponent(pair.slice(name.length + 1));
  } catch {
    return undefined;
  }
}

function writeCookie(name: string, value: string, seconds: number) {
  try {
    document.cookie = `${name}=${value}; path=/; max-age=${seconds}; samesite=lax`;
  } catch {
    // A sandboxed frame has no cookies, and the position is then simply not remembered.
  }
}

export function rememberedPosition(): Point | undefined {
  const [lat, long] = readCookie('latlon')?.split(',') ?? [];
  return parsePoint(lat, long);
}

export function hasDeclinedLocation(): boolean {
  return readCookie('nogeo') === '1';
}

/** May show the browser's prompt, so it only follows a click. The answer is remembered either way. */
export function askPosition(): Promise<Point> {
  return new Promise((resolve, reject) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        writeCookie('latlon', `${coords.latitude.toFixed(4)},${coords.longitude.toFixed(4)}`, POSITION_SECONDS);
        writeCookie('nogeo', '', 0);
        resolve(rememberedPosition() ?? { lat: coords.latitude, long: coords.longitude });
      },
      (error) => {
        if (error.code === error.PERMISSION_DENIED) {
          writeCookie('nogeo', '1', REFUSAL_SECONDS);
          writeCookie('latlon', '', 0);
        }
        reject(new Error(error.message));
      },
      { timeout: 15_000, maximumAge: 60_000 },
    );
  });
}

export async function readGrantedPosition(): Promise<Point> {
  const { state } = await navigator.permissions.query({ name: 'geolocation' });
  if (state !== 'granted') throw new Error('The diner has not allowed geolocation.');
  return askPosition();
}
