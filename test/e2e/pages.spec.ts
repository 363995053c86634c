import { expect, expectAccessible, ready, test, visit } from './fixtures.ts';
import { openFilledCart } from './steps/checkout.ts';
import { cartLink } from './steps/menu.ts';

test('an unknown address answers 404 with a way on', async ({ page }) => {
  const response = await page.goto('/no/such/page');
  expect(response?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: "We couldn't find that page" })).toBeVisible();
  await expectAccessible(page);
});

test('a lost connection shows the banner, which reloads the page and goes when the network is back', async ({
  page,
  context,
}) => {
  await visit(page, '/no/such/page');
  const banner = page.getByRole('button', { name: 'We seem to have lost connection to the store.' });
  await context.setOffline(true);
  await expect(banner).toHaveText(
    'We seem to have lost connection to the store. Please check your internet connection and click here to reload.',
  );
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(banner).toBeHidden();

  await page.evaluate(() => dispatchEvent(new Event('offline')));
  await Promise.all([page.waitForEvent('load'), banner.click()]);
  await expect(banner).toBeHidden();
});

test('pages run under a strict content policy, and a secret in their address reaches no Referer', async ({
  page,
  shop,
}) => {
  const referers = new Set();
  page.on('request', (request) => request.resourceType() !== 'script' && referers.add(request.headers().referer));
  const response = await page.goto('/auth/confirm?resetCode=secret');
  await ready(page);
  await page.getByRole('link', { name: 'Order Now' }).click();
  await expect(page).toHaveURL(/find-a-store/);

  const headers = response!.headers();
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self'.*frame-ancestors 'none'/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'x-robots-tag': 'noindex' });
  expect([...referers].join()).not.toContain('secret');
  expect(referers).toContain(`${shop.url}/`);
});

for (const [mishap, files] of [
  ['a deploy that removes its chunks', '**/assets/*.js'],
  ['a chunk lost on the way', '**/assets/item-screen-*.js'],
]) {
  test(`an open page outlives ${mishap}, with its cart`, async ({ page, shop }) => {
    let loads = 0;
    let isOld = true;
    await openFilledCart(page, shop, { store: 'boston-common', items: [{ id: 'cola' }] });
    await page.route('**/assets/item-screen-*.js', (route) =>
      isOld ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await visit(page, '/store/boston-common');
    await page.route(files, (route) => (isOld ? route.fulfill({ status: 404 }) : route.continue()));
    page.on('request', (request) => request.isNavigationRequest() && ([isOld, loads] = [false, loads + 1]));

    await page.getByRole('main').getByRole('link', { name: 'Cheese Pizza', exact: true }).dispatchEvent('click');
    await expect(page.getByRole('heading', { level: 1, name: 'Cheese Pizza' })).toBeVisible();
    await expect(cartLink(page)).toHaveText(/1/);
    expect(loads).toBeGreaterThan(0);
  });
}
