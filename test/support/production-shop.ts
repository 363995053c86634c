import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { spawnShop } from './server-process.ts';
import { createShopData } from './shop-data.ts';

/** The most JavaScript that the menu page may fetch before the first tap, in bytes of gzip. */
export const SCRIPT_BUDGET = 160_000;

/**
 * The demo chain under production settings, with error reports on and sent to a sink on loopback. Production refuses
 * test cards, so a shop that `takesCards` runs as staging, with the sandbox.
 */
export async function spawnProductionShop({ now, env = {}, bin, takesCards = false }) {
  const data = await createShopData();
  // Production refuses --demo, so another server fills the database first.
  await (await spawnShop({ args: ['--demo'], data, now, bin })).kill('SIGTERM');
  const sink = createServer((_request, response) => response.setHeader('access-control-allow-origin', '*').end('{}'));
  await once(sink.listen(0, '127.0.0.1'), 'listening');
  const SENTRY_DSN = `http://public@127.0.0.1:${(sink.address() as AddressInfo).port}/1`;
  const [args, ENVIRONMENT] = takesCards ? [['--sandbox'], 'staging'] : [[], 'production'];
  const shop = await spawnShop({ args, data, now, bin, env: { ENVIRONMENT, SENTRY_DSN, ...env } });
  return {
    ...shop,
    async close() {
      await shop.close();
      sink.close().closeAllConnections();
      await data.remove();
    },
  };
}

/** Weighs each script of a first visit to a menu, inline ones too, before the first tap and after it. */
export async function weighMenuScripts(page, url) {
  const weights: Promise<{ name: string; bytes: number }>[] = [];
  const weigh = async (name, body) => ({ name, bytes: gzipSync(await body, { level: 9 }).length });
  page.on('response', (response) => {
    if (!response.headers()['content-type']?.includes('javascript')) return;
    weights.push(weigh(response.url().split('/').at(-1), response.body()));
  });

  // Order basics asks for the days once its chart runs.
  await Promise.all([page.waitForResponse(/order_days/), page.goto(url)]);
  const confirm = page.getByRole('button', { name: 'Confirm Order Time' });
  // Whatever waits for an idle moment counts as well.
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => new Promise(requestIdleCallback));
  const inline = await page.locator('script:not([src], [type$="json"])').allTextContents();
  const beforeTap = await Promise.all([...weights.splice(0), weigh('inline', inline.join(''))]);

  await Promise.all([page.waitForResponse(/error-reports-/), page.waitForResponse(/checkout-/), confirm.click()]);
  await confirm.waitFor({ state: 'hidden' });
  return { beforeTap, afterTap: await Promise.all(weights) };
}

export const totalBytes = (scripts) => scripts.reduce((sum, { bytes }) => sum + bytes, 0);
export const isSentry = ({ name }) => name.startsWith('error-reports-');
