import {
  isSentry,
  SCRIPT_BUDGET,
  spawnProductionShop,
  totalBytes,
  weighMenuScripts,
} from '../support/production-shop.ts';
import { expect, LUNCH_TIME, ready, test } from './fixtures.ts';
import { confirmBasics } from './steps/basics.ts';
import { cartLink } from './steps/menu.ts';

test('a first visit to the menu fetches at most 160 kB of script before the first tap', async ({ page }) => {
  const shop = await spawnProductionShop({ now: LUNCH_TIME });
  try {
    const { beforeTap, afterTap } = await weighMenuScripts(page, `${shop.url}/store/boston-common`);
    const [before, sentry] = [beforeTap, afterTap.filter(isSentry)].map(totalBytes);
    console.log(`Bytes of gzip: ${before} before the first tap, and ${sentry} of Sentry after it.`);
    expect(before, JSON.stringify(beforeTap)).toBeLessThanOrEqual(SCRIPT_BUDGET);
    // React alone weighs more, so a count that missed the files would show.
    expect(before).toBeGreaterThan(60_000);
    expect(beforeTap.filter(isSentry)).toEqual([]);
    expect(afterTap.map(({ name }) => name)).toContainEqual(expect.stringMatching(/^item-screen-/));
  } finally {
    await shop.close();
  }
});

/** Opens a page whose code is still on its way. The function returned lets it arrive. */
async function visitWithoutCode(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await ready(page);
  };
}

test('taps and typing on the menu before its code arrives are kept', async ({ page }) => {
  const letCodeArrive = await visitWithoutCode(page, '/store/boston-common');
  await page.getByRole('button', { name: 'Add Cola' }).dblclick();
  await page.getByRole('searchbox').pressSequentially('pizza');
  await page.getByRole('button', { name: 'Vegetarian' }).click();
  await letCodeArrive();

  await confirmBasics(page);
  await expect(cartLink(page)).toHaveText('Cart 2');
  await expect(page.getByRole('searchbox')).toHaveValue('pizza');
  await expect(page).toHaveURL(/q=pizza&diet=vegetarian/);
});

test('choices made on an item before its code arrives are kept', async ({ page }) => {
  const letCodeArrive = await visitWithoutCode(page, '/store/boston-common/cheese-pizza');
  const topping = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
  await page.getByRole('radio', { name: /^Small/ }).check();
  for (const name of ['Pepperoni', 'Bacon']) await topping(name).check();
  await topping('Bacon').uncheck();
  await page.getByRole('button', { name: 'Increase quantity' }).dblclick();
  await letCodeArrive();

  await confirmBasics(page);
  await expect(page.getByRole('radio', { name: /^Small/ })).toBeChecked();
  await expect(page.getByRole('img', { name: /^Left half/ })).toHaveAccessibleName(
    'Left half: Pepperoni. Right half: Pepperoni.',
  );
  await expect(page.getByRole('group', { name: 'quantity', exact: true })).toHaveText('3');
});
