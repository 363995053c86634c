// What a diner's phone feels: the weight of the scripts, and the wait after a tap.
import { importTypeScript, STORE, withShop } from './browser/shops.js';
import { launchBrowser } from './browser/slow-phone.js';
import { growMenu, tapRows } from './browser/taps.js';

const inKb = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

async function scriptRows(browser, shop) {
  const production = await importTypeScript('./test/support/production-shop.ts');
  const { SCRIPT_BUDGET, isSentry, totalBytes, weighMenuScripts } = production;
  const page = await browser.newPage({ viewport: { width: 412, height: 823 } });
  const { beforeTap, afterTap } = await weighMenuScripts(page, `${shop.url}/store/${STORE}`);
  await page.close();
  return [
    {
      measure: 'menu scripts before the first tap, gzip',
      result: inKb(totalBytes(beforeTap)),
      target: `${SCRIPT_BUDGET / 1000} kB at most`,
      met: totalBytes(beforeTap) <= SCRIPT_BUDGET,
    },
    { measure: 'Sentry, after the first tap, gzip', result: inKb(totalBytes(afterTap.filter(isSentry))) },
  ];
}

export function browserRows() {
  return withShop({}, async (shop) => {
    const browser = await launchBrowser();
    try {
      const rows = [...(await scriptRows(browser, shop)), ...(await tapRows(browser, shop, STORE))];
      await growMenu(shop, STORE, 1500);
      return [...rows, ...(await tapRows(browser, shop, STORE))];
    } finally {
      await browser.close();
    }
  });
}
