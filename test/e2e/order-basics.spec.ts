import { expect, expectAccessible, visit } from './fixtures.ts';
import { signInAsNewMember } from './steps/account.ts';
import { basicsDialog, basicsSummary, changeBasics, checkAddress, confirmBasics } from './steps/basics.ts';
import { cartLine, continueToPayment, openCart, openFilledCart } from './steps/checkout.ts';
import { addItem } from './steps/menu.ts';
import { payInPerson } from './steps/payment.ts';
import { storedValue } from './steps/storage.ts';
import { test } from './test-shop.ts';

test.use({ timezoneId: 'America/Los_Angeles' });

const reopen = (page) => page.getByRole('link', { name: 'Change your Order' });
const wayOn = (page) => page.getByRole('button', { name: 'Continue To Checkout' });
const columnsOf = (dialog) =>
  dialog
    .getByRole('group', { name: 'Order type' })
    .locator('[data-columns]')
    .evaluate((grid) => getComputedStyle(grid).gridTemplateColumns.split(' ').length);

test('the menu is locked until the basics are confirmed, and nothing moves as the dialog opens', async ({ page }) => {
  await visit(page, '/store/main');
  const dialog = basicsDialog(page);
  await expect(dialog.getByRole('radio', { name: 'ASAP About 20 min' })).toBeChecked();
  await expect(dialog.getByRole('radio', { name: 'Takeout' })).toBeChecked();
  expect(await columnsOf(dialog)).toBe(3);
  await expectAccessible(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift: any) => sum + shift.value, 0);
  });
  expect(shifts).toBeLessThan(0.01);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.mouse.click(5, 5);
  await expect(page.locator('dialog:modal')).toBeVisible();
  await confirmBasics(page, { type: 'Drive-through' });
  await expect(basicsSummary(page)).toContainText('Drive-through · ASAP');
  await expect(reopen(page)).toHaveAttribute('href', /^\/checkout\//);
  await expect(reopen(page)).toBeFocused();
  await expect.poll(() => storedValue(page, 'checkout:main')).toMatchObject({ orderType: 'takeout', curbside: 'true' });

  await page.reload();
  await reopen(page).click();
  await dialog.getByRole('radio', { name: 'Delivery' }).check();
  await page.keyboard.press('Escape');
  await expect(reopen(page)).toBeFocused();
  await expect(basicsSummary(page), 'a dismissed change leaves no trace').toContainText('Drive-through · ASAP');
});

test('agreeing to takeout for now opens the menu before the reply, and outlasts a reload', async ({ page }) => {
  const saving = /\/api\/v1\/orders\/[^/]+$/;
  await page.route(saving, (route) => route.request().method() === 'POST' || route.continue());
  await visit(page, '/store/main');
  await basicsDialog(page).getByRole('button', { name: 'Confirm Order Time' }).click();
  await expect(basicsSummary(page)).toContainText('Takeout · ASAP');
  await page.getByRole('link', { name: 'Sub', exact: true }).press('Enter');
  await expect(page.getByRole('button', { name: /^Add to Cart/ })).toBeEnabled();
  await expect(basicsDialog(page)).toBeHidden();

  await page.unroute(saving);
  await visit(page, '/store/main');
  await expect(basicsSummary(page)).toContainText('Takeout · ASAP');
  await expect(basicsDialog(page)).toBeHidden();
});

test("a closed store proposes its first free day, and offers 30 days in the store's zone", async ({ page }) => {
  await visit(page, '/store/daytime');
  const dialog = basicsDialog(page);
  const [date, time] = [dialog.getByLabel('Date'), dialog.getByLabel('Time', { exact: true })];
  const confirm = dialog.getByRole('button', { name: 'Confirm Order Time' });
  await expect(dialog.getByRole('radio', { name: 'ASAP' })).toBeDisabled();
  expect(await columnsOf(dialog)).toBe(2);
  await expect(date).toHaveValue('2027-01-16');
  const days = await date.locator('option').allTextContents();
  expect([days.length, ...days.slice(0, 3), days.at(-1)]).toEqual([30, 'Today', 'Tomorrow', '01/18', '02/14']);
  await expect(date.locator('option:disabled')).toHaveText(['01/19']);
  await expect(time.locator('option').nth(1)).toHaveText('6:30 AM');
  await expect(confirm).toBeDisabled();
  await expect(confirm).toHaveAccessibleDescription('Please select a date and time for your order.');
  await expectAccessible(page);

  await time.selectOption('9:30 AM');
  await date.selectOption('01/18');
  await expect(confirm, 'a new date clears the time').toBeDisabled();
  await time.selectOption('9:45 AM');
  await page.reload();
  await expect(time).toHaveValue('9:45 AM');
  await confirm.click();
  await expect(basicsSummary(page)).toContainText('Takeout · 01/18 at 9:45 AM');
});

