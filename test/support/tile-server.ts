import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const tileImage = (name) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path fill="#eee9df" stroke="#fff" stroke-width="6" d="M0 0h256v256H0z"/><text x="12" y="24" fill="#999">${name}</text></svg>`;

/** A stand-in for a keyed tile service on loopback. Set `key` to the one it accepts, or `isDown` to make it fail. */
export async function startTileServer(key: string) {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    const [z, x, y] = (pathname.match(/\d+/g) ?? []).map(Number);
    tiles.requests.push({ z, x, y, key: searchParams.get('key'), referer: request.headers.referer });
    const status = tiles.isDown ? 503 : searchParams.get('key') === tiles.key ? 200 : 403;
    response.writeHead(status, {
      'access-control-allow-origin': '*',
      'cache-control': 'no-store',
      'content-type': status === 200 ? 'image/svg+xml' : 'text/plain',
    });
    response.end(status === 200 ? tileImage(`${z}/${x}/${y}`) : 'Refused');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const tiles = {
    template: `http://127.0.0.1:${(server.address() as AddressInfo).port}/{z}/{x}/{y}.svg`,
    key,
    isDown: false,
    requests: [] as any[],
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return tiles;
}
