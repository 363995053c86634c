import { expect, expectAccessible, ready, test, visit } from './fixtures.ts';
import { cards, pins, searchBox, searchFor, storeCard } from './steps/locator.ts';

const PROMPT = 'To start an order, please search for a location.';

test('a diner searches by keyboard, shows more, filters, goes back and reads the hours', async ({ page }) => {
  await visit(page, '/find-a-store');
  await expect(page.getByText(PROMPT)).toBeVisible();
  await expect(page.getByText(/stores found|Looking for|No results/)).toHaveCount(0);

  await page.getByRole('button', { name: 'Show Map' }).click();
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeVisible();
  await searchBox(page).fill('bos');
  await expect(page.getByRole('option').first()).toHaveText('Boston, MA');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByRole('option', { selected: true })).toHaveText('Boston, MA');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/find-a-store?address=Boston%2C+MA');
  await expect(cards(page)).toHaveCount(10);
  await expect(searchBox(page)).toBeFocused();
  await expect(cards(page).first()).toContainText(
    /Boston Common0\.\d miOpen 24 hours.*Tremont Street.*\(617\) 555-0110/,
  );
  await expect(cards(page).first().getByRole('img', { name: 'Ember Pizza' })).toBeVisible();

  const total = parseInt(await page.getByText(/stores found/).innerText());
  await page.getByRole('button', { name: 'Show More' }).click();
  await expect(cards(page)).toHaveCount(Math.min(total, 20));
  await expect(pins(page)).toHaveCount(Math.min(total, 20));
  await expect(cards(page).nth(10).getByRole('button')).toBeFocused();
  await expect(storeCard(page, 'Medford')).toContainText('Temporarily closed');
  await expect(storeCard(page, 'Medford').getByRole('link', { name: 'Order Online' })).toHaveCount(0);

  await page.getByRole('button', { name: 'Filter Results' }).click();
  await page.getByRole('checkbox', { name: 'Liquor' }).check();
  await expect(page.getByRole('checkbox', { name: 'Beer and Wine' })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Apply Filters' }).click();
  await expect(page).toHaveURL(/filters=beer-wine%2Cliquor/);
  await expect(storeCard(page, 'Fenway')).toBeVisible();
  await expect(storeCard(page, 'Back Bay')).toHaveCount(0);

  await page.reload();
  await ready(page);
  await expect(searchBox(page)).toHaveValue('Boston, MA');
  await expect(page.getByRole('button', { name: 'Remove Liquor' })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await storeCard(page, 'Back Bay').getByRole('link', { name: 'More Info' }).click();
  await expect(page).toHaveTitle(/Back Bay/);
  await expect(page.getByRole('row', { name: /Today/ })).toContainText('6:00 AM – 11:00 PM');
  await expect(page.getByRole('row', { name: /Friday/ })).toContainText('6:00 AM – 2:00 AM');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Order Online' }).click();
  await expect(page).toHaveURL('/store/back-bay');
});

test('a state, a store type and Order Now each set the search', async ({ page, request }) => {
  expect(await (await request.get('/locations/maine')).text()).toContain('>Juniper Portland');
  expect((await request.get('/find-a-store/info/nowhere')).status()).toBe(404);

  await visit(page, '/locations/maine');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Stores in Maine');
  await expect(cards(page).filter({ hasNotText: ', ME 0' })).toHaveCount(0);
  await searchFor(page, '02472');
  await expect(page).toHaveURL('/find-a-store?address=02472');
  await expect(cards(page).first()).toContainText('Watertown');

  await visit(page, '/find-a-store?ordernow=true');
  await expect(page.getByText(PROMPT)).toBeVisible();
  await searchFor(page, '02472');
  await expect(cards(page).getByRole('link', { name: 'Order Online' })).toHaveCount(10);
  await expect(storeCard(page, 'Watertown')).toHaveCount(0);

  await visit(page, '/find-a-store/amatos');
  await searchFor(page, 'Boston');
  await expect(page).toHaveURL('/find-a-store/amatos?address=Boston');
  await expect(cards(page).first()).toContainText('Boston Common');
  await expect(cards(page).getByRole('img', { name: 'Ember Pizza' })).toHaveCount(await cards(page).count());
  await page.getByRole('button', { name: 'Remove Ember Pizza' }).click();
  await expect(page).toHaveURL('/find-a-store?address=Boston');
});

test('text typed before the script arrives is kept, and waiting, failure and no result each have their words', async ({
  page,
}) => {
  let release;
  const hold = (pattern, answer) => {
    const released = new Promise((resolve) => (release = resolve));
    return page.route(pattern, (route) => released.then(() => answer(route)), { times: 1 });
  };
  await hold('**/assets/boot-*.js', (route) => route.continue());
  await page.goto('/find-a-store', { waitUntil: 'commit' });
  await searchBox(page).fill('Portland');
  release();
  await ready(page);

  // The page retries by itself too, so the search fails until the test has tried again.
  const fail = (route) => route.fulfill({ status: 500, json: {} });
  await page.route('**/locations?*', fail);
  await hold('**/locations?*', fail);
  await searchBox(page).press('Enter');
  await expect(page.getByText('Looking for Locations')).toBeVisible();
  release();
  await expect(page.getByRole('alert')).toContainText('Error. Please try again.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Try Again' }).focus();
  await page.unroute('**/locations?*');
  await page.keyboard.press('Enter');
  await expect(cards(page).first()).toContainText('Portland, ME');

  await searchBox(page).fill('fenw');
  await page.getByRole('option', { name: 'Juniper Fenway, Boston, MA' }).click();
  await expect(cards(page).first()).toContainText('Juniper Fenway');

  await searchFor(page, 'Bangor');
  await expect(page.getByText('1 store found')).toBeVisible();

  await searchFor(page, '<b>Atlantis</b> & co');
  await expect(
    page.getByText('No results found in your location. Please try searching in another area.'),
  ).toBeVisible();
  await expect(searchBox(page)).toHaveValue('<b>Atlantis</b> & co');
  await expect(pins(page)).toHaveCount(0);
  await expectAccessible(page);
});

test('an open store that has no order link says so', async ({ page }) => {
  await visit(page, '/find-a-store?address=Quincy');
  await expect(storeCard(page, 'Quincy')).toContainText('Not taking online orders');
  await expect(storeCard(page, 'Seaport')).not.toContainText('Not taking');
});
