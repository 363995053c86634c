import { readFile } from 'node:fs/promises';
import { placeCart } from '../support/carts.ts';
import { OFFICE_API, OFFICE_PASSWORD } from '../support/office.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test("finance goes from today's sales to a store's orders and their file, and checks the gateway", async ({
  page,
  shop,
}) => {
  const email = 'bookkeeper@example.com';
  const [{ order }] = await Promise.all([
    placeCart(shop, { store: 'st-johnsbury', items: [{ id: 'firewood' }] }),
    shop.run(['staff', 'add', email, '--role', 'finance'], { input: OFFICE_PASSWORD }),
  ]);
  await page.request.post(`${OFFICE_API}/session`, { data: { email, password: OFFICE_PASSWORD } });
  await page.setViewportSize({ width: 1280, height: 800 });
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();
  const orderLink = page.getByRole('dialog').getByRole('link', { name: order.short_id });

  await page.goto('/office?store=st-johnsbury');
  await page.getByRole('button', { name: /^Net sales/ }).click();
  await expect(orderLink).toBeVisible();
  await page.goBack();
  await expect(orderLink).toBeHidden();
  await expect(page).toHaveURL(/office\/?\?store=st-johnsbury$/);

  await follow("Last week's reports");
  await expect(page.getByText('Nothing on these days')).toBeVisible();
  await page.getByLabel('Days').selectOption('Today');
  await expect(page).toHaveURL(/from=2027-01-13/);
  await follow('Items');
  await expect(page.getByRole('img', { name: 'Net sales by item' }).locator('svg')).toBeVisible();
  await expectAccessible(page);

  await page
    .getByRole('row', { name: /^Firewood/ })
    .getByRole('button')
    .last()
    .click();
  await orderLink.click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(order.short_id);
  await page.goBack();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  const [download] = await Promise.all([page.waitForEvent('download'), follow('Download CSV')]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Firewood Bundle');

  await follow('Gateway check');
  await page.getByRole('button', { name: 'Check these days' }).click();
  await expect(page.getByText('There is nothing to compare.')).toBeVisible();
});
