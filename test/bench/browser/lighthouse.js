import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { connect } from 'puppeteer-core';
import { CHROMIUM_FLAGS, findTestChromium } from '../../support/chromium.js';
import { median } from './median.js';
import { SCORED_PAGES } from './scored-pages.js';
import { importTypeScript, STORE, withShop } from './shops.js';

const RUNS = 3;

// Lighthouse's own phone, network and processor settings stand. It clears the cache and the service worker for each run.
const SETTINGS = { onlyCategories: ['performance', 'accessibility'], disableFullPageScreenshot: true };

const CHECKLISTS = ['seo', 'accessibility', 'best-practices'];

async function report(url, settings, tries = 3) {
  const { audits, categories, runtimeError } = (await lighthouse(url, { ...SETTINGS, ...settings })).lhr;
  // Now and then the tracer starts late, and that run has no score at all.
  if (runtimeError?.code === 'NO_NAVSTART' && tries > 1) return report(url, settings, tries - 1);
  if (runtimeError) throw new Error(`${url}: ${runtimeError.message}`);
  return { audits, categories };
}

/** Leaves the browser with these records of the shop, and no others. */
async function storeRecords(port, shop, records = {}) {
  const browser = await connect({ browserURL: `http://127.0.0.1:${port}` });
  const page = await browser.newPage();
  await page.goto(`${shop.url}/healthz`);
  await page.evaluate((given) => {
    localStorage.clear();
    for (const [name, value] of Object.entries(given))
      localStorage[`forecourt:${name}`] = JSON.stringify({ version: 1, value });
  }, records);
  await page.close();
  await browser.disconnect();
}

async function audit(url, port, asks) {
  const { audits, categories } = await report(url, { port });
  if (!audits['network-requests'].details.items.some((request) => asks.test(request.url)))
    throw new Error(`${url} never asked for ${asks}, so another screen was scored.`);
  return {
    performance: Math.round(categories.performance.score * 100),
    accessibility: Math.round(categories.accessibility.score * 100),
    lcp: audits['largest-contentful-paint'].numericValue / 1000,
    cls: audits['cumulative-layout-shift'].numericValue,
    blocking: audits['total-blocking-time'].numericValue,
  };
}

function rowsOf(name, target, runs) {
  const [performance, accessibility, lcp, cls, blocking] = Object.keys(runs[0]).map((key) =>
    median(runs.map((run) => run[key])),
  );
  const row = (measure, result, target, met) => ({ measure: `Lighthouse, ${name}: ${measure}`, result, target, met });
  const scores = runs.map((run) => run.performance).join(', ');
  return [
    row('performance', `${performance} (${scores})`, `${target} or more`, performance >= target),
    row('accessibility', accessibility, '100', accessibility === 100),
    row('LCP', `${lcp.toFixed(2)} s`),
    row('CLS', cls.toFixed(3), '0.02 or less', cls <= 0.02),
    row('blocking time', `${Math.round(blocking)} ms`),
  ];
}

async function withBrowser(measure) {
  // Lighthouse's own launcher: Playwright would attach to each page too, and its work would count as the page's.
  const browser = await launch({
    chromePath: findTestChromium(),
    chromeFlags: ['--headless', '--no-sandbox', ...CHROMIUM_FLAGS],
  });
  try {
    return await measure(browser.port);
  } finally {
    browser.kill();
  }
}

async function scorePages(shop, port, pages, quick) {
  const rows = [];
  for (const [name, { target, asks, open }] of pages) {
    const { path, records } = await open(shop);
    // A server renders a public page once, for its first visitor.
    await fetch(shop.url + path, { headers: { 'accept-encoding': 'br' } });
    const runs = [];
    while (runs.length < (quick ? 1 : RUNS)) {
      await storeRecords(port, shop, records);
      runs.push(await audit(shop.url + path, port, asks));
    }
    rows.push(...rowsOf(name, target, runs));
  }
  return rows;
}

/** A quick run scores each page once. `page` names one, or several with commas between. */
export async function lighthouseRows({ quick, page }) {
  const names = page?.split(',') ?? Object.keys(SCORED_PAGES);
  const unknown = names.find((name) => !Object.hasOwn(SCORED_PAGES, name));
  if (unknown)
    throw new Error(`There is no page named ${unknown}. Choose from: ${Object.keys(SCORED_PAGES).join(', ')}.`);

  const { startTileServer } = await importTypeScript('./test/support/tile-server.ts');
  const tiles = await startTileServer('key');
  const env = { MAP_TILE_URL: tiles.template, MAP_API_KEY: tiles.key };
  try {
    const rows = [];
    for (const takesCards of [false, true]) {
      const pages = names
        .map((name) => [name, SCORED_PAGES[name]])
        .filter(([, each]) => Boolean(each.takesCards) === takesCards);
      const score = (shop) => withBrowser((port) => scorePages(shop, port, pages, quick));
      if (pages.length > 0) rows.push(...(await withShop({ env, takesCards }, score)));
    }
    return rows;
  } finally {
    tiles.close();
  }
}

async function checkPages(shop, port) {
  const pages = { home: '/', store: `/find-a-store/info/${STORE}`, menu: `/store/${STORE}`, directory: '/stores' };
  const rows = [];
  for (const [name, path] of Object.entries(pages)) {
    const settings = { port, onlyCategories: CHECKLISTS, clearStorageTypes: ['all'] };
    const { audits, categories } = await report(shop.url + path, settings);
    for (const { id, score, auditRefs } of Object.values(categories)) {
      const failed = auditRefs.filter((ref) => ref.weight > 0 && audits[ref.id].score !== 1).map((ref) => ref.id);
      const result = [Math.round(score * 100), ...failed].join(', ');
      rows.push({ measure: `Lighthouse, ${name}: ${id}`, result, target: '100', met: score === 1 });
    }
  }
  return rows;
}

/** These do not depend on the machine's speed, so one run tells. */
export const checklistRows = () => withShop({}, (shop) => withBrowser((port) => checkPages(shop, port)));
