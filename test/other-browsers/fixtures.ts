import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { spawnDemo } from '../e2e/fixtures.ts';
import type { Driver } from './driver.ts';
import { launchFirefox } from './firefox.ts';
import { personAt } from './person.ts';
import { launchWebKit } from './webkit.ts';

export { expect };

const LAUNCHERS = { webkit: launchWebKit, firefox: launchFirefox };

export const PROXY_REFUSAL = 'Tests stay on 127.0.0.1.';

type Fixtures = { driver: Driver; person: ReturnType<typeof personAt> };

export const test = base.extend<Fixtures, { shop: any; proxyPort: number }>({
  shop: [
    async ({}, use) => {
      const shop = await spawnDemo();
      await use(shop);
      await shop.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  /** A proxy that passes nothing on, so that a browser cannot reach an outside service. */
  proxyPort: [
    async ({}, use) => {
      const proxy = createServer((_, reply) =>
        reply.writeHead(403, { 'content-type': 'text/html' }).end(PROXY_REFUSAL),
      );
      await once(proxy.listen(0, '127.0.0.1'), 'listening');
      await use((proxy.address() as any).port);
      proxy.close();
    },
    { scope: 'worker' },
  ],
  /** A new browser the size of a phone, as near as it goes. Any error in its console fails the test. */
  async driver({ proxyPort }, use, testInfo) {
    const home = await mkdtemp(join(tmpdir(), 'forecourt-browser-'));
    const driver = await LAUNCHERS[testInfo.project.name]({ home, proxyPort });
    try {
      await driver.resize(390, 844);
      await use(driver);
      if (testInfo.status !== 'passed') await writeFile(testInfo.outputPath('failure.png'), await driver.screenshot());
      expect(driver.errors).toEqual([]);
    } finally {
      await driver.close();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    }
  },
  person: ({ driver, shop }, use) => use(personAt(driver, shop.url)),
});
