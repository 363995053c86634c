import { CARDS } from '../support/cards.ts';
import { signInStaff } from '../support/staff.ts';
import { expect, visit } from './fixtures.ts';
import { field, signInAsNewMember } from './steps/account.ts';
import { changeBasics, confirmBasics } from './steps/basics.ts';
import { addLogin } from './steps/board.ts';
import { applyCoupon, cartBar, cartLine, continueToPayment, openFilledCart } from './steps/checkout.ts';
import { storeCard } from './steps/locator.ts';
import { fillCard, fillContact, payInPerson, placeOrder, placeOrderButton } from './steps/payment.ts';
import { test } from './test-shop.ts';

const store = 'second';
const button = (page, name) => page.getByRole('button', { name });
const alerts = (page) => page.getByRole('main').getByRole('alert');

let staff;
const markSoldOut = (id, sold_out) => staff.post('/sold_out', { kind: 'item', id, sold_out });
const pause = () => staff.post('/pause', { minutes: 30 });
const resume = () => staff.call('DELETE', '/pause');

/** Lets the page's next look come round, without a tap or a reload. */
async function expectRecovery(page, check) {
  await expect(async () => {
    await page.clock.fastForward(15_000);
    await check(expect.configure({ timeout: 2000 }));
  }).toPass({ timeout: 30_000 });
}

async function expectRefusalOnce(page) {
  await expect(alerts(page)).toHaveCount(1);
  await expect(placeOrderButton(page)).toBeDisabled();
  const refusal = (await alerts(page).innerText()).trim();
  const panel = page.getByRole('heading', { name: 'Payment', exact: true }).locator('..');
  await expect(panel.getByText(refusal).filter({ visible: true })).toHaveCount(1);
  await expect(placeOrderButton(page)).toHaveAccessibleDescription(refusal);
}

test.beforeAll(async ({ shop }) => {
  staff = await signInStaff(shop, { email: await addLogin(shop, store), store });
});
test.beforeEach(({ page }) => page.clock.install());

test('the locator marks a paused store, and offers only its menu', async ({ page }) => {
  await pause();
  await visit(page, '/find-a-store?address=Second+Street');
  const card = storeCard(page, 'Juniper Second Street');
  await expect(card).toContainText('Online orders paused until');
  await expect(card.getByRole('link', { name: 'View Menu' })).toBeVisible();
  await resume();
});

test('an open menu and an open item take orders again after a pause and a sold-out mark', async ({ page }) => {
  await pause();
  await visit(page, `/store/${store}`);
  await expect(page.getByText('Online ordering is unavailable.')).toBeVisible();
  await resume();
  await expectRecovery(page, (soon) => soon(page.getByRole('dialog')).toBeVisible());
  await confirmBasics(page);

  await markSoldOut('soda', true);
  await button(page, 'Add Soda').click();
  await expect(page.getByText('Sold Out', { exact: true })).toBeVisible();
  await markSoldOut('soda', false);
  await expectRecovery(page, (soon) => soon(button(page, 'Add Soda')).toBeVisible());
  await expect(page.getByRole('main').getByText(/sold out/i)).toBeHidden();

  await page.getByRole('link', { name: 'Sub', exact: true }).click();
  await expect(button(page, 'Add to Cart')).toBeEnabled();
  await markSoldOut('sub', true);
  await button(page, /Add to Cart|Sold Out/).dispatchEvent('click');
  await expect(button(page, 'Sold Out')).toBeDisabled();
  await markSoldOut('sub', false);
  await expectRecovery(page, (soon) => soon(button(page, 'Add to Cart')).toBeEnabled());
  await expect(alerts(page)).toHaveCount(0);
});

test("a combo's choice that sells out comes back, with the picks as they were", async ({ page }) => {
  await visit(page, `/store/${store}/meal`);
  await confirmBasics(page);
  for (const choice of ['Sub', 'Soda']) {
    await button(page, 'Continue').click();
    await page.getByRole('radio', { name: choice }).check();
  }
  await markSoldOut('soda', true);
  await button(page, 'Add to Cart').click();
  await expect(alerts(page)).toHaveText('Sorry, Soda is sold out');
  await expect(button(page, 'Add to Cart')).toBeDisabled();
  await markSoldOut('soda', false);
  await expectRecovery(page, (soon) => soon(alerts(page)).toHaveCount(0));
  await button(page, 'Add to Cart').click();
  await expect(cartBar(page)).toContainText('$11.00');
});

