import { expect, visit } from '../fixtures.ts';
import { confirmBasics } from './basics.ts';

/** Opens a store's menu for the first time, and confirms the basics. */
export async function openStore(page, storeId, basics?) {
  await visit(page, `/store/${storeId}`);
  await confirmBasics(page, basics);
}

export async function openItem(page, name) {
  await page.getByRole('main').getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

/** Presses the item's main button, and waits for the menu. */
export async function saveItem(page) {
  await page.getByRole('button', { name: /^(Add to Cart|Update Order)/ }).click();
  await expect(page.getByRole('searchbox', { name: 'Search the menu' })).toBeAttached();
}

/** From the menu and back to it. `options` are the names of sizes and options to tick. */
export async function addItem(page, name, { quantity = 1, options = [] }: any = {}) {
  await openItem(page, name);
  for (const option of options) await page.getByLabel(option).filter({ visible: true }).first().check();
  for (let count = 1; count < quantity; count++) await page.getByRole('button', { name: 'Increase quantity' }).click();
  await saveItem(page);
}

export const cartLink = (page) => page.getByRole('banner').getByRole('link', { name: /^Cart \d+$/ });

export async function expectNoSideways(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Call before the visit. The function returned lists what has shifted on the present page. */
export async function watchLayoutShift(page) {
  // On a busy machine the typeface may come after the first paint, and that moves text by a hair.
  await page.route('**/*.woff2', (route) => route.abort());
  await page.addInitScript(() => {
    const scope: any = Object.assign(globalThis, { shifted: [] });
    new PerformanceObserver((list) => {
      for (const { hadRecentInput, sources } of list.getEntries() as any[]) {
        if (!hadRecentInput)
          scope.shifted.push(...sources.map(({ node }) => (node?.outerHTML ?? node?.data)?.slice(0, 120)));
      }
    }).observe({ type: 'layout-shift', buffered: true });
  });
  return () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return (globalThis as any).shifted;
    });
}
