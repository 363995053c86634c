import { expect, expectAccessible, ready, test, visit } from './fixtures.ts';
import { confirmBasics } from './steps/basics.ts';
import { cartBar, cartLine, continueToPayment, openCart, stepHeading } from './steps/checkout.ts';
import { addItem, saveItem } from './steps/menu.ts';
import { payInPerson } from './steps/payment.ts';

test('a guest finds a store, orders and pays in person, and the order outlives a killed server', async ({
  page,
  shop,
}) => {
  await visit(page, '/find-a-store');
  await page.getByRole('combobox', { name: 'City, state or zip code' }).fill('Portland, M');
  await page.getByRole('option', { name: 'Portland, ME', exact: true }).click();
  await page.getByRole('link', { name: 'Order Online' }).first().click();
  await expect(page).toHaveURL(/\/store\/portland$/);
  await confirmBasics(page);

  await addItem(page, 'Cheese Pizza', { options: ['Medium'] });
  await addItem(page, 'Cola', { quantity: 2 });
  await page.reload();
  await expect(cartBar(page)).toContainText('3 items');
  await openCart(page);
  await expectAccessible(page);
  await page.goBack();
  await openCart(page);

  await page.getByRole('link', { name: 'Edit Cheese Pizza' }).click();
  await ready(page);
  await page.getByRole('radio', { name: 'Large' }).check();
  await page.getByLabel('Please Enter Any Special Instructions').fill('Well done');
  await saveItem(page);
  await openCart(page);
  await expect(cartLine(page, 'Cheese Pizza')).toContainText(/Large.*Well done.*\$14\.00/);
  await page.getByRole('button', { name: 'Remove Cola' }).click();
  await continueToPayment(page);
  await payInPerson(page);

  await expect(stepHeading(page, 'Order received')).toBeVisible();
  const number = await page
    .getByText(/^Order #/)
    .first()
    .innerText();
  const totals = page.locator('dl', { hasText: 'Subtotal' });
  await expect(totals).toContainText('Subtotal $14.00');
  const receipt = await totals.innerText();

  await shop.kill('SIGKILL');
  await shop.start();
  await page.reload();
  await expect(stepHeading(page, 'Order received')).toBeVisible();
  await expect(page.getByText(number).first()).toBeVisible();
  await expect(cartLine(page, 'Cheese Pizza')).toContainText('Well done');
  expect(await totals.innerText()).toBe(receipt);
});
