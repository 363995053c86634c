import { once } from 'node:events';
import { createServer } from 'node:net';
import { promisify } from 'node:util';

/** A port on loopback, for a program that cannot choose its own. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await promisify(server.close).call(server);
  return port;
}
