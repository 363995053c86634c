import { expect, test } from 'vitest';
import { raiseStoreRevision, readStoreRevisions } from '../../../src/server/modules/catalog/revisions.ts';
import { seedCatalog, testStore } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';

const { services } = await openShop();
const { db } = services;
await seedCatalog(services, { stores: [testStore(), testStore({ id: 'second' })] });

test('reads made together each get their own row, whatever the ids hold', async () => {
  const ids = ['second', 'main', 'missing', 'main', 'main","second', '{main,second}', 'NULL', '\\', ''];
  const rows = await Promise.all(ids.map((id) => readStoreRevisions(db, id)));
  expect(rows.map((row) => row?.id ?? '-').join(' ')).toBe('second main - main - - - - -');
});

test('a read never gets the answer of one that began before a change', async () => {
  const before = await readStoreRevisions(db, 'main');
  for (let raised = 1; raised <= 20; raised++) {
    const earlier = readStoreRevisions(db, 'main');
    await raiseStoreRevision({ db }, 'main');
    expect((await readStoreRevisions(db, 'main'))?.store).toBe(before!.store + raised);
    await earlier;
  }
});
