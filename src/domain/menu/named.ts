interface Named {
  name: string;
}

const indexes = new WeakMap<Named[], Map<string, Named[]>>();

/** The entries with a name, in order. A list is indexed at its first search, so it must not change afterwards. */
export function named<Entry extends Named>(list: Entry[], name: string): Entry[] {
  let index = indexes.get(list);
  if (!index) {
    indexes.set(list, (index = new Map()));
    for (const entry of list) {
      if (!index.has(entry.name)) index.set(entry.name, []);
      index.get(entry.name)?.push(entry);
    }
  }
  return (index.get(name) ?? []) as Entry[];
}
