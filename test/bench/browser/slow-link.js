// A slow mobile link, as a SOCKS proxy on loopback. The browser's own throttle is set a page at a time, and misses
// what a service worker or another site's frame fetches.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const ROUND_TRIP_MS = 150;
const DOWN_BITS_A_SECOND = 1_600_000;
const UP_BITS_A_SECOND = 750_000;
const PACKET_BYTES = 1460;

/** One direction of the link. Connections take turns, a packet each. A packet of `null` ends its connection. */
function createLane(bitsASecond) {
  const queues = new Map();
  let freeAt = 0;
  let timer;

  function transmit() {
    timer = undefined;
    // A connection that has had its turn joins the end of the map, where this loop meets it again.
    for (const [socket, packets] of queues) {
      const busyFor = freeAt - performance.now();
      if (busyFor > 0) return void (timer = setTimeout(transmit, busyFor));
      const packet = packets.shift();
      queues.delete(socket);
      if (socket.destroyed) continue;
      if (packets.length > 0) queues.set(socket, packets);
      freeAt += ((packet?.length ?? 0) * 8000) / bitsASecond;
      const arrive = () => socket.writable && (packet ? socket.write(packet) : socket.end());
      inOrder(socket, freeAt + ROUND_TRIP_MS / 2, arrive);
    }
  }

  function send(socket, packets) {
    queues.set(socket, [...(queues.get(socket) ?? []), ...packets]);
    if (timer) return;
    freeAt = Math.max(freeAt, performance.now());
    transmit();
  }

  return function carry(from, to) {
    from.on('data', (bytes) => send(to, packetsOf(bytes)));
    from.on('close', () => send(to, [null]));
  };
}

const lastArrivals = new WeakMap();

/** Timers of different lengths may fire out of order. */
function inOrder(socket, due, arrive) {
  const isDue = new Promise((resolve) => setTimeout(resolve, Math.max(0, due - performance.now())));
  lastArrivals.set(socket, Promise.all([lastArrivals.get(socket), isDue]).then(arrive));
}

const packetsOf = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / PACKET_BYTES) }, (_, index) =>
    bytes.subarray(index * PACKET_BYTES, (index + 1) * PACKET_BYTES),
  );

/** Answers the port that the browser asks for. It names the host as text, and only loopback is served. */
async function readPort(browser) {
  await once(browser, 'data');
  browser.write(Buffer.from([5, 0]));
  const [request] = await once(browser, 'data');
  const host = request.subarray(5, -2).toString();
  if (!['127.0.0.1', 'localhost'].includes(host)) throw new Error(`${host} is not on loopback.`);
  return request.readUInt16BE(request.length - 2);
}

/** All connections share the link's rate, and a new one costs a round trip. */
export async function startSlowLink() {
  const [carryDown, carryUp] = [DOWN_BITS_A_SECOND, UP_BITS_A_SECOND].map(createLane);
  const sockets = new Set();
  function track(socket) {
    sockets.add(socket);
    return socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
  }

  async function relay(browser) {
    const server = track(connect({ host: '127.0.0.1', port: await readPort(browser), noDelay: true }));
    await once(server, 'connect');
    const connected = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    inOrder(browser, performance.now() + ROUND_TRIP_MS, () => browser.writable && browser.write(connected));
    carryUp(browser, server);
    carryDown(server, browser);
  }

  const proxy = createServer({ noDelay: true }, (browser) => relay(track(browser)).catch(() => browser.destroy()));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const hangUp = () => sockets.forEach((socket) => socket.destroy());
  return {
    proxy: { server: `socks5://127.0.0.1:${proxy.address().port}`, bypass: '<-loopback>' },
    /** As after a pause of minutes, when no connection is left open. */
    hangUp,
    close() {
      proxy.close();
      hangUp();
    },
  };
}
