import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findTestChromium } from '../../support/chromium.js';
import { startSlowLink } from './slow-link.js';

export const SLOWDOWN = 4;
export const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true };

/** Frames stay in their page's process, as on a cheap phone, so its slowed processor is theirs too. */
export const launchBrowser = () =>
  chromium.launch({ executablePath: findTestChromium(), args: [...CHROMIUM_FLAGS, '--disable-site-isolation-trials'] });

/**
 * A phone that has never seen the shop, on Lighthouse's mobile link and with its slowed processor. `openTab` gives
 * another page with the same storage and cache, and `hangUp` drops the open connections.
 */
export async function openSlowPhone(browser, contextOptions = {}) {
  const link = await startSlowLink();
  const context = await browser.newContext({ ...PHONE, proxy: link.proxy, ...contextOptions });

  async function openTab() {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    return page;
  }

  return {
    context,
    page: await openTab(),
    openTab,
    hangUp: link.hangUp,
    async close() {
      await context.close();
      link.close();
    },
  };
}
