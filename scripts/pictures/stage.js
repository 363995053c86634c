// The demo chain on loopback, and a browser that shares its clock. It borrows the browser tests' steps.
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { CHROMIUM_FLAGS, findTestChromium } from '../../test/support/chromium.js';

export const { module: steps } = await runnerImport('./scripts/pictures/steps.js', { configFile: false });

export const STORE = 'boston-common';

/** A Monday, 12:05 in New England. */
const NOW = '2027-01-11T17:05:00Z';

export async function openStage() {
  const shop = await steps.spawnDemo({ now: NOW, env: { DEMO_ORDERS: 'on' } });
  const browser = await chromium
    .launch({ executablePath: findTestChromium(), args: CHROMIUM_FLAGS })
    .catch((error) => shop.close().then(() => Promise.reject(error)));
  return {
    shop,
    /** A device of its own. `login` signs the demo's `owner` or `staff` in. */
    async openPage({ width, height, login }) {
      const context = await browser.newContext({
        baseURL: shop.url,
        viewport: { width, height },
        timezoneId: 'America/New_York',
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
      });
      await steps.shareClock(context, shop);
      if (login) {
        const [, email, password] = new RegExp(`(${login}@\\S+) / (\\w+)`).exec(shop.output());
        const api = login === 'owner' ? 'office' : 'staff';
        await context.request.post(`/api/${api}/v1/session`, { data: { email, password }, failOnStatusCode: true });
      }
      return context.newPage();
    },
    close: () => browser.close().finally(() => shop.close()),
  };
}
