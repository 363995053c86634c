import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { sqliteFile } from '../../src/server/infra/db/database.ts';
import { payByCard } from '../support/cards.ts';
import { fillCart } from '../support/carts.ts';
import { joinMember, placeAsMember } from '../support/members.ts';
import { findPostgres, startPostgres } from '../support/postgres.js';
import { runCommand, spawnShop } from '../support/server-process.ts';
import { createShopData } from '../support/shop-data.ts';
import { openShop } from '../support/shop.ts';
import { expectAllPlaced, orderOnce, startTraffic, stockedData } from './traffic.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

test('two servers can start at once on an empty database', async () => {
  const data = await createShopData(postgres.url);
  const shops = await Promise.all([openShop({ data }), openShop({ data })]);
  for (const shop of shops) expect((await shop.get('/healthz')).status).toBe(200);
  await Promise.all(shops.map((shop) => shop.close()));
  await data.remove();
});

test('a lost database answers 503, and the server recovers with every acknowledged order', async () => {
  const data = await stockedData(postgres.url);
  const shop = await spawnShop({ data });
  onTestFinished(() => shop.close().then(data.remove));
  const traffic = startTraffic(shop);
  await traffic.more(20);

  await postgres.crash();
  const replies = [await shop.get('/healthz'), await shop.post('/orders', { restaurant_id: 'main' })];
  expect(replies.map(({ status, body }) => [status, body.error])).toEqual([
    [503, 'unavailable'],
    [503, 'unavailable'],
  ]);

  await postgres.resume();
  await traffic.more(20);
  await traffic.stop();
  await vi.waitFor(() => expectAllPlaced(shop, traffic.acknowledged));
  expect(shop.output()).not.toContain('"status":500');
});

test('a SQLite shop moves to PostgreSQL whole, once its server has stopped', async () => {
  const [source, target] = [await stockedData(), await createShopData(postgres.url)];
  const old = await openShop({ data: source, sandbox: true });
  const member = await joinMember(old);
  const placed = [await placeAsMember(old, member), (await payByCard(old, await fillCart(old))).body];
  const cart = await fillCart(old);
  const move = () => runCommand(['move-to-postgres'], source, { env: target.env });

  expect(await move()).toMatchObject({ status: 1, stderr: expect.stringContaining('Stop the server') });
  await old.close();
  expect(await move()).toMatchObject({ status: 0, stdout: expect.stringContaining('orders: 3') });
  expect(await move()).toMatchObject({ status: 1, stderr: expect.stringContaining('not empty') });

  const moved = await openShop({ data: target });
  onTestFinished(() => moved.close().then(source.remove).then(target.remove));
  const sqlite = new Sqlite(sqliteFile(source.dataDir));
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  for (const table of sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all() as string[]) {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(moved.services.db);
    expect(sorted(rows), table).toEqual(sorted(sqlite.prepare(`select * from ${table}`).all()));
  }
  sqlite.close();
  await expectAllPlaced(moved, placed);
  expect((await moved.get('/account', member)).body.email).toBe(member.email);
  expect((await moved.get(`/orders/${cart.id}`)).body.items).toEqual(cart.items);
  expect((await orderOnce(moved)).status).toBe(200);
});

test('a scheduled backup restores to a server that has its orders, and one of the wrong database prunes nothing', async () => {
  const [source, target] = [await stockedData(postgres.url), await createShopData(postgres.url)];
  const env = { PATH: findPostgres() + delimiter + process.env.PATH };
  const folder = join(source.dataDir, 'backups');
  const backUp = (data) => runCommand(['backup', '--into', folder, '--keep', '1'], data, { env });
  const live = await openShop({ data: source });
  const placed = (await orderOnce(live)).body;
  expect(await backUp(source)).toMatchObject({ status: 0 });
  await live.close();
  const [copy] = readdirSync(folder);

  expect(await backUp(target)).toMatchObject({ status: 1, stderr: expect.stringContaining('no Forecourt shop') });
  expect(readdirSync(folder)).toEqual([copy]);

  const restore = (data) => runCommand(['restore', join(folder, copy)], data, { env });
  expect(await restore(source)).toMatchObject({ status: 1, stderr: expect.stringContaining('new, empty one') });
  expect(await restore(target)).toMatchObject({ status: 0 });
  const restored = await openShop({ data: target });
  onTestFinished(() => restored.close().then(source.remove).then(target.remove));
  await expectAllPlaced(restored, [placed]);
  expect((await orderOnce(restored)).status).toBe(200);
});
