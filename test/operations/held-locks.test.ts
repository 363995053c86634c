import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream/promises';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { withShopData } from '../../src/server/entry/cli/with-shop-data.ts';
import { sqliteFile } from '../../src/server/infra/db/database.ts';
import { allowLongWork } from '../../src/server/infra/db/time-outs.ts';
import { fillCart, submitCart } from '../support/carts.ts';
import { seedCatalog, testItem, testStore } from '../support/catalog.ts';
import { startPostgres } from '../support/postgres.js';
import { runCommand, spawnShop } from '../support/server-process.ts';
import { createShopData } from '../support/shop-data.ts';
import { openShop } from '../support/shop.ts';
import { hireStaff } from '../support/staff.ts';
import { expectAllPlaced, orderOnce, stockedData } from './traffic.ts';

const PATIENCE = { timeout: 40_000, interval: 10 };

describe("while another process holds SQLite's write lock", async () => {
  const data = await stockedData();
  const shop = await openShop({ data });
  afterAll(() => shop.close().then(data.remove));

  function holdLock() {
    const holder = new Sqlite(sqliteFile(data.dataDir)).exec('begin immediate');
    onTestFinished(() => void holder.close());
    return () => holder.exec('commit');
  }
  const write = (key) => shop.services.db.insertInto('rate_limits').values({ key, count: 1, resets_at: 1 }).execute();

  test('reads go on, and writes wait and are then made', async () => {
    const [placed, cart] = [(await orderOnce(shop)).body, await fillCart(shop)];
    const release = holdLock();
    const writes = [submitCart(shop, cart), ...Array.from({ length: 450 }, (_, index) => write(`waiting ${index}`))];
    const answered = vi.fn();
    void Promise.race(writes).then(answered, answered);

    expect((await shop.get('/restaurants/main/menu')).status).toBe(200);
    await expectAllPlaced(shop, [placed]);
    expect(answered).not.toHaveBeenCalled();

    release();
    const [submitted]: any[] = await Promise.all(writes);
    await expectAllPlaced(shop, [submitted.body]);
  });

  test('a tablet opens its board', async () => {
    const tablet = await hireStaff(shop);
    holdLock();
    const session = await shop.get('/api/staff/v1/session', { headers: tablet.headers });
    expect([session.body.staff.email, (await tablet.get('/board')).status]).toEqual(['main@example.com', 200]);
  });

  test('a write gives up after 30 s, and one that came later waits on', async () => {
    const release = holdLock();
    const first = write('first');
    await shop.get('/restaurants/main');
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 30_000);
    onTestFinished(() => clock.mockRestore());
    const second = write('second');

    await expect(first).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
    release();
    expect(await second).toMatchObject([{ numInsertedOrUpdatedRows: 1n }]);
  });
});

/** Each of PostgreSQL's messages is a letter and a length, and a notice's letter is A. */
async function* withoutNotices(chunks) {
  let unread = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= 5 && unread.length > unread.readInt32BE(1)) {
      const message = unread.subarray(0, 1 + unread.readInt32BE(1));
      unread = unread.subarray(message.length);
      if (message.toString('latin1', 0, 1) !== 'A') yield message;
    }
  }
}

describe('on PostgreSQL', async () => {
  const postgres = await startPostgres();
  const data = await createShopData(postgres.url);
  const shop = await openShop({ data });
  const { db } = shop.services;
  const stores = ['main', 'next-door'].map((id) => testStore({ id }));
  const menu = [testItem({ id: 'sub', stock: 1000 })];
  await seedCatalog(shop.services, { stores, menu });
  await orderOnce(shop);
  afterAll(() => shop.close().then(data.remove).finally(postgres.stop));

  /** Holds the stock of the main store until the function returned is called. */
  async function lockStock() {
    const holder = new pg.Client({ connectionString: data.env.DATABASE_URL });
    await holder.connect();
    await holder.query("begin; select 1 from stock_levels where store_id = 'main' for update");
    return () => holder.end();
  }

  async function someoneWaits() {
    return (await sql`select 1 from pg_locks where not granted`.execute(db)).rows.length > 0;
  }

  test("one store's waiting orders leave the pool to the others, and are placed in the end", async () => {
    const carts = await Promise.all(Array.from({ length: 25 }, () => fillCart(shop)));
    const release = await lockStock();
    const submits = carts.map((cart) => submitCart(shop, cart));
    const answered = vi.fn();
    void Promise.race(submits).then(answered, answered);
    await vi.waitUntil(someoneWaits, PATIENCE);

    expect((await submitCart(shop, await fillCart(shop, { store: 'next-door' }))).status).toBe(200);
    expect(answered).not.toHaveBeenCalled();

    await release();
    expect((await Promise.all(submits)).map(({ status }) => status)).toEqual(carts.map(() => 200));
  });

  test('a process that is stopped in mid-order loses its locks, and its diner can try again', async () => {
    const stopped = await spawnShop({ data });
    onTestFinished(stopped.close);
    const cart = await fillCart(shop);
    const release = await lockStock();
    const submit = submitCart(stopped, cart, {}, { key: 'once' });
    await vi.waitUntil(someoneWaits, PATIENCE);
    process.kill(stopped.pid()!, 'SIGSTOP');
    await release();

    expect((await orderOnce(shop)).status).toBe(200);

    process.kill(stopped.pid()!, 'SIGCONT');
    expect(await submit).toMatchObject({ status: 503, body: { error: 'unavailable' } });
    await expectAllPlaced(shop, [(await submitCart(stopped, cart, {}, { key: 'once' })).body]);
  });

  test("a server's statements and waits are limited, and a migration's or a command's are not", async () => {
    const limitsOf = async (on) =>
      (
        await sql`select current_setting('lock_timeout') || ' ' || current_setting('statement_timeout') as limits`.execute(
          on,
        )
      ).rows;
    vi.stubEnv('DATABASE_URL', data.env.DATABASE_URL);
    onTestFinished(() => void vi.unstubAllEnvs());

    expect(await withShopData({ data: data.dataDir }, (command) => limitsOf(command.db))).toEqual([{ limits: '0 0' }]);
    expect(await db.transaction().execute((trx) => allowLongWork(trx).then(() => limitsOf(trx)))).toEqual([
      { limits: '0 0' },
    ]);
    expect(await limitsOf(db)).toEqual([{ limits: '15s 30s' }]);
  });

  test('a server that cannot hear notices says so, and does not start', async () => {
    const direct = new URL(data.env.DATABASE_URL);
    // As with a pooler in transaction mode, statements work and no notice arrives.
    const pooler = createServer({ noDelay: true }, (client) => {
      const server = connect(Number(direct.port), '127.0.0.1');
      pipeline(client, server, withoutNotices, client).catch(() => undefined);
    }).listen(0, '127.0.0.1');
    await once(pooler, 'listening');
    onTestFinished(() => void pooler.close());

    const DATABASE_URL = direct.href.replace(direct.port, String((pooler.address() as any).port));
    expect(await runCommand(['serve', '--port', '0'], data, { env: { DATABASE_URL } })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/LISTEN hears nothing.*session mode/),
    });
  });
});
