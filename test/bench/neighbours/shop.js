import { setTimeout as pause } from 'node:timers/promises';
import { USUAL_SIZE } from '../server/chain.js';
import { openConnection } from '../server/connection.js';
import { startForecourt } from '../server/forecourt.js';
import { startGateway } from './stand-ins.js';

const PATIENCE_MS = 180_000;

const STAFF = { email: 'counter@example.com', password: 'the counter tablet 41' };

let callers = 0;

/** Only ever written in a header. The range is the one set aside for benchmarks. */
export function newAddress() {
  callers++;
  return `198.18.${callers >> 8}.${callers & 255}`;
}

/** The reply, refused or not. */
export const replyTo = (request) => request.catch((error) => (error.status ? error : Promise.reject(error)));

export const times = (count, task) => Promise.all(Array.from({ length: count }, (_, index) => task(index)));

/** Says whether it came true in time. */
export async function waitUntil(isTrue, patienceMs = PATIENCE_MS) {
  for (const deadline = performance.now() + patienceMs; !(await isTrue()); await pause(20)) {
    if (performance.now() > deadline) return false;
  }
  return true;
}

/** A chain that takes cards, behind a proxy and with every limit on. Its spare stores are the neighbour's. */
export async function openShop(workspace, { env, ...options } = {}) {
  const gateway = await startGateway(workspace);
  const shop = await startForecourt(workspace, {
    ...{ stores: 100, spareStores: 1, items: USUAL_SIZE.items, ...options },
    env: { RATE_LIMITS: 'on', TRUSTED_PROXIES: 'loopback', ...gateway.env, ...env },
  });

  /** One caller's connection, for the length of a task. */
  async function visit(task, address = newAddress(), { port } = shop) {
    const connection = await openConnection(port, address);
    const patience = setTimeout(connection.close, PATIENCE_MS);
    return task(connection).finally(() => {
      clearTimeout(patience);
      connection.close();
    });
  }

  const signIn = (address, password = STAFF.password) =>
    visit((connection) => connection.post('/api/staff/v1/session', { ...STAFF, password }), address);

  /** Signs a tablet in at the spare stores, and answers its cookie as a header. */
  async function hireStaff(address) {
    const stores = shop.spareStores.flatMap((id) => ['--store', id]);
    await shop.command(['staff', 'add', STAFF.email, ...stores], STAFF.password);
    return `cookie: ${/set-cookie: ([^;]+)/i.exec((await signIn(address)).head)[1]}\r\n`;
  }

  return { ...shop, gateway, visit, signIn, hireStaff, placedAt: new Map() };
}
