import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { ACCEPT_GZIP } from './connection.js';
import { DINER, linesOf, menuOf, storesOf } from './chain.js';
import { startServer } from './server-process.js';

// Production refuses to lift the rate limits, and all the load comes from one address. Logs and metrics stay on.
const SETTINGS = { ENVIRONMENT: 'staging', RATE_LIMITS: 'off', MAP_TILE_URL: 'none' };
// A prime, so that the orders visit every store before any has a second.
const STORE_STRIDE = 7919;

const untimed = (_step, reply) => reply;

export async function postOrder(connection, path, body, headers = '') {
  const reply = await connection.post(`/api/v1/orders${path}`, body, `idempotency-key: ${randomUUID()}\r\n${headers}`);
  return JSON.parse(reply.body);
}

/**
 * The built server on a freshly imported chain, with the tasks that the load is made of. The load leaves the chain's
 * `spareStores` alone, and its `spareItems`. With `bin`, another build of the command runs it.
 */
export async function startForecourt(workspace, options) {
  const { name = 'Forecourt', stores, items, spareStores = 0, spareItems = [], gzip, databaseUrl = '' } = options;
  const { bin = resolve('bin/forecourt.js') } = options;
  const dataDir = join(workspace.folder, name);
  const env = { ...SETTINGS, NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS, DATABASE_URL: databaseUrl, ...options.env };

  function command(args, input) {
    const run = promisify(execFile)(process.execPath, [bin, ...args, '--data', dataDir], { env });
    run.child.stdin.end(input);
    return run;
  }

  /** Writes the file, and answers the arguments that import it. */
  function importOf(kind, records) {
    const file = join(dataDir, `${kind}.json`);
    writeFileSync(file, JSON.stringify(records));
    return ['import', kind, file];
  }

  const menu = menuOf(items);
  const chain = storesOf(stores + spareStores);
  mkdirSync(dataDir);
  await command(importOf('stores', chain));
  await command(importOf('menu', [...menu, ...spareItems]));
  const serve = (as = name) => startServer(workspace, as, [bin, 'serve', '--port', '0', '--data', dataDir], env);
  const server = await serve();
  let turns = 0;
  let checkedMenu;
  const storeOf = (turn) => `store-${(turn * STORE_STRIDE) % stores}`;

  /** Answers the cart, with a `submit` that pays in person unless it is given a card's token. */
  async function fillCart(connection, { store, when = { ordering_for: 'now' }, timed = untimed } = {}) {
    const turn = turns++;
    const post = (path, body) => postOrder(connection, path, body);

    const { id, restaurant } = await post('', { restaurant_id: store ?? storeOf(turn) });
    assert.equal(restaurant.id, store ?? storeOf(turn));
    const lines = linesOf(turn, menu);
    for (const { totalCents, ...line } of lines) {
      assert.equal((await timed('add', post(`/${id}/items`, line))).total_amount, totalCents / 100);
    }
    assert.equal((await post(`/${id}`, { type: 'takeout', ...when })).is_possible_submit, true);
    assert.equal((await post(`/${id}/validate`, {})).valid, true);
    const personalInfo = {
      fullName: `${DINER.firstName} ${DINER.lastName}`,
      phone: String(6172000000 + turn),
      email: `diner${turn}@example.com`,
    };

    async function submit(token) {
      const payment = { paymentType: token ? 'cc' : 'pip', token, expected_total: lines.at(-1).totalCents / 100 };
      const placed = await timed(
        'submit',
        post(`/${id}/submit`, { type: 'PaymentInformation', personalInfo, ...payment }),
      );
      assert.ok(placed.id === id && placed.token);
      return placed;
    }
    return { email: personalInfo.email, submit };
  }

  const placeOrder = async (connection, timed) => (await fillCart(connection, { timed })).submit();

  /** The stores sell the same, so the first reply is read and every other must equal it. Answers its size. */
  async function readMenu(connection) {
    const { body } = await connection.get(`/api/v1/restaurants/${storeOf(turns++)}/menu`, gzip ? ACCEPT_GZIP : '');
    if (!checkedMenu)
      assert.equal(JSON.parse(gzip ? gunzipSync(body) : body).menu.flatMap((category) => category.items).length, items);
    checkedMenu ??= Buffer.from(body);
    assert.ok(body.equals(checkedMenu));
    return body.length;
  }

  /** Answers the new process. */
  const restart = (whileStopped) =>
    server
      .stop()
      .then(whileStopped)
      .then(() => serve());

  return {
    ...server,
    databaseFile: join(dataDir, 'forecourt.sqlite'),
    spareStores: chain.slice(stores).map(({ id }) => id),
    ...{ command, importOf, serve, restart, storeOf, fillCart, placeOrder, readMenu },
  };
}
