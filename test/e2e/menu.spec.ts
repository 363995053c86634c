import { expect, expectAccessible, ready, test, visit } from './fixtures.ts';
import { basicsDialog, basicsSummary, changeBasics, confirmBasics } from './steps/basics.ts';
import { openCart } from './steps/checkout.ts';
import { cartLink, expectNoSideways, openItem, openStore, saveItem, watchLayoutShift } from './steps/menu.ts';

const tabs = (page) => page.getByRole('navigation', { name: 'Menu categories' });
const card = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('link', { name, exact: true }) });
const cardNames = (page) => page.getByRole('heading', { level: 3 });
const searchBox = (page) => page.getByRole('searchbox', { name: 'Search the menu' });

test('the menu and its items read without any script', async ({ browser, shop }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const spelling of ['', '/', '?q=cheese%20pizza']) {
    await page.goto(`${shop.url}/store/boston-common${spelling}`);
    await expect(card(page, 'Cheese Pizza')).toContainText('From $9.00 840–2160 Cal');
  }
  await expect(page.getByText('A $0.50 convenience fee is added to each order.')).toBeVisible();
  await expect(page.getByText('2,000 calories a day is used for general nutrition advice')).toBeVisible();
  await openItem(page, 'Cheese Pizza');
  await expect(page.getByText('Contains: wheat, milk')).toBeVisible();
  await page.close();
});

test('a diner browses by tabs, searches, filters, adds from a card and keeps their place', async ({ page }) => {
  await openStore(page, 'boston-common');
  await expect(page).toHaveTitle('Juniper Boston Common Menu | Juniper');
  await expect(card(page, 'Lobster Roll')).toContainText('Sold Out');
  await expect(card(page, 'Cold Brew')).toContainText('New');

  await tabs(page).getByRole('link', { name: 'Drinks' }).click();
  await expect(page).toHaveURL(/\/store\/boston-common#drinks$/);
  await expect(tabs(page).locator('[aria-current]')).toHaveText('Drinks');
  const refusal = { status: 409, json: { error: 'sold_out', display_message: 'Sorry, the fountain is dry' } };
  await page.route('**/orders/*/items*', (route) => route.fulfill(refusal), { times: 1 });
  await page.getByRole('button', { name: 'Add Cola' }).click();
  await expect(card(page, 'Cola'), 'the reason outlasts its toast').toContainText('Sorry, the fountain is dry');
  await page.getByRole('button', { name: 'Add Cola' }).click();
  await expect(page.getByRole('link', { name: /View Cart · 1 item/ })).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Cola added to your cart');

  await card(page, 'Butter Croissant').evaluate((found) => found.scrollIntoView({ block: 'center' }));
  await expect(tabs(page).locator('[aria-current]')).toHaveText('Bakery');
  await expect(tabs(page).locator('[aria-current]')).toBeInViewport();
  const topOfCroissant = async () => Math.round((await card(page, 'Butter Croissant').boundingBox()).y);
  const place = await topOfCroissant();
  await openItem(page, 'Butter Croissant');
  await saveItem(page);
  await expect(page.getByRole('link', { name: 'Butter Croissant' })).toBeFocused();
  await expect.poll(topOfCroissant).toBe(place);

  await page.getByRole('button', { name: 'Go to search' }).click();
  await page.keyboard.type('BURGERS bacon');
  await expect(cardNames(page)).toContainText(['Maple Bacon Burger']);
  await expect(card(page, 'Cola')).toBeHidden();
  await page.getByRole('button', { name: 'Vegan' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  await searchBox(page).fill('falafel');
  await expect(page.getByText('1 item found')).toBeVisible();
  await expect(page).toHaveURL(/\?q=falafel&diet=vegan$/);
  await expectAccessible(page);

  await openItem(page, 'Falafel Pita');
  await page.goBack();
  await expect(searchBox(page)).toHaveValue('falafel');
  await page.reload();
  await ready(page);
  await expect(cardNames(page)).toHaveText(['Falafel Pita']);
  await expect(cartLink(page)).toHaveText('Cart 2');
  await page.getByRole('banner').getByRole('link', { name: 'Order Now' }).click();
  await expect(searchBox(page)).toHaveValue('');
  await expect(card(page, 'Cheese Pizza')).toBeVisible();
});

test('Back from the cart draws the cards that were in sight with the menu itself', async ({ page }) => {
  await openStore(page, 'boston-common');
  await card(page, 'Cola').last().getByRole('button', { name: 'Add Cola' }).click();
  await openCart(page);
  const wasDrawn = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector('[data-count]')) resolve(!!document.querySelector('[data-count] [href$="/cola"]'));
        }).observe(document.body, { childList: true, subtree: true });
        history.back();
      }),
  );
  expect(wasDrawn).toBe(true);
});

