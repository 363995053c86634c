import { tooMany } from '../../../../domain/limits.ts';
import { quoted } from '../../../../domain/quoting.ts';

export { firstRepeat } from '../../../../domain/first-repeat.ts';
export { quoted };

export type Warn = (topic: string, message?: string) => void;

/** Reads a JSON value or a cell's text, or throws `BadValue`. */
export type Reader<T> = (value: unknown, warn: Warn) => T;

export type Readers = Record<string, Reader<unknown>>;
export type Read<R extends Readers> = { [Key in keyof R]?: ReturnType<R[Key]> };

export class BadValue extends Error {
  override readonly name = 'BadValue';
}

export function refuse(value: unknown, why: string): never {
  throw new BadValue(`${quoted(value)} ${why}.`);
}

/** For a rule that answers with a sentence where it is broken. */
export function refuseIf(fault: string | undefined): void {
  if (fault) throw new BadValue(fault);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const PLACEHOLDER = /^\s*(n\/a|#n\/a|null|nan|\\n|[-–—]+)?\s*$/i;

export function isBlank(value: unknown): boolean {
  // A person's name, unlike a program's NaN or nan.
  if (value === 'Nan') return false;
  return value == null || (typeof value === 'string' && (value.trim() === '' || PLACEHOLDER.test(value.trim())));
}

/** Letters and digits alone, so that `Zip Code`, `zip_code` and `ZIPCode` are one name. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function withoutUndefined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

function within<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadValue ? new BadValue(`${part}: ${error.message}`) : error;
  }
}

/** For a value that can be derived or done without: a bad one is left out, with a warning under `topic`. */
export function optional<T>(read: Reader<T>, topic: string): Reader<T | undefined> {
  return (value, warn) => {
    try {
      return read(value, warn);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      warn(topic, error.message);
      return undefined;
    }
  };
}

/** A cell may hold JSON where a list or an object is wanted. */
export function fromJsonCell(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*(\[\s*[[\]{"\d]|\{)/.test(value)) return value;
  if (/([[{]\s*){20}/.test(value)) refuse(value, 'is nested too deeply');
  try {
    return JSON.parse(value);
  } catch {
    return refuse(value, 'is not valid JSON');
  }
}

/** An object with known keys, of which `required` must be there. */
export function shape<R extends Readers, Needed extends keyof R & string = never>(readers: R, ...required: Needed[]) {
  const keys = new Map(Object.keys(readers).map((key) => [plainName(key), key]));
  return (given: unknown, warn: Warn) => {
    const value = fromJsonCell(given);
    if (!isObject(value)) return refuse(value, `is not an object with ${Object.keys(readers).join(', ')}`);
    const result: Record<string, unknown> = {};
    for (const [name, part] of Object.entries(value)) {
      const key = keys.get(plainName(name));
      if (!key) warn('Unknown keys were left out', quoted(name));
      else if (part != null && part !== '') {
        const read = within(key, () => readers[key]?.(part, warn));
        // Spaces and characters that show nothing read as empty text.
        if (read !== '') result[key] = read;
      }
    }
    const missing = required.find((key) => result[key] === undefined);
    if (missing) throw new BadValue(`"${missing}" is missing.`);
    // In the readers' order, so that equal objects are equal as text.
    return withoutUndefined(Object.fromEntries(Object.keys(readers).map((key) => [key, result[key]]))) as Read<R> & {
      [Key in Needed]: ReturnType<R[Key]>;
    };
  };
}

/** As `shape`, for an object in which an unknown key may be a misspelt limit. */
export function closedShape<R extends Readers>(readers: R): Reader<Read<R>> {
  const read = shape(readers);
  const known = new Set(Object.keys(readers).map(plainName));
  return (given, warn) => {
    const value = fromJsonCell(given);
    const unknown = Object.keys(isObject(value) ? value : {}).find((key) => !known.has(plainName(key)));
    if (unknown !== undefined) refuse(unknown, `is not one of the keys ${Object.keys(readers).join(', ')}`);
    return read(value, warn);
  };
}

/** A JSON array, or text parted by `separator`; `none` is the empty list. */
export function listOf<T>(read: Reader<T>, max: number, separator = /[;,|\n]/): Reader<T[]> {
  return (given, warn) => {
    const value = fromJsonCell(given);
    if (typeof value === 'string' && /^none$/i.test(value.trim())) return [];
    const parts: unknown[] =
      typeof value === 'string' ? value.split(separator) : Array.isArray(value) ? value : [value];
    if (parts.length > max) throw new BadValue(tooMany(parts.length, max));
    return parts.flatMap((part, index) => {
      if (part == null || (typeof part === 'string' && !part.trim())) return [];
      if (!isObject(part)) return [read(part, warn)].filter((entry) => entry !== '');
      return [within(part.name ? quoted(part.name) : `entry ${index + 1}`, () => read(part, warn))];
    });
  };
}

/** A list without repeats. */
export function setOf<T>(read: Reader<T>, max: number, separator?: RegExp): Reader<T[]> {
  const readList = listOf(read, max, separator);
  return (value, warn) => [...new Set(readList(value, warn))];
}
