import { once } from 'node:events';
import { connect } from 'node:net';

export const ACCEPT_GZIP = 'accept-encoding: gzip\r\n';

const READ_BUFFER = Buffer.allocUnsafe(256 * 1024);

/**
 * One keep-alive connection, one request at a time. The load shares its cores with the server, and `fetch` costs more
 * than a reply does, so this speaks just enough HTTP/1.1: a reply must state its length. With an
 * `address`, it stands for a proxy that forwards that caller.
 */
export async function openConnection(port, address) {
  const forwarded = address ? `x-forwarded-for: ${address}\r\n` : '';
  let received = Buffer.allocUnsafe(16 * 1024);
  let length = 0;
  let waiting;

  function take(count) {
    if (length + count > received.length) received = Buffer.concat([received], 2 * (length + count));
    length += READ_BUFFER.copy(received, length, 0, count);
    const headEnd = received.subarray(0, length).indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = received.latin1Slice(0, headEnd);
    const stated = /\r\ncontent-length: (\d+)/i.exec(head);
    if (!stated) return waiting.reject(new Error(`The reply states no length:\n${head}`));
    if (length < headEnd + 4 + Number(stated[1])) return;
    const body = received.subarray(headEnd + 4, length);
    length = 0;
    const status = Number(head.slice(9, 12));
    if (status === 200) waiting.resolve({ status, head, body });
    else waiting.reject(Object.assign(new Error(`${head.split('\r')[0]}: ${body}`), { status, head }));
  }

  const onread = { buffer: READ_BUFFER, callback: (count) => void take(count) };
  const socket = connect({ port, host: '127.0.0.1', noDelay: true, onread });
  await once(socket, 'connect');
  socket.on('error', (error) => waiting?.reject(error));
  socket.on('close', () => waiting?.reject(new Error('The server hung up.')));

  /** Anything but a 200 is an error, with its `status` and `head`. The body's bytes are good until the next request. */
  function send(start, headers, text = '') {
    socket.write(`${start} HTTP/1.1\r\nhost: 127.0.0.1\r\n${forwarded}${headers}\r\n${text}`);
    return new Promise((resolve, reject) => (waiting = { resolve, reject }));
  }

  return {
    get: (path, headers = '') => send(`GET ${path}`, headers),
    post(path, body, headers = '') {
      const text = JSON.stringify(body);
      const framing = `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(text)}\r\n`;
      return send(`POST ${path}`, framing + headers, text);
    },
    close: () => socket.destroy(),
  };
}
