// What each part of a lunch hour costs on PostgreSQL, in the server's CPU and in the database's.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { waitUntil } from '../neighbours/shop.js';
import { startMailServer, startWebhookReceiver } from '../neighbours/stand-ins.js';
import { installRelease } from '../release.js';
import { startForecourt } from './forecourt.js';
import { applyTasks, figure } from './load.js';
import { runSql } from './postgres-cluster.js';

/** Long enough for the job that sums the books to have its turn. */
const SETTLE_MS = 2200;
const BROWSER = 'accept-encoding: br, gzip\r\n';

/** Files each new message under a kind that no job sends. */
const HOLD_MESSAGES = `
  create function hold() returns trigger language plpgsql as $$ begin new.kind = 'held ' || new.kind; return new; end $$;
  create trigger hold before insert on outbox for each row execute function hold()`;

function costRow(what, { server, database }) {
  const result = `${figure(server)} ms, and the database ${figure(database)} ms`;
  return { measure: `CPU for ${what}, PostgreSQL`, result };
}

/** Of the server and of the database, for each of the `count` things that `work` does. */
async function cpuEach(server, cluster, count, work) {
  const before = [server.cpuMs(), cluster.cpuMs()];
  await work();
  return { server: (server.cpuMs() - before[0]) / count, database: (cluster.cpuMs() - before[1]) / count };
}

/** A shop that mails receipts and calls a webhook. Both receivers run in this process. */
async function startMessageShop(workspace, cluster, options) {
  const receivers = { receipt: await startMailServer(), webhook: await startWebhookReceiver() };
  for (const { close } of Object.values(receivers)) workspace.onEnd(close);
  const [env, databaseUrl] = [{ ...receivers.receipt.env, ...receivers.webhook.env }, await cluster.newDatabase()];
  const shop = await startForecourt(workspace, { ...options, env, databaseUrl });
  let orders = 0;

  async function arrival(kind) {
    assert.ok(await waitUntil(() => receivers[kind].inbox.takenAt.size === orders), `A ${kind} did not arrive.`);
  }
  return {
    ...shop,
    placeOrder: (connection) => shop.placeOrder(connection).then(() => orders++),
    settle: () => Promise.all([arrival('receipt'), arrival('webhook'), pause(SETTLE_MS)]),
    holdMessages: () => runSql(databaseUrl, HOLD_MESSAGES),
    async sendHeld(kind) {
      await runSql(databaseUrl, `update outbox set kind = '${kind}' where kind = 'held ${kind}'`);
      await arrival(kind);
    },
  };
}

/** `plain` and `members` are warm, and `members` has orders to finish. */
export async function lunchRows(workspace, { cluster, chain, plain, members, quick }) {
  const scaled = (count) => Math.floor(count / (quick ? 10 : 1));

  /** Does the task so many times, after `warmUp` times more. It counts until the work left behind is done too. */
  async function costOf(server, task, { warmUp, count, settle = () => pause(SETTLE_MS) }) {
    await applyTasks(server, task, scaled(warmUp)).then(settle);
    return cpuEach(server, cluster, scaled(count), () => applyTasks(server, task, scaled(count)).then(settle));
  }
  const costOfRead = (server, task, turns) => costOf(server, task, { ...turns, settle: () => undefined });

  async function messageRows() {
    const costOfOrder = (shop) => costOf(shop, shop.placeOrder, { warmUp: 1200, count: 800, settle: shop.settle });
    const release = await startMessageShop(workspace, cluster, { ...chain, name: 'Released', bin: installRelease() });
    const released = await costOfOrder(release).finally(release.stop);
    const shop = await startMessageShop(workspace, cluster, { ...chain, name: 'Messages' });
    const ours = await costOfOrder(shop);

    const count = scaled(600);
    await shop.holdMessages();
    await applyTasks(shop, shop.placeOrder, count);
    await pause(SETTLE_MS);
    return [
      costRow('sending a receipt', await cpuEach(shop, cluster, count, () => shop.sendHeld('receipt'))),
      costRow('sending a webhook', await cpuEach(shop, cluster, count, () => shop.sendHeld('webhook'))),
      {
        measure: 'Server CPU an order with its receipt and webhook against the release, PostgreSQL',
        result: `${figure(ours.server)} ms against ${figure(released.server)} ms`,
      },
    ];
  }

  async function readPage(connection, store) {
    const { head } = await connection.get(`/store/${members.storeOf(store)}`, BROWSER);
    assert.match(head, /content-type: text\/html/);
  }
  let pages = 0;
  // Each is another store's, so none comes from the cache.
  const newPage = (connection) => readPage(connection, pages++);
  const keptPage = (connection) => readPage(connection, pages++ % 10);
  const eachStoreOnce = { warmUp: chain.stores / 2, count: chain.stores / 2 };

  const finishOrder = await members.openKitchen();
  const costs = {
    "a guest's order": await costOf(plain, plain.placeOrder, { warmUp: 100, count: 1000 }),
    "a member's card order": await costOf(members, members.placeOrder, { warmUp: 300, count: 400 }),
    'its three kitchen steps, with points and books': await costOf(members, finishOrder, { warmUp: 400, count: 300 }),
    'a menu read': await costOfRead(plain, plain.readMenu, { warmUp: 5000, count: 10_000 }),
    "a store's page, rendered": await costOfRead(members, newPage, eachStoreOnce),
    "a store's page, from the cache": await costOfRead(members, keptPage, { warmUp: 1000, count: 2000 }),
  };
  return [...Object.entries(costs).map(([what, cost]) => costRow(what, cost)), ...(await messageRows())];
}
