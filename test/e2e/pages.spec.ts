import { expect, expectAccessible, test, visit } from './fixtures.ts';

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
  await expect(banner).toBeVisible();
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(banner).toBeHidden();

  await page.evaluate(() => dispatchEvent(new Event('offline')));
  await Promise.all([page.waitForEvent('load'), banner.click()]);
  await expect(banner).toBeHidden();
});
