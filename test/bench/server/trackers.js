import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { USUAL_SIZE } from './chain.js';
import { openConnection } from './connection.js';
import { startForecourt } from './forecourt.js';
import { CLIENTS, figure } from './load.js';
import { withWorkspace } from './server-process.js';

async function openTracker(port, { id, token }) {
  const socket = connect(port, '127.0.0.1').setEncoding('utf8');
  let heard = '';
  socket.on('data', (text) => (heard += text));
  socket.write(`GET /api/v1/orders/${id}/events?token=${token} HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n`);
  async function hear(status) {
    while (!heard.includes(`"status_code":"${status}"`)) {
      await once(socket, 'data', { signal: AbortSignal.timeout(30_000) });
    }
    assert.ok(heard.includes(id));
    heard = '';
  }
  await hear('received');
  return { id, token, hear, close: () => socket.destroy() };
}

async function forEachAtOnce(port, inputs, work) {
  const [queue, results] = [inputs.values(), []];
  const clients = Array.from({ length: CLIENTS }, async () => {
    const connection = await openConnection(port);
    for (const input of queue) results.push(await work(connection, input));
    connection.close();
  });
  await Promise.all(clients);
  return results;
}

export function trackerRows({ quick }) {
  const count = quick ? 500 : 5000;
  return withWorkspace(async (workspace) => {
    const shop = await startForecourt(workspace, { stores: 100, items: USUAL_SIZE.items });
    const orders = await forEachAtOnce(shop.port, Array(count), (connection) => shop.placeOrder(connection));
    // A fresh process, since the room that the orders left in the heap would hide what the trackers take.
    const server = await shop.restart();
    const before = server.memoryMb();
    const trackers = await forEachAtOnce(server.port, orders, (_, order) => openTracker(server.port, order));
    const after = server.memoryMb();

    // Every stream has to be alive still.
    await forEachAtOnce(server.port, trackers, async (connection, { id, token, hear, close }) => {
      await connection.post(`/api/v1/orders/${id}/cancel?token=${token}`, {});
      await hear('cancelled').finally(close);
    });
    const result = `${figure(after)} MB, from ${figure(before)} MB at rest`;
    return [{ measure: `Server memory with ${figure(count)} open trackers`, result }];
  });
}
