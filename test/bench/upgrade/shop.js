// One shop's data and port, which the release and today's build take in turn.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../support/free-port.js';
import { findPostgres, startPostgres } from '../../support/postgres.js';
import { startGateway } from '../neighbours/stand-ins.js';
import { menuOf, storesOf, USUAL_SIZE } from '../server/chain.js';
import { startServer } from '../server/server-process.js';
import { withDatabase } from './database.js';
import { placeOrder } from './diners.js';
import { addPast, MODEL_DINER } from './past.js';

const PASSWORD = 'marble otter sings 41';
const MODELS = 48;

export async function openShop(workspace, { stores, onPostgres }) {
  const postgres = onPostgres ? await startPostgres({ durable: true }) : undefined;
  if (postgres) workspace.onEnd(postgres.stop);
  const [gateway, port] = [await startGateway(workspace), await freePort()];
  const data = ['--data', join(workspace.folder, 'data')];
  const env = {
    ...{ ENVIRONMENT: 'staging', RATE_LIMITS: 'off', MAP_TILE_URL: 'none', ...gateway.env },
    ...(postgres && { DATABASE_URL: postgres.url, PATH: findPostgres() + delimiter + process.env.PATH }),
  };

  function command(bin, args, input) {
    const run = promisify(execFile)(process.execPath, [bin, ...args, ...data], { env });
    run.child.stdin.end(input);
    return run;
  }

  /** A refusal is an error with its `status`. */
  async function send(path, body, headers) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
    });
    if (reply.ok) return reply;
    throw Object.assign(new Error(`${path}: ${await reply.text()}`), { status: reply.status });
  }
  const call = async (...request) => (await send(...request)).json();

  return {
    ...{ stores, gateway, command, call, menu: menuOf(USUAL_SIZE.items), folder: workspace.folder },
    place: { databaseUrl: postgres?.url, databaseFile: join(data[1], 'forecourt.sqlite') },
    serve: (bin, name) => startServer(workspace, name, [bin, 'serve', '--port', String(port), ...data], env),
    /** Adds a login, and answers its way to call that API. */
    async signIn(bin, api, email, flags) {
      await command(bin, ['staff', 'add', email, ...flags], `${PASSWORD}\n`);
      const [cookie] = (await send(`${api}/session`, { email, password: PASSWORD })).headers
        .get('set-cookie')
        .split(';');
      return (path, body) => call(api + path, body, { cookie });
    },
  };
}

/** Has the release import the chain and complete a few orders, and copies those into a past. Answers its days. */
export async function runInThePast(shop, release, orders) {
  for (const [kind, records] of Object.entries({ stores: storesOf(shop.stores), menu: shop.menu })) {
    const file = join(shop.folder, `${kind}.json`);
    writeFileSync(file, JSON.stringify(records));
    await shop.command(release, ['import', kind, file]);
  }
  const server = await shop.serve(release, 'models');
  const staff = await shop.signIn(release, '/api/staff/v1', 'counter@example.com', ['--store', 'store-0']);
  const models = [];
  for (let turn = 0; turn < MODELS; turn++) {
    models.push(await placeOrder(shop, 'store-0', turn, MODEL_DINER));
    for (const step of ['start', 'ready', 'complete'])
      await staff(`/stores/store-0/orders/${models[turn].id}/steps`, { step });
  }
  await server.stop();
  return withDatabase({ ...shop.place, isLoading: true }, (db) => addPast(db, { orders, stores: shop.stores, models }));
}