test('Back from the cart returns to where the diner was, not to the tab that they last pressed', async ({ page }) => {
  await openStore(page, 'boston-common');
  await tabs(page).getByRole('link').nth(2).click();
  await expect(page).toHaveURL(/#./);
  const add = card(page, 'Cola').last().getByRole('button', { name: 'Add Cola' });
  await add.click();
  // Measured at the click itself, since Playwright may scroll on its way to the cart's link.
  await add.evaluate((button) => {
    const noteTop = () => (sessionStorage.leftAt = button.getBoundingClientRect().top);
    addEventListener('click', noteTop, { capture: true, once: true });
  });
  await openCart(page);
  await page.goBack();
  await expect(page).toHaveURL(/#./);
  const drift = () => add.evaluate((button) => Math.abs(button.getBoundingClientRect().top - sessionStorage.leftAt));
  await expect.poll(drift).toBeLessThan(2);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(await drift(), 'it stays there').toBeLessThan(2);
});

test('a featured item leads back to its row, and a suggestion is added without moving', async ({ page }) => {
  // The shared shop has too few orders to suggest anything itself.
  const suggestions = [{ id: 'cola', name: 'Cola', price: 2.25, price_varies: false, one_tap: true }];
  await page.route(/\/api\/v1\/orders\/[^/]+(\/items)?(\?|$)/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), suggestions } });
  });
  await page.setViewportSize({ width: 390, height: 700 });
  await openStore(page, 'boston-common');
  await expect(page.locator('#pizza')).toContainText(/^Ember Pizza/);
  const featured = page.locator('#featured_items').getByRole('link', { name: 'Hot Honey Pizza' });
  await featured.click();
  await saveItem(page);
  await expect(featured).toBeFocused();

  await openCart(page);
  const add = page.getByRole('button', { name: /^Add(ed)? Cola$/ });
  await expect(add).toBeEnabled();
  await add.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  const { y } = await add.boundingBox();
  await add.click();
  await expect(page.getByRole('button', { name: 'Remove Cola' })).toBeAttached();
  await expect(add).toHaveText('Added');
  expect(Math.abs((await add.boundingBox()).y - y)).toBeLessThan(2);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test("the menu is the one for the order's due time, and takes the other's place without a shift", async ({ page }) => {
  const shifted = await watchLayoutShift(page);
  await page.setViewportSize({ width: 1280, height: 900 });
  await openStore(page, 'boston-common', { date: 'Tomorrow', time: '8:00 AM' });
  await expect(tabs(page)).toContainText('Breakfast');
  await page.reload();
  await expect(tabs(page)).toContainText('Breakfast');
  await expect(cartLink(page)).toBeVisible();
  expect(await shifted()).toEqual([]);

  await visit(page, '/store/boston-common/early-bird');
  await expect(page.getByText('Served 5:00 AM')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeEnabled();
  await page.getByRole('link', { name: 'Menu', exact: true }).click();
  await changeBasics(page, { date: 'Tomorrow', time: '1:00 PM' });
  await expect(tabs(page)).not.toContainText('Breakfast');
  await visit(page, '/store/boston-common/egg-sandwich');
  await expect(page.getByText(/is only served 5:00 AM/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add to Cart' })).toBeDisabled();
});

test('at lunch, a search puts names first, forgives a slip, and offers breakfast for tomorrow', async ({ page }) => {
  await openStore(page, 'boston-common');
  await searchBox(page).fill('fries');
  await expect(cardNames(page).first()).toHaveText(/Fries$/);
  await searchBox(page).fill('chese piza');
  await expect(page.getByRole('heading', { name: 'Closest matches' })).toBeVisible();
  await expect(cardNames(page).first()).toHaveText('Cheese Pizza');

  const offer = page.getByRole('button', { name: 'Order for Tomorrow at 5:00 AM' });
  await searchBox(page).fill('breakfast');
  await expect(page.getByRole('heading', { name: 'Served 5:00 AM – 11:00 AM' })).toBeVisible();
  await expectAccessible(page);
  await offer.click();
  await expect(basicsDialog(page).getByLabel('Time', { exact: true })).toHaveValue('5:00 AM');
  await page.keyboard.press('Escape');
  await expect(basicsSummary(page)).toContainText('ASAP');

  await openItem(page, 'Hash Browns');
  await offer.click();
  await confirmBasics(page);
  await saveItem(page);
  await expect(basicsSummary(page)).toContainText('Tomorrow at 5:00 AM');
  await expect(page.getByRole('heading', { name: 'Matches' })).toBeVisible();
  await expect(offer).toBeHidden();
});

test('a search says when it could not look through other times, and still lists what is served now', async ({
  page,
}) => {
  await page.route('**/other_times*', (route) => route.fulfill({ status: 503, body: '' }));
  await openStore(page, 'boston-common');
  await searchBox(page).fill('cola');
  const shortfall = page.getByRole('status').filter({ hasText: "couldn't look through what is served at other times" });
  await expect(shortfall).toBeVisible();
  await expect(card(page, 'Cola')).toBeVisible();
});

test('a search whose code does not come says so, above the whole menu', async ({ page }) => {
  await openStore(page, 'boston-common');
  await page.route('**/search-results*.js', (route) => route.abort());
  await searchBox(page).fill('cola');
  await expect(page.getByRole('alert')).toContainText('The search could not load.');
  await expect(card(page, 'Cheese Pizza')).toBeVisible();
});

test('a menu that is loading shows its skeleton, and one that fails can be tried again', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const held = new Promise<any>((resolve) => void page.route('**/restaurants/*/menu*', resolve, { times: 1 }));
  await visit(page, '/store/quincy/cola');
  await expect(page.getByText('This store is not taking orders right now.')).toBeVisible();
  await page.getByRole('link', { name: 'Menu', exact: true }).click();
  await expect(page.locator('[data-placeholder=categories] > *')).toHaveCount(8);
  await expect(page.locator('[data-placeholder=cards]')).toHaveCount(4);
  await expect(page.locator('[data-placeholder=cards] > *')).toHaveCount(32);
  await expectAccessible(page);
  await expect(page.getByText('Still loading')).toBeVisible();

  await (
    await held
  ).fulfill({ status: 429, json: { error: 'rate_limited', display_message: 'Please wait a moment.' } });
  await expect(page.getByRole('alert')).toContainText('Please wait a moment.');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(card(page, 'Cola')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add Cola' })).toBeHidden();
  await expectNoSideways(page);

  for (const [path, subject] of [
    ['nowhere', 'store'],
    ['quincy/nothing', 'item'],
  ]) {
    expect((await page.goto(`/store/${path}`))?.status()).toBe(404);
    await expect(page.getByRole('heading', { name: `We couldn't find that ${subject}` })).toBeVisible();
  }
});