test("a combo's choices load once the connection is back", async ({ page }) => {
  await visit(page, `/store/${store}`);
  await confirmBasics(page);
  const choices = /menuitems\/(?!meal)/;
  await page.route(choices, (route) => route.abort());
  await visit(page, `/store/${store}/meal`);
  await expect(alerts(page)).toContainText("We couldn't reach the store.");
  await page.unroute(choices);
  await expectRecovery(page, (soon) => soon(button(page, 'Continue')).toBeEnabled());
});

test('the menu says when a new time strands a line of the cart, until the time suits it again', async ({ page }) => {
  await visit(page, `/store/${store}`);
  await confirmBasics(page, { date: 'Tomorrow', time: '8:00 AM' });
  await button(page, 'Add Omelet').click();
  await expect(cartBar(page)).toContainText('$5.00');
  const warning = page.getByRole('status').filter({ hasText: 'Check your cart.' });
  await changeBasics(page, { date: 'Tomorrow', time: '1:00 PM' });
  await expect(warning).toContainText('Sorry, Omelet is only served 5:00 AM – 11:00 AM.');
  await expect(warning).toBeInViewport({ ratio: 1 });
  await changeBasics(page, { date: 'Tomorrow', time: '9:00 AM' });
  await expect(warning).toBeHidden();
});

test('the cart and the payment step go on by themselves, and their refusals end', async ({ page, shop }) => {
  await openFilledCart(page, shop, { store, items: [{ id: 'sub', quantity: 9 }] });
  await applyCoupon(page, 'BIG');
  await expect(alerts(page)).toContainText('needs a subtotal of $100.00');
  await button(page, 'Increase quantity of Sub').click();
  await expect(alerts(page)).toHaveCount(0);

  await markSoldOut('sub', true);
  await button(page, 'Continue To Checkout').click();
  await expect(cartLine(page, 'Sub')).toContainText('sold out');
  await markSoldOut('sub', false);
  await expectRecovery(page, (soon) => soon(page.getByRole('main').getByText(/sold out/)).toHaveCount(0));

  await page.context().setOffline(true);
  await button(page, 'Continue To Checkout').press('Enter');
  await expect(alerts(page)).toContainText("We couldn't reach the store.");
  await page.context().setOffline(false);
  await expect(alerts(page)).toHaveCount(0);

  await continueToPayment(page);
  await fillContact(page);
  await page.getByRole('radio', { name: 'Pay in person' }).check();
  await pause();
  await placeOrderButton(page).click();
  await expect(page.getByText('Online ordering is unavailable.')).toBeVisible();
  await expectRefusalOnce(page);
  await resume();
  await expectRecovery(page, (soon) => soon(alerts(page)).toHaveCount(0));

  await markSoldOut('sub', true);
  await placeOrderButton(page).click();
  await expectRefusalOnce(page);
  await markSoldOut('sub', false);
  await expectRecovery(page, (soon) => soon(alerts(page)).toHaveCount(0));
  await placeOrder(page);
});

test('Update Profile and Reorder stop blaming the connection once it is back', async ({ page, shop }) => {
  async function pressOffline(name) {
    await expect(button(page, name)).toBeEnabled();
    await page.context().setOffline(true);
    await button(page, name).press('Enter');
    await expect(alerts(page)).toContainText("We couldn't reach the store.");
    await page.context().setOffline(false);
    await expect(alerts(page)).toHaveCount(0);
  }

  await signInAsNewMember(page, shop);
  await field(page, 'First Name').fill('Renamed');
  await pressOffline('Update Profile');
  await button(page, 'Update Profile').click();
  await expect(page.getByText('Profile updated successfully')).toBeVisible();

  await openFilledCart(page, shop, { store, items: [{ id: 'sub' }] });
  await continueToPayment(page);
  await payInPerson(page);
  await visit(page, '/orders');
  await pressOffline('Reorder');
});

test('a payment that is given up after a reload says so in view', async ({ page, shop }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openFilledCart(page, shop, { store });
  await continueToPayment(page);
  await fillContact(page);
  await fillCard(page, { number: CARDS.timeOut });
  await page.route('**/attempts/**', (route) => route.fulfill({ json: { state: 'pending' } }));
  await placeOrderButton(page).click();
  await expect(page.getByText('Confirming your order')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Confirming your order' })).toBeInViewport({ ratio: 1 });
  await page.unroute('**/attempts/**');
  const outcome = page.getByText('your order was not placed');
  await expectRecovery(page, (soon) => soon(outcome).toBeVisible());
  await expect(page.getByLabel('Name on Card')).toBeVisible();
  await expect(outcome).toBeInViewport({ ratio: 1 });
});
