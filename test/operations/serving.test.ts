import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { writeChainFile } from '../support/chain-file.ts';
import { runCommand, spawnShop } from '../support/server-process.ts';

const demo = await spawnShop({ args: ['--demo'], env: { API_KEY: 'public-key' } });
afterAll(demo.close);

async function serverWith(env) {
  const shop = await spawnShop({ data: demo.data, env });
  onTestFinished(shop.close);
  return shop;
}

async function pageAt({ url }, path) {
  const response = await fetch(url + path);
  return { status: response.status, title: /<title>(.*?) \|/.exec(await response.text())?.[1] };
}

function signInAsPrinted() {
  const [, email, password] = /\((\S+) \/ (\w+)\)/.exec(demo.output());
  return demo.post('/api/staff/v1/session', { email, password });
}

test('with an API key, pages are still rendered from the catalog and staff still sign in', async () => {
  expect((await fetch(`${demo.url}/api/v1/restaurants/boston-common`)).status).toBe(401);
  expect(await pageAt(demo, '/store/boston-common')).toEqual({ status: 200, title: expect.stringMatching(/. Menu$/) });
  expect((await signInAsPrinted()).status).toBe(200);
});

test('with the APIs elsewhere, pages are served for the browser to fill', async () => {
  const shop = await serverWith({
    ORDER_API_URL: `${demo.url}/api/v1`,
    CAMPAIGN_API_URL: `${demo.url}/wp-json/forecourt/v1`,
  });
  expect(await pageAt(shop, '/store/boston-common')).toEqual({ status: 200, title: 'Menu' });
  expect(await pageAt(shop, '/locations/MA')).toEqual({ status: 200, title: 'Find a Store' });
});

test('a mega-menu may link to pages that exist already, and to one page twice', async () => {
  const urls = ['/find-a-store', '/auth/join', '/healthz', '/deli', '/deli', '/terms'];
  const chain = writeChainFile({
    name: 'Maple',
    megaMenu: urls.map((url, index) => ({ label: `Link ${index}`, url })),
  });
  onTestFinished(chain.remove);
  const shop = await serverWith({ CHAIN_FILE: chain.path });
  expect((await pageAt(shop, '/find-a-store')).title).toBe('Find a Store');
  expect((await pageAt(shop, '/auth/join')).title).not.toContain('Link');
  expect((await pageAt(shop, '/deli')).title).toBe('Link 3');
});

test("a second start on a port in use says so, and leaves the first server's staff login alone", async () => {
  const second = await demo.run(['serve', '--demo', '--port', new URL(demo.url).port]);
  expect((await signInAsPrinted()).status).toBe(200);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('Choose another with --port') });
});

test('a database that cannot be opened is named', async () => {
  const dataDir = join(demo.data.dataDir, 'spoiled');
  await runCommand(['import', 'coupons', '-'], { dataDir, env: {} }, { input: 'code,percent\nA,5' });
  writeFileSync(join(dataDir, 'forecourt.sqlite'), 'Not a database. '.repeat(100));
  expect(await runCommand(['serve', '--port', '0'], { dataDir, env: {} })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(join(dataDir, 'forecourt.sqlite')),
  });

  const env = { DATABASE_URL: `postgres://shop:secret@/shop?host=${dataDir}` };
  const { status, stderr } = await runCommand(['serve', '--port', '0'], { dataDir, env });
  expect([status, stderr]).toEqual([1, expect.stringContaining('DATABASE_URL')]);
  expect(stderr).not.toContain('secret');
});

test('an export from a mistyped folder or of an impossible period is refused, not empty', async () => {
  const dataDir = join(demo.data.dataDir, 'mistyped');
  expect(await runCommand(['export', 'orders'], { dataDir, env: {} })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('There is no database at'),
  });
  expect(existsSync(dataDir)).toBe(false);
  expect((await demo.run(['export', 'orders', '--from', '2030-02-01', '--to', '2030-01-31'])).status).toBe(2);
});
