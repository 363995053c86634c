import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { prepared, preparedWrite } from '../../../src/server/infra/db/prepared.ts';
import { openShop } from '../../support/shop.ts';

const shop = await openShop();
const { db } = shop.services;
const row = (key) => ({ key, count: 1, resets_at: 1 });
const keys = async (prefix, from = db) =>
  (await from.selectFrom('rate_limits').select('key').where('key', 'like', `${prefix}%`).orderBy('key').execute()).map(
    ({ key }) => key,
  );

test('a transaction that fails takes back its own writes and none made beside it', async () => {
  const outcomes = await Promise.allSettled([
    db.insertInto('rate_limits').values(row('a1')).execute(),
    db.transaction().execute(async (trx) => {
      await trx.insertInto('rate_limits').values(row('a2')).execute();
      throw new Error('changed my mind');
    }),
    db.transaction().execute((trx) => trx.insertInto('rate_limits').values(row('a3')).execute()),
    db
      .insertInto('rate_limits')
      .values([row('a4'), row('a4')])
      .execute(),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'rejected']);
  expect(await keys('a')).toEqual(['a1', 'a3']);
});

test('a transaction is whole whether it opens with a read, a write that needs no answer, or a failure', async () => {
  const insert = preparedWrite((on, values: any) => on.insertInto('rate_limits').values({ ...values }));
  const openings = [
    (trx) => keys('o', trx),
    (trx) => insert(trx, row('o1')),
    (trx) => sql`select * from no_such_table`.execute(trx),
  ];
  for (const open of openings) {
    const failing = db.transaction().execute(async (trx) => {
      await open(trx);
      await trx.insertInto('rate_limits').values(row('o2')).execute();
      throw new Error('changed my mind');
    });
    await expect(failing).rejects.toThrow(/changed my mind|no_such_table/);
  }
  expect(await keys('o')).toEqual([]);
});

test('a write is visible to another connection by the time it is answered', async () => {
  const other = await openShop({ data: shop.data });
  await db.insertInto('rate_limits').values(row('b1')).execute();
  expect(await keys('b', other.services.db)).toEqual(['b1']);
});

test('a read never sees a write that is taken back', async () => {
  let read;
  const failing = db.transaction().execute(async (trx) => {
    await trx.insertInto('rate_limits').values(row('c1')).execute();
    read = keys('c');
    await new Promise(setImmediate);
    throw new Error('changed my mind');
  });
  await expect(failing).rejects.toThrow('changed my mind');
  expect(await read).toEqual([]);
});

test('a prepared statement takes fresh values on each call, and leaves out columns that are undefined', async () => {
  await db
    .insertInto('rate_limits')
    .values([row('d1'), row('d2')])
    .execute();
  const change = prepared((on, { key, ...columns }: any) =>
    on.updateTable('rate_limits').set(columns).where('key', '=', key).returningAll(),
  );
  expect((await change(db, { key: 'd1', count: 2, resets_at: undefined })).rows).toEqual([{ ...row('d1'), count: 2 }]);
  expect((await change(db, { key: 'd2', count: 3 })).rows).toEqual([{ ...row('d2'), count: 3 }]);
  expect((await change(db, { key: 'd2', count: 0, resets_at: 5 })).rows).toEqual([
    { key: 'd2', count: 0, resets_at: 5 },
  ]);
});

test('a database from a newer release is refused and left as it was', async () => {
  const newer = await openShop();
  await sql`insert into migrations (name) values ('9999-future')`.execute(newer.services.db);
  const applied = () => sql`select name from migrations order by name`.execute(newer.services.db);
  const before = await applied();
  await expect(openShop({ data: newer.data })).rejects.toThrow(/newer release.*9999-future/);
  expect(await applied()).toEqual(before);
});

test('a database is not upgraded beneath a process that still uses it', async () => {
  const earlier = await openShop();
  await sql`drop table font_files`.execute(earlier.services.db);
  await sql`delete from migrations where name = '0029-fonts'`.execute(earlier.services.db);
  await expect(openShop({ data: earlier.data })).rejects.toThrow('Stop every process of the earlier release');
  expect((await earlier.get('/healthz')).status).toBe(200);

  await earlier.close();
  const upgraded = await Promise.all([openShop({ data: earlier.data }), openShop({ data: earlier.data })]);
  expect(upgraded.flatMap(({ logs }) => logs.flatMap(({ migration }) => migration ?? []))).toEqual(['0029-fonts']);
});

test('the health check answers, and a malformed body is refused with its cause', async () => {
  expect((await shop.get('/healthz')).status).toBe(200);
  expect(await shop.post('/orders', { restaurant_id: true })).toMatchObject({
    status: 400,
    body: { error: 'invalid_request', display_message: 'The request is not valid: restaurant_id must be string.' },
  });
});

const addRow = preparedWrite((on, given: any) => on.insertInto('rate_limits').values(given));

test('a write that needs no answer is seen by the rest of its transaction, and is stored with it', async () => {
  const seen = await db.transaction().execute(async (trx) => {
    await addRow(trx, row('w1'));
    const before = await keys('w', trx);
    await addRow(trx, row('w2'));
    return before;
  });
  await addRow(db, row('w3'));
  expect(seen).toEqual(['w1']);
  expect(await keys('w')).toEqual(['w1', 'w2', 'w3']);
});

test.each([
  ['a read', (trx) => keys('x', trx)],
  ['the commit', () => undefined],
])('a write that needs no answer and fails before %s undoes its transaction, with its own error', async (_, next) => {
  const failing = db.transaction().execute(async (trx) => {
    for (const key of ['x1', 'x1', 'x2']) await addRow(trx, row(key));
    await next(trx);
  });
  await expect(failing).rejects.toThrow(/unique constraint/i);
  expect(await keys('x')).toEqual([]);
});

test('a write that needs no answer and cannot be encoded undoes its transaction', async () => {
  const failing = db.transaction().execute(async (trx) => {
    await addRow(trx, row('z1'));
    await addRow(trx, row({ big: 1n }));
  });
  await expect(failing).rejects.toThrow();
  expect(await keys('z')).toEqual([]);
});

test('a write that needs no answer goes with a transaction that is taken back, and never reaches the next', async () => {
  const failing = db.transaction().execute(async (trx) => {
    await addRow(trx, row('y1'));
    throw new Error('changed my mind');
  });
  await expect(failing).rejects.toThrow('changed my mind');
  await db.transaction().execute((trx) => addRow(trx, row('y2')));
  expect(await keys('y')).toEqual(['y2']);
});
