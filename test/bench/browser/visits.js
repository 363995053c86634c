// How long a diner on a slow phone waits at a menu, on a first visit and on the next, beside the release.
import { setTimeout as pause } from 'node:timers/promises';
import { RELEASE } from '../release.js';
import { median } from './median.js';
import { STORE, withBothShops } from './shops.js';
import { launchBrowser, openSlowPhone } from './slow-phone.js';

const ROUNDS = 3;
/** For what the first tap fetches, and for the service worker to be installed. */
const BROWSING_MS = 1500;

const CONFIRM = 'dialog[open] button[type=submit]:enabled:not([aria-disabled])';
const DIET = '[aria-label="Dietary filters"] button';
const ADD = '[aria-label="Add Cola"]';

/**
 * In the page: waits until the element is there with that text, or `isGone`, and that has been painted. Answers the
 * time since the navigation began, and where the element is. Playwright's own waits would keep the slowed page busy.
 */
async function paintedWith({ css, text = '', isGone = false, scrolls = false }) {
  const find = () => [...document.querySelectorAll(css)].find(({ textContent }) => textContent.includes(text));
  await new Promise((resolve, reject) => {
    const observer = new MutationObserver(look);
    function look() {
      if (Boolean(find()) !== isGone) resolve(observer.disconnect());
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    setTimeout(() => reject(new Error(`Waited in vain for ${css} ${text}`)), 30_000);
    look();
  });

  // Until then the browser drops a tap, or nothing in the page listens for it.
  if (performance.getEntriesByType('paint').length === 0)
    await new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: 'paint' }));
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

  const element = find();
  if (scrolls) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  await new Promise(requestAnimationFrame);
  const at = await scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
  return { at, point: [x + width / 2, y + height / 2] };
}

/** Opens the menu, and taps a control as soon as it is painted. Answers when that was, and when the effect showed. */
async function visit(page, shop, control, effect) {
  await page.goto(`${shop.url}/store/${STORE}`, { waitUntil: 'commit' });
  return tapWhenShown(page, control, effect);
}

async function tapWhenShown(page, control, effect) {
  const shown = await page.evaluate(paintedWith, control);
  const [answered] = await Promise.all([page.evaluate(paintedWith, effect), page.touchscreen.tap(...shown.point)]);
  return [shown.at, answered.at];
}

function largestPaint() {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'largest-contentful-paint', buffered: true });
  return observer.takeRecords().at(-1).startTime;
}

const CONFIRMING = [{ css: CONFIRM }, { css: 'dialog[open]', isGone: true }];
/** The filter is on the first screen. */
const FILTERING = [{ css: DIET }, { css: `${DIET}[aria-pressed=true]` }];
/** The card is far down the menu, and the count needs the cart. */
const ADDING = [
  { css: ADD, scrolls: true },
  { css: 'header a[href*="/checkout"]', text: '1' },
];

/** One diner's three visits. Each later one is in a new tab, with the cache and the storage that the first has left. */
async function visitThrice(browser, shop) {
  const phone = await openSlowPhone(browser);
  let { page } = phone;
  async function comeBack(taps) {
    await page.close();
    phone.hangUp();
    page = await phone.openTab();
    return (await visit(page, shop, ...taps))[1];
  }

  try {
    const [opened, closed] = await visit(page, shop, ...CONFIRMING);
    const [, firstFiltered] = await tapWhenShown(page, ...FILTERING);
    const painted = await page.evaluate(largestPaint);
    await pause(BROWSING_MS);
    const filtered = await comeBack(FILTERING);
    const added = await comeBack(ADDING);
    // The taps have to have counted, and not only on screen.
    await page.locator('a', { hasText: /View Cart · 1 item \$/ }).waitFor();
    await page.locator('[aria-label="Order details"]').waitFor({ state: 'attached' });
    return { painted, opened, closed, firstFiltered, filtered, added };
  } finally {
    await phone.close();
  }
}

function rowsOf(runs) {
  const [today, release] = [runs.today, runs.release].map((each) => (wait) => median(each.map((run) => run[wait])));
  const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
  const both = (wait) => `${seconds(today(wait))}; ${RELEASE.version}: ${seconds(release(wait))}`;
  const percent = (share) => `${Math.round(share * 100)}%`;
  const saved = 1 - today('closed') / release('closed');
  const share = today('filtered') / today('firstFiltered');
  const isPaintedSoon = today('painted') <= 1200;
  return [
    { measure: 'first visit, largest paint', result: both('painted'), target: '1.2 s or less', met: isPaintedSoon },
    { measure: 'first visit, until order basics shows', result: both('opened') },
    { measure: 'first visit, until it is confirmed and has closed', result: both('closed') },
    { measure: 'the same, sooner than the release', result: percent(saved), target: 'a third', met: saved >= 1 / 3 },
    { measure: 'first visit, until a tap on a filter then shows', result: both('firstFiltered') },
    { measure: 'second visit, until a tap on a filter shows', result: both('filtered') },
    {
      measure: "the same, of that tap on today's first visit",
      result: percent(share),
      target: 'under half',
      met: share < 1 / 2,
    },
    {
      measure: 'the same, of the time until order basics had closed',
      result: percent(today('filtered') / today('closed')),
    },
    { measure: 'a later visit, until a scroll and a tap on Add show in the cart', result: both('added') },
  ];
}

export function visitRows({ quick }) {
  return withBothShops({}, async (shops) => {
    const browser = await launchBrowser();
    try {
      const runs = { today: [], release: [] };
      // A server renders a page once, for its first visitor.
      for (const { url } of Object.values(shops))
        await fetch(`${url}/store/${STORE}`, { headers: { 'accept-encoding': 'br' } });
      for (let round = 0; round < (quick ? 1 : ROUNDS); round++)
        for (const name of Object.keys(runs)) runs[name].push(await visitThrice(browser, shops[name]));
      return rowsOf(runs);
    } finally {
      await browser.close();
    }
  });
}
