import * as v from 'valibot';

export interface StoredRecord<Value> {
  /** Nothing where the record is missing, corrupt or of another version. */
  read(): Value | undefined;
  write(value: Value): void;
  remove(): void;
  /** Hears of every change, from this tab or another. Returns the way to stop. */
  watch(listener: (value: Value | undefined, from: 'this tab' | 'another tab') => void): () => void;
}

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'forecourt:';

// What a blocked or full store would not take lives here until the page closes; null is a removal.
const unsaved = new Map<string, string | null>();
const watchers = new Map<string, Set<() => void>>();

function readText(area: Area, key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

function writeText(area: Area, key: string, text: string | null) {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const tell of [...(watchers.get(key) ?? [])]) tell();
}

export function storedRecord<Schema extends v.GenericSchema>(
  name: string,
  version: number,
  schema: Schema,
  area: Area = 'localStorage',
): StoredRecord<v.InferOutput<Schema>> {
  const key = PREFIX + name;

  function read() {
    try {
      const stored = JSON.parse(readText(area, key) ?? '{}') as { version?: unknown; value?: unknown };
      return stored.version === version ? v.parse(schema, stored.value) : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    read,
    write: (value) => writeText(area, key, JSON.stringify({ version, value })),
    remove: () => writeText(area, key, null),
    watch(listener) {
      const onWrite = () => listener(read(), 'this tab');
      const onStorage = (event: StorageEvent) => {
        if (event.key === key || event.key === null) listener(read(), 'another tab');
      };
      watchers.set(key, (watchers.get(key) ?? new Set()).add(onWrite));
      window.addEventListener('storage', onStorage);
      return () => {
        watchers.get(key)?.delete(onWrite);
        window.removeEventListener('storage', onStorage);
      };
    },
  };
}

/** Removes a family of records, such as the one kept for each store. */
export function removeRecords(namePrefix: string): void {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(window.localStorage));
  } catch {
    // A blocked store holds nothing.
  }
  for (const key of keys) if (key.startsWith(PREFIX + namePrefix)) writeText('localStorage', key, null);
}
