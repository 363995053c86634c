// The waits of one errand, from a menu whose order basics are done to a placed card order, beside the release's.
import { setTimeout as pause } from 'node:timers/promises';
import { median } from './median.js';
import { newMember, STORE, withBothShops, withShop } from './shops.js';
import { launchBrowser, openSlowPhone } from './slow-phone.js';
import { holdStopwatch } from './stopwatch.js';

const TURNS = 3;
/** Before each tap. It is a hurried diner's, so that little of a wait can hide in it. */
const PAUSE_MS = 600;
const DINERS = ['guest', 'member'];
const CONTACT = { name: 'Test Diner', 'tel-national': '6175550123', email: 'diner@example.com' };

// Plain selectors: a search by role would keep the slowed page busy.
const PIZZA = { css: 'main section li a[href$="/cheese-pizza"]' };
const ADD_PIZZA = { css: 'main button', text: 'Add to Cart' };
const ADD_COLA = { css: '[aria-label="Add Cola"]' };
const PRICED_CART = { css: 'main a[href*="/checkout/"]', text: '2 items.*\\$' };
const CONTINUE = { css: 'main button', text: 'Continue To Checkout' };
const CARD_NUMBER = { css: '#forecourt-card-number iframe' };
const PLACE_ORDER = { css: 'main button', text: 'Place Order' };
const PLACED = { css: 'main h1', text: 'Order received' };

/** Each wait runs from a tap until the diner can use what they need next. */
const STEPS = [
  { name: 'open an item', tap: PIZZA, until: ADD_PIZZA },
  { name: 'add it', tap: ADD_PIZZA, until: ADD_COLA },
  { name: 'add another', tap: ADD_COLA, until: PRICED_CART },
  { name: 'open the cart', tap: PRICED_CART, until: CONTINUE },
  { name: 'reach the card fields', tap: CONTINUE, until: CARD_NUMBER, after: typeDetails },
  { name: 'place the order', tap: PLACE_ORDER, until: PLACED },
];

async function typeDetails(page) {
  const typed = { ...CONTACT, 'cc-name': CONTACT.name, 'cc-exp': '12/2030' };
  for (const [purpose, text] of Object.entries(typed)) await page.locator(`[autocomplete="${purpose}"]`).fill(text);
  for (const [field, text] of Object.entries({ number: '4111111111111111', cvv: '737' }))
    await page.frameLocator(`#forecourt-card-${field} iframe`).locator('input').fill(text);
}

/** The phone holds the login of a new member, as after a sign-in on an earlier day. */
async function signIn(context, shop) {
  const record = JSON.stringify({ version: 1, value: (await newMember(shop)).auth });
  await context.addInitScript((auth) => (localStorage['forecourt:auth'] ??= auth), record);
}

/** Answers each step's wait in milliseconds. */
async function runErrand(browser, shop, diner) {
  const { context, page, close } = await openSlowPhone(browser);
  try {
    if (diner === 'member') await signIn(context, shop);
    const stopwatch = await holdStopwatch(page);
    await page.goto(`${shop.url}/store/${STORE}`);
    await page.locator('dialog button[type=submit]').tap();
    await page.locator('dialog').waitFor({ state: 'detached' });

    const waits = [];
    for (const { tap, until, after } of STEPS) {
      await Promise.all([stopwatch.aimAt(tap), pause(PAUSE_MS)]);
      waits.push(await stopwatch.timeTap(tap, until));
      await after?.(page);
    }
    return waits;
  } finally {
    await close();
  }
}

/** Answers `runs[diner][side]`, a list of errands' waits. */
async function takeTurns(shops, turns) {
  const browser = await launchBrowser();
  const runs = { guest: {}, member: {} };
  try {
    for (let turn = 0; turn < turns; turn++)
      for (const diner of DINERS)
        for (const [side, shop] of Object.entries(shops))
          (runs[diner][side] ??= []).push(await runErrand(browser, shop, diner));
    return runs;
  } finally {
    await browser.close();
  }
}

const sum = (waits) => waits.reduce((total, wait) => total + wait);

function rowsOf(diner, { today, release }) {
  function row(measure, waitOf) {
    const [now, before] = [today, release].map((errands) => errands && Math.round(median(errands.map(waitOf))));
    const result = before ? `${now} ms, the release ${before} ms` : `${now} ms`;
    return { measure: `a ${diner}'s wait: ${measure}`, result, share: before && now / before };
  }
  const { share, ...all } = row('in all', sum);
  const verdict = share && {
    result: `${all.result}: ${Math.round(100 * (1 - share))}% less`,
    target: 'a third less',
    met: share <= 2 / 3,
  };
  return [...STEPS.map(({ name }, index) => row(name, (waits) => waits[index])), { ...all, ...verdict }];
}

/** A quick run is one errand of each diner, and leaves the release out. */
export async function journeyRows({ quick }) {
  const options = { takesCards: true };
  const runs = await (quick
    ? withShop(options, (today) => takeTurns({ today }, 1))
    : withBothShops(options, (shops) => takeTurns(shops, TURNS)));
  return DINERS.flatMap((diner) => rowsOf(diner, runs[diner]));
}
