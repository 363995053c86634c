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

// What no store would take lives here until the page closes; null is a removal.
const unsaved = new Map<string, string | null>();
const watchers = new Map<string, Set<() => void>>();

/** Nothing where the store is blocked or full. */
function tryStore<Result>(area: Area, act: (store: Storage) => Result): Result | undefined {
  try {
    return act(window[area]);
  } catch {
    return undefined;
  }
}

/** Whether records are lost with the page. */
export function isStorageBlocked(): boolean {
  return tryStore('sessionStorage', (store) => store.getItem(PREFIX)) === undefined;
}

function readText(area: Area, key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  const read = (store: Storage) => store.getItem(key);
  return tryStore('sessionStorage', read) ?? tryStore(area, read) ?? null;
}

/** What a full localStorage refuses goes to sessionStorage, which has room of its own and outlives the page. */
function writeText(area: Area, key: string, text: string | null) {
  const write = (store: Storage) => {
    if (text === null) store.removeItem(key);
    else store.setItem(key, text);
    return true;
  };
  tryStore('sessionStorage', (store) => store.removeItem(key));
  if (tryStore(area, write) ?? tryStore('sessionStorage', write)) unsaved.delete(key);
  else unsaved.set(key, text);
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
  const keysIn = (area: Area) => tryStore(area, Object.keys) ?? [];
  const keys = [...unsaved.keys(), ...keysIn('localStorage'), ...keysIn('sessionStorage')];
  for (const key of keys) if (key.startsWith(PREFIX + namePrefix)) writeText('localStorage', key, null);
}
