import assert from 'node:assert/strict';
import { PLACES, USUAL_SIZE } from './chain.js';
import { openConnection } from './connection.js';
import { startForecourt } from './forecourt.js';
import { applyLoad, figure, percentile } from './load.js';
import { addPastOrders } from './past-orders.js';
import { withWorkspace } from './server-process.js';

const STEPS = ['search', 'add', 'submit'];

const scaled = (times) => Object.fromEntries(Object.entries(USUAL_SIZE).map(([what, count]) => [what, count * times]));

async function openShop(workspace, name, size) {
  const shop = await startForecourt(workspace, { name, ...size });
  const connection = await openConnection(shop.port);
  const { id } = await shop.placeOrder(connection);
  const menuBytes = await shop.readMenu(connection);
  connection.close();
  const server = await shop.restart(() => addPastOrders(shop.databaseFile, id, size));
  const times = Object.fromEntries(STEPS.map((step) => [step, []]));
  let searches = 0;

  async function timed(step, reply) {
    const start = performance.now();
    return reply.finally(() => times[step].push(performance.now() - start));
  }

  /** By a zip code that has a store at either size, within the default radius. */
  async function search(connection) {
    const store = (searches++ * 7919) % Math.min(size.stores, USUAL_SIZE.stores);
    const { zip } = PLACES[Math.floor((store * PLACES.length) / Math.min(size.stores, USUAL_SIZE.stores))];
    const { body } = await timed('search', connection.get(`/wp-json/forecourt/v1/locations?address=${zip}`));
    const { total, locations } = JSON.parse(body);
    assert.ok(total > 0 && locations.length === Math.min(total, 10), zip);
  }

  return { ...server, menuBytes, times, search, order: (connection) => shop.placeOrder(connection, timed) };
}

export function sizeRows({ quick }) {
  const [base, rounds, seconds] = quick ? [0.1, 1, 1] : [1, 3, 3];
  return withWorkspace(async (workspace) => {
    const usual = await openShop(workspace, 'usual', { ...scaled(base), items: USUAL_SIZE.items });
    const large = await openShop(workspace, 'large', { ...scaled(base * 10), items: USUAL_SIZE.items * 10 });
    for (let round = 0; round <= rounds; round++) {
      for (const shop of [usual, large]) {
        await applyLoad(shop, shop.search, seconds / 2);
        await applyLoad(shop, shop.order, seconds);
        if (round === 0) for (const step of STEPS) shop.times[step] = [];
      }
    }

    const rows = STEPS.map((step) => {
      const [before, after] = [usual, large].map(({ times }) => percentile(times[step], 0.95));
      const result = `${figure(after)} ms against ${figure(before)} ms: ${figure(after / before)}×`;
      return {
        measure: `Ten times the size: p95 of ${step}`,
        result,
        target: '2× the usual',
        met: after <= 2 * before,
      };
    });
    const growth = large.menuBytes / usual.menuBytes;
    const sizes = `${figure(large.menuBytes / 1000)} kB against ${figure(usual.menuBytes / 1000)} kB`;
    const memory = `${figure(large.peakMemoryMb())} MB against ${figure(usual.peakMemoryMb())} MB`;
    return [
      ...rows,
      {
        measure: 'Ten times the size: the menu',
        result: `${sizes}: ${figure(growth)}×`,
        target: '10×',
        met: growth <= 10,
      },
      { measure: 'Ten times the size: peak server memory', result: memory },
    ];
  });
}
