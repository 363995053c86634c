// The shipped nginx.conf on loopback, and a caller who reaches it by HTTP/2.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { cleanUps } from '../support/clean-ups.ts';
import { freePort } from '../support/free-port.js';
import { findNginx } from '../support/nginx.js';

export const SITE = 'order.example.com';

/** Only its ports, paths and certificate are replaced. */
function configFor(folder, { plain, tls, shop }) {
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${folder}/${use};`,
  );
  const config = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/listen \[::\].*/g, '')
    .replace('listen 80', `listen 127.0.0.1:${plain}`)
    .replace('listen 443', `listen 127.0.0.1:${tls}`)
    .replace('server 127.0.0.1:3000', `server 127.0.0.1:${shop}`)
    .replace(/\/run|\/var\/log\/nginx|\/var\/www\/html|\/etc\/letsencrypt\/live\/[\w.]+/g, folder)
    .replace('\nhttp {', `$& ${scratch.join(' ')}`);
  if (/^ *listen (?!127\.0\.0\.1:)/m.test(config) || !config.includes(`server 127.0.0.1:${shop}`))
    throw new Error('deploy/nginx.conf has an address that this test does not replace.');
  return config;
}

function makeCertificate(folder) {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', 'privkey.pem'];
  const name = ['-subj', `/CN=${SITE}`, '-addext', `subjectAltName=DNS:${SITE}`];
  execFileSync('openssl', ['req', '-x509', ...key, ...name, '-out', 'fullchain.pem'], { cwd: folder, stdio: 'pipe' });
  return readFileSync(join(folder, 'fullchain.pem'));
}

/** It has the `get` and `post` of `httpClient`, so it can fill and submit carts. */
function callerOn(session) {
  async function open(method, path, body?, { headers = {}, key }: any = {}) {
    const request = session.request({
      ':method': method,
      ':authority': SITE,
      ':path': path.startsWith('/orders') ? `/api/v1${path}` : path,
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
      ...headers,
    });
    if (body) request.end(JSON.stringify(body));
    const [answered] = await once(request, 'response');
    return { request, status: answered[':status'], headers: answered };
  }

  async function call(method, path, body?, options?) {
    const { request, status, headers } = await open(method, path, body, options);
    const answer = await text(request);
    return { status, headers, body: headers['content-type']?.includes('json') ? JSON.parse(answer) : answer };
  }

  return {
    session,
    get: (path, options?) => call('GET', path, undefined, options),
    post: (path, body, options?) => call('POST', path, body, options),
    /** `until` reads events up to one that holds the text, and says false if the stream ends first. */
    async follow(path, options?) {
      const { request } = await open('GET', path, undefined, options);
      const lines = createInterface({ input: request })[Symbol.asyncIterator]();
      async function until(wanted) {
        const { done, value } = await lines.next();
        return !done && (value.includes(wanted) || until(wanted));
      }
      return { until };
    },
  };
}

/** Runs until the test file ends. */
export async function startProxy(shopUrl) {
  const nginx = findNginx();
  if (!nginx) throw new Error('nginx is not installed: `npm test` fetches it.');
  const folder = mkdtempSync(join(tmpdir(), 'forecourt-proxy-'));
  // Under root, the workers are another user.
  chmodSync(folder, 0o755);
  const ca = makeCertificate(folder);
  const ports = { plain: await freePort(), tls: await freePort(), shop: new URL(shopUrl).port };
  writeFileSync(join(folder, 'nginx.conf'), configFor(folder, ports));

  const child = spawn(nginx, ['-c', join(folder, 'nginx.conf'), '-e', 'stderr', '-g', 'daemon off;']);
  const [complaints, closed] = [text(child.stderr), once(child, 'close')];
  const sessions: any[] = [];
  cleanUps.push(async () => {
    for (const session of sessions) session.destroy();
    child.kill();
    await closed;
    rmSync(folder, { recursive: true });
  });
  // It writes this once it listens.
  await vi.waitUntil(() => existsSync(join(folder, 'nginx.pid')) || child.exitCode !== null, { timeout: 30_000 });
  if (child.exitCode !== null) throw new Error(`nginx did not start:\n${await complaints}`);

  return {
    plainUrl: `http://127.0.0.1:${ports.plain}`,
    logs: () => ['access.log', 'error.log'].map((name) => readFileSync(join(folder, name), 'utf8')).join(''),
    /** Every address in 127.0.0.0/8 is this machine's own, so each can be another diner's. */
    callerAt(localAddress = '127.0.0.1') {
      sessions.push(connect(`https://127.0.0.1:${ports.tls}`, { ca, servername: SITE, localAddress } as any));
      return callerOn(sessions.at(-1));
    },
  };
}
