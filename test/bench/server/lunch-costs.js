// What each part of a lunch hour costs on PostgreSQL, in the server's CPU and in the database's.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { waitUntil } from '../neighbours/shop.js';
import { startMailServer, startWebhookReceiver } from '../neighbours/stand-ins.js';
import { installRelease } from '../release.js';
import { startForecourt } from './forecourt.js';
import { applyTasks, figure } from './load.js';

/** Long enough for the job that sums the books to have its turn. */
const SETTLE_MS = 2200;
const BROWSER = 'accept-encoding: br, gzip\r\n';

const less = (whole, part) => ({ server: whole.server - part.server, database: whole.database - part.database });

function costRow(what, { server, database }) {
  return {
    measure: `CPU for ${what}, PostgreSQL`,
    result: `${figure(server)} ms, and the database ${figure(database)}`,
  };
}

/** `plain` and `members` are warm, and `members` has orders to finish. */
export async function lunchRows(workspace, { cluster, chain, plain, members, quick }) {
  /** Does the task so many times, after half as many to warm up. It counts until the work left behind is done too. */
  async function costOf(server, task, fullCount, settle = () => pause(SETTLE_MS)) {
    const count = Math.floor(fullCount / (quick ? 10 : 1));
    await applyTasks(server, task, count / 2).then(settle);
    const before = { server: server.cpuMs(), database: cluster.cpuMs() };
    await applyTasks(server, task, count).then(settle);
    const spent = less({ server: server.cpuMs(), database: cluster.cpuMs() }, before);
    return { server: spent.server / count, database: spent.database / count };
  }
  const costOfRead = (server, task, count) => costOf(server, task, count, () => undefined);

  async function costWithMessages(name, starts, bin) {
    const receivers = await Promise.all(starts.map((start) => start()));
    for (const { close } of receivers) workspace.onEnd(close);
    const env = Object.assign({}, ...receivers.map((receiver) => receiver.env));
    const databaseUrl = await cluster.newDatabase();
    const shop = await startForecourt(workspace, { ...chain, name, bin, env, databaseUrl });
    let orders = 0;
    const order = (connection) => shop.placeOrder(connection).then(() => orders++);
    const allTaken = () => receivers.every(({ inbox }) => inbox.takenAt.size === orders);
    const settle = async () => {
      const [hasArrived] = await Promise.all([waitUntil(allTaken), pause(SETTLE_MS)]);
      assert.ok(hasArrived, 'A message did not arrive.');
    };
    await applyTasks(shop, order, quick ? 50 : 500);
    return costOf(shop, order, 600, settle).finally(shop.stop);
  }

  async function readPage(connection, path) {
    const { head } = await connection.get(path, BROWSER);
    assert.match(head, /content-type: text\/html/);
  }
  let pages = 0;
  const keptPage = (connection) => readPage(connection, `/store/${members.storeOf(pages++ % 10)}`);
  // No two of these are the same store's, so none comes from the cache.
  const newPage = (connection) => readPage(connection, `/store/${members.storeOf(pages++)}`);

  // Each has a new process, so that all are equally warm and differ only by their messages.
  const withNone = await costWithMessages('No messages', []);
  const withMail = await costWithMessages('Mail', [startMailServer]);
  const both = [startMailServer, startWebhookReceiver];
  const withBoth = await costWithMessages('Messages', both);
  const released = await costWithMessages('Released messages', both, installRelease());
  return [
    costRow("a guest's order", await costOf(plain, plain.placeOrder, 600)),
    costRow("a member's card order", await costOf(members, members.placeOrder, 300)),
    costRow('its three kitchen steps, with points and books', await costOf(members, await members.openKitchen(), 400)),
    costRow('a menu read', await costOfRead(plain, plain.readMenu, 10_000)),
    costRow("a store's page, rendered", await costOfRead(members, newPage, Math.floor(chain.stores / 1.5))),
    costRow("a store's page, from the cache", await costOfRead(members, keptPage, 2000)),
    costRow('a receipt mail', less(withMail, withNone)),
    costRow('a webhook', less(withBoth, withMail)),
    {
      measure: 'Server CPU an order with its receipt and webhook, against the release',
      result: `${figure(withBoth.server)} ms against ${figure(released.server)} ms`,
    },
  ];
}
