// Imports cannot show who touches a table, since every query goes through the one database.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const MODULES = 'src/server/modules';
const TABLE_USE = /\.(selectFrom|\w+Join|insertInto|updateTable|deleteFrom)\(\[?'(\w+)/g;

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => ({ name, text: readFileSync(`${folder}/${name}`, 'utf8') }));

const usesIn = (folder) =>
  sourcesIn(folder).flatMap(({ name, text }) =>
    [...text.matchAll(TABLE_USE)].map(([, verb, table]) => ({ name, table, writes: !/^select|Join$/.test(verb) })),
  );

const ownerOf = new Map(
  sourcesIn(MODULES).flatMap(({ name, text }) => {
    const tables = /interface \w+Tables \{\n([^]*?)\n\}/.exec(text)?.[1] ?? '';
    return [...tables.matchAll(/^ {2}(\w+):/gm)].map(([, table]) => [table, name.split('/')[0]]);
  }),
);

test("a module touches its own tables alone, and may read the catalog's", () => {
  const foreign = usesIn(MODULES).filter(({ name, table }) => !name.startsWith(`${ownerOf.get(table)}/`));
  expect(foreign.length).toBeGreaterThan(0);
  expect(foreign.filter(({ table, writes }) => writes || ownerOf.get(table) !== 'catalog')).toEqual([]);
});

test.each(['entry', 'workflows', 'adapters', 'infra'])("%s writes to no module's table", (layer) => {
  expect(
    usesIn(`src/server/${layer}`).filter(
      ({ name, table, writes }) => writes && ownerOf.has(table) && !name.includes('migrations/'),
    ),
  ).toEqual([]);
});
