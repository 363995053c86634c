import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { median } from './median.js';
import { PHONE, SLOWDOWN } from './slow-phone.js';

const TAPS = 7;
const LIMIT_MS = 100;
/** A diner's pace. */
const PAUSE_MS = 400;
/** These follow the key's first answer, so the limit is not theirs. */
const CARDS = "the search's cards";

const servedItems = async (shop, store) =>
  (await shop.get(`/restaurants/${store}/menu`)).body.menu.flatMap(({ items }) => items);

/** Imports copies of the chain's items until the store serves that many. */
export async function growMenu(shop, store, size) {
  const served = await servedItems(shop, store);
  const menu = JSON.parse((await shop.run(['export', 'menu', '--format', 'json'])).stdout);
  const originals = served.map(({ id }) => menu.find((item) => item.id === id));
  const copies = Array.from({ length: size - served.length }, (_, index) => {
    const item = originals[index % originals.length];
    return { ...item, id: `${item.id}-${index}`, name: `${item.name} No. ${index}` };
  });
  const file = join(shop.data.dataDir, 'large-menu.json');
  await writeFile(file, JSON.stringify([...menu, ...copies]));
  const { status, stderr } = await shop.run(['import', 'menu', file]);
  if (status !== 0) throw new Error(stderr);
}

/** In the page: from the lift of the finger or the press of the key to the end of the frame that shows the answer. */
function timeAnswer(element, parts) {
  const textOf = (part) => part.textContent + part.ariaLabel;
  const shown = () => (parts ? [...element.querySelectorAll(parts)] : [element]).map(textOf).join();
  const before = shown();
  let start;
  for (const type of ['pointerup', 'keydown']) {
    addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
  }
  globalThis.answerTime = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Nothing changed in "${before}".`)), 10_000);
    const observer = new MutationObserver(() => {
      if (shown() === before) return;
      observer.disconnect();
      const afterPaint = () => resolve(performance.now() - start);
      requestAnimationFrame(() => scheduler.postTask(afterPaint, { priority: 'user-blocking' }));
    });
    observer.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/** Times `act` until `answer`, or its `parts`, change. `control` is brought into view first. */
async function timeTaps(control, answer, { act = (tap) => tap(), parts } = {}) {
  const page = control.page();
  const times = [];
  for (let count = 0; count < TAPS; count++) {
    await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
    await page.waitForTimeout(PAUSE_MS);
    const { x, y, width, height } = await control.boundingBox();
    await answer.evaluate(timeAnswer, parts);
    await page.waitForTimeout(PAUSE_MS / 4);
    await act(() => page.touchscreen.tap(x + width / 2, y + height / 2), count);
    times.push(await page.evaluate(() => globalThis.answerTime));
  }
  return times;
}

export async function tapRows(browser, shop, store) {
  const size = (await servedItems(shop, store)).length.toLocaleString('en-US');
  const page = await browser.newPage(PHONE);
  // Plain selectors: a search by role would keep the slowed page busy.
  const labelled = (label) => page.locator(`[aria-label="${label}"]`);
  const slowDown = async (rate) => session.send('Emulation.setCPUThrottlingRate', { rate });
  const session = await page.context().newCDPSession(page);
  const times = {};

  await page.goto(`${shop.url}/store/${store}`);
  await page.locator('dialog button[type=submit]').tap();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.locator('nav a[href="#drinks"]').tap();
  await slowDown(SLOWDOWN);
  times.add = await timeTaps(labelled('Add Cola'), page.locator('header a[href*="/checkout/"]'));

  // Each of these keys changes the number of items found.
  const keys = ['c', 'h', 'i', 'p', 'Backspace', 'Backspace', 'Backspace'];
  const search = labelled('Search the menu');
  await search.focus();
  const act = (_tap, count) => page.keyboard.press(keys[count]);
  const menu = page.locator('main');
  times['menu search'] = await timeTaps(search, menu, { act, parts: 'p[role=status]' });
  await search.fill('');
  await page.waitForTimeout(5 * PAUSE_MS);
  times[CARDS] = await timeTaps(search, menu, { act, parts: 'h3' });

  await slowDown(1);
  await search.fill('cheese pizza');
  await page.locator('a[href$="/cheese-pizza"]').tap();
  await labelled('Increase quantity').waitFor();
  await slowDown(SLOWDOWN);
  times.quantity = await timeTaps(labelled('Increase quantity'), labelled('quantity'));
  const topping = page.locator('label', { hasText: /^Pepperoni/ }).first();
  times.topping = await timeTaps(topping, page.locator('[aria-label^="Left half"][role=img]'));
  await page.close();

  return Object.entries(times).map(([action, taken]) => ({
    measure: `${action}, ${size} items, CPU slowed ${SLOWDOWN}×: median (slowest)`,
    result: `${Math.round(median(taken))} ms (${Math.round(Math.max(...taken))} ms)`,
    ...(action !== CARDS && { target: `${LIMIT_MS} ms at most`, met: Math.max(...taken) <= LIMIT_MS }),
  }));
}