test('breakfast can be ordered at night for the morning, and is refused by name for the afternoon', async ({
  page,
}) => {
  await visit(page, '/store/main');
  await confirmBasics(page, { date: 'Tomorrow', time: '8:00 AM' });
  await addItem(page, 'Omelet');
  await openCart(page);
  await continueToPayment(page);
  await page.goBack();
  await changeBasics(page, { date: 'Tomorrow', time: '1:00 PM' });
  await expect(cartLine(page, 'Omelet')).toContainText(/Sorry, Omelet/);
  await expect(wayOn(page)).toBeDisabled();
  await expect(wayOn(page)).toHaveAccessibleDescription(/Omelet/);
});

test('a delivery address is checked, corrected and confirmed, and any change needs a new check', async ({
  page,
  shop,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const { id } = await openFilledCart(page, shop);
  const dialog = basicsDialog(page);
  const address = dialog.getByLabel('Delivery Address');
  const confirm = dialog.getByRole('button', { name: 'Confirm', exact: true });
  await reopen(page).click();
  await dialog.getByRole('radio', { name: 'Delivery' }).check();
  for (const [typed, message] of [
    ['', 'Address and Zip are required'],
    ['12345 Main St', 'The address must contain a zip code.'],
    ['1 A 02116', 'We need a street address to deliver.'],
    [`${'Long '.repeat(21)}02116`, 'Address must be less than 100 characters'],
    ['1 Congress St, Portland ME 04101', 'Sorry, this store does not deliver to 04101.'],
  ]) {
    await checkAddress(page, typed);
    await expect(dialog.getByRole('alert')).toHaveText(`Address: ${message}`);
    await expect(address).toBeFocused();
  }
  await expectAccessible(page);

  await checkAddress(page, '12 Elm St 02161');
  await expect(dialog.getByRole('alert')).toHaveText("We've updated your address. Does this look right?");
  await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
  await expect(address).toHaveValue('12 Elm St 02116');
  await address.press('Enter');
  await expect(dialog.getByRole('alert')).toHaveText('Looks great. Click confirm to proceed.');
  await expectAccessible(page);
  await dialog.getByLabel('Apartment').fill('Apt 4');
  await expect(confirm).toBeHidden();
  await page.reload();
  await expect(dialog.getByLabel('Apartment')).toHaveValue('Apt 4');
  await confirmBasics(page, { address: '12345 Elm St, Boston MA 02116-1234' });
  await expect(basicsSummary(page)).toContainText('To 12345 Elm St, Apt 4, Boston MA 02116');

  await reopen(page).click();
  await dialog.getByRole('button', { name: 'Change Address' }).click();
  await expect(address).toBeFocused();
  await expect.poll(() => storedValue(page, 'checkout:main')).toMatchObject({ primaryAddress: '', zip: '' });
  await checkAddress(page, '1 Congress St, Portland ME 04101');
  await expect(dialog.getByRole('alert')).toContainText('does not deliver to 04101');
  await page.keyboard.press('Escape');
  await reopen(page).click();
  await dialog.getByRole('button', { name: 'Change Address' }).click();
  await checkAddress(page, '1 Oak St 02116');
  await confirm.click();
  await page.keyboard.press('Escape');
  await expect(basicsSummary(page), 'only confirming changes the order').toContainText('To 12345 Elm St, Apt 4');
  await expect(wayOn(page)).toBeEnabled();
  expect((await shop.get(`/orders/${id}`)).body).toMatchObject({
    address: '12345 Elm St, Boston MA',
    address2: 'Apt 4',
  });
});

test("a member's address is offered for delivery, and the apartment is named once", async ({ page, shop }) => {
  const member = await signInAsNewMember(page, shop, { mobile_phone: '6175550144' });
  await shop.post('/loyalty/profile', { address: '5 Elm St', zip: '02116' }, member);
  await visit(page, '/store/main');
  const dialog = basicsDialog(page);
  await dialog.getByRole('radio', { name: 'Delivery' }).check();
  await dialog.getByRole('button', { name: 'Use Saved Address' }).click();
  await expect(dialog.getByLabel('Delivery Address')).toHaveValue('5 Elm St 02116');
  await expect(dialog.getByRole('alert')).toHaveText('Looks great. Click confirm to proceed.');
  await expectAccessible(page);
  await dialog.getByLabel('Apartment').fill('Apt 4');
  await confirmBasics(page, { address: '5 Elm St 02116' });
  await addItem(page, 'Sub');
  await addItem(page, 'Sub');
  await openCart(page);
  await continueToPayment(page);
  await payInPerson(page);
  await expect(page.getByText('Apt 4').filter({ visible: true })).toHaveText(['5 Elm St, Apt 4 02116']);
});
