// Neighbours who hold the database's locks.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { startPostgres } from '../../support/postgres.js';
import { storesOf } from '../server/chain.js';
import { atRate, figure, secondsSince } from '../server/load.js';
import { newAddress, replyTo, waitUntil } from './shop.js';

/** A second process is stopped while it holds a store's slot, and that store's diners go on ordering from the first. */
export async function stoppedProcess({ open, workspace }) {
  const postgres = await startPostgres({ durable: true });
  workspace.onEnd(postgres.stop);
  const shop = await open({ databaseUrl: postgres.url });
  const second = await shop.serve('second');
  const database = new pg.Client({ connectionString: postgres.url });
  await database.connect();
  workspace.onEnd(() => database.end());

  const [store] = shop.spareStores;
  const order = (server) =>
    shop.visit(
      async (connection) => replyTo((await shop.fillCart(connection, { store })).submit()),
      newAddress(),
      server,
    );
  const someoneWaits = async () => (await database.query('select 1 from pg_locks where not granted')).rowCount > 0;

  /** Its order waits for the slot, and gets it only once the process has been stopped. */
  async function stopInMidOrder() {
    await order(second);
    await database.query('begin');
    await database.query('select 1 from slot_bookings where store_id = $1 for update', [store]);
    // Its diner hears nothing until the process goes on.
    order(second).catch(() => undefined);
    assert.ok(await waitUntil(someoneWaits), 'The order did not wait for the slot.');
    second.signal('SIGSTOP');
    workspace.onEnd(() => second.signal('SIGCONT'));
    await database.query('commit');
  }

  async function disturb() {
    await stopInMidOrder();
    const start = performance.now();
    const replies = await atRate(
      10,
      (number) => number < 25,
      () => order(shop),
    );
    const placed = replies.filter(({ token }) => token).length;
    return {
      result: `${placed} of ${replies.length} orders at its store placed, in ${secondsSince(start)} s`,
      target: 'all',
      met: placed === replies.length,
    };
  }
  return { shop, disturb };
}

export async function bigImport({ open, quick }) {
  const shop = await open();
  const stores = storesOf(quick ? 10_000 : 100_000).map((store) => ({ ...store, id: `new-${store.id}` }));
  const args = shop.importOf('stores', stores);
  const [count, last] = [stores.length, stores.at(-1)];
  const get = (path) => shop.visit((connection) => connection.get(path));
  const search = () => get(`/wp-json/forecourt/v1/locations?address=${last.zip}`);
  await search();

  async function disturb() {
    const start = performance.now();
    await shop.command(args);
    await get(`/api/v1/restaurants/${last.id}`);
    // The first search after an import rebuilds the index.
    await search();
    return { result: `${figure(count)} stores imported in ${secondsSince(start)} s` };
  }
  return { shop, disturb };
}

export async function writeLock({ open, quick }) {
  const shop = await open();

  async function disturb() {
    const holder = new Sqlite(shop.databaseFile).exec('begin immediate');
    const start = performance.now();
    await pause(quick ? 3000 : 20_000);
    holder.close();
    return { result: `held the write lock for ${secondsSince(start)} s` };
  }
  return { shop, disturb, holdsAllWrites: true };
}
