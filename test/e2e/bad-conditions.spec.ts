import { expect, ready, visit } from './fixtures.ts';
import { basicsDialog, basicsSummary, checkAddress, confirmBasics } from './steps/basics.ts';
import { applyCoupon, cartBar, continueToPayment, expectTotals, openCart, openFilledCart } from './steps/checkout.ts';
import { addItem, openStore, saveItem } from './steps/menu.ts';
import { fillContact, payInPerson, placeOrder, placeOrderButton } from './steps/payment.ts';
import { test } from './test-shop.ts';

const ADDRESS = '12 Elm St, Boston 02116';
const banner = (page) => page.getByRole('button', { name: 'We seem to have lost connection to the store.' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const readOrder = async (shop, { id, token }) => (await shop.get(`/orders/${id}?token=${token}`)).body;

/** The server does the next such call, and its reply is lost. */
const dropReply = (page, path) =>
  page.route(`**/api/v1/orders${path}?*`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** Keeps such calls waiting until the function returned is called. */
async function hold(page, path) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/v1/orders${path}?*`, (route) => held.then(() => route.continue()));
  return release;
}

test('a reply dropped at each step loses nothing and does nothing twice', async ({ page, shop }) => {
  await dropReply(page, '');
  await visit(page, '/store/main');
  const dialog = basicsDialog(page);
  await dialog.getByRole('radio', { name: 'Delivery' }).check();
  await dropReply(page, '/*/delivery_address');
  await checkAddress(page, ADDRESS);
  await expect(dialog.getByRole('alert')).toContainText("We couldn't reach the store.");
  await expect(dialog.getByLabel('Delivery Address')).toHaveValue(ADDRESS);
  await button(page, 'Check Address').click();
  await button(page, 'Confirm').click();
  await dropReply(page, '/*');
  await confirmBasics(page);
  await dropReply(page, '/*/items');
  await addItem(page, 'Sub');
  await expect(cartBar(page)).toHaveText('View Cart · 1 item $10.00');

  await dropReply(page, '/*');
  await visit(page, await cartBar(page).getAttribute('href'));
  await dropReply(page, '/*/coupons');
  await applyCoupon(page, 'HALF');
  await expect(button(page, 'Remove coupon HALF')).toBeVisible();
  await page.getByLabel('Instructions for the whole order').fill('Ring twice');
  await dropReply(page, '/*/validate');
  await button(page, 'Continue To Checkout').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText("We couldn't reach the store.");
  await continueToPayment(page);
  await dropReply(page, '/*/tip');
  await page.getByRole('radio', { name: '10%' }).check();
  await dropReply(page, '/*/submit');
  expect(await readOrder(shop, await payInPerson(page))).toMatchObject({
    items: [{ name: 'Sub', quantity: 1 }],
    zip: '02116',
    special_instructions: 'Ring twice',
    total_amount: 5,
    tip: 1,
  });
});

test('the reason for a failed check stays when the cart that was read beside it arrives later', async ({
  page,
  shop,
}) => {
  const { id } = await openFilledCart(page, shop);
  const showCart = await hold(page, '/*');
  await dropReply(page, '/*/validate');
  await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Continue To Checkout').click()]);
  await shop.post(`/orders/${id}/items`, { id: 'soda' });
  showCart();
  await expect(button(page, 'Remove Soda')).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toContainText("We couldn't reach the store.");
});

test('offline, the banner shows and edits wait; back online, they land and the diner goes on', async ({
  page,
  context,
  shop,
}) => {
  async function whileOffline(act) {
    await act();
    await context.setOffline(true);
    await expect(banner(page)).toBeVisible();
    await context.setOffline(false);
    await expect(banner(page)).toBeHidden();
  }
  await openFilledCart(page, shop);
  // The banner covers the page, so each step meets the outage just after the diner's press.
  const outage = (path) => page.route(`**/api/v1/orders${path}?*`, (route) => route.abort(), { times: 1 });

  await page.getByRole('link', { name: 'Change your Order' }).click();
  await basicsDialog(page).getByRole('radio', { name: 'Drive-through' }).check();
  await outage('/*');
  await whileOffline(() => button(page, 'Confirm Order Time').click());
  await expect(basicsSummary(page)).toContainText('Drive-through');

  await page.getByLabel('Coupon code').fill('HA');
  await outage('/*/items/*');
  await whileOffline(() => button(page, 'Increase quantity of Sub').click());
  await expectTotals(page, { Subtotal: '$20.00', Tax: '$0.00', Total: '$20.00' });
  await expect(page.getByLabel('Coupon code')).toHaveValue('HA');

  await continueToPayment(page);
  await whileOffline(() => fillContact(page));
  await page.getByRole('radio', { name: 'Pay in person' }).check();
  expect(await readOrder(shop, await placeOrder(page))).toMatchObject({ curbside: 'true', total_amount: 20 });
});

test('slow replies show as busy, and an edit left unanswered is sent by the next page', async ({ page, shop }) => {
  await openFilledCart(page, shop);
  await page.route('**/api/v1/orders/*/items/*', () => undefined, { times: 1 });
  await Promise.all([page.waitForRequest('**/items/*'), button(page, 'Increase quantity of Sub').click()]);
  const showCart = await hold(page, '/*/items/*');
  await page.reload();
  await expect(page.getByRole('group', { name: 'quantity of Sub' })).toHaveText('2');
  await expect(button(page, 'Continue To Checkout')).toBeDisabled();
  showCart();
  await expectTotals(page, { Subtotal: '$20.00', Tax: '$0.00', Total: '$20.00' });

  const takeCoupon = await hold(page, '/*/coupons');
  await applyCoupon(page, 'HALF');
  await button(page, 'Continue To Checkout').click();
  for (const name of ['Apply', 'Continue To Checkout']) await expect(button(page, name)).toBeDisabled();
  const takeTip = await hold(page, '/*/tip');
  takeCoupon();
  await fillContact(page);
  await page.getByRole('radio', { name: 'Pay in person' }).check();
  await page.getByRole('radio', { name: '10%' }).check();
  await expect(placeOrderButton(page)).toBeDisabled();
  await expect(placeOrderButton(page)).toHaveAccessibleDescription('Updating your total ...');
  takeTip();
  expect(await readOrder(shop, await placeOrder(page))).toMatchObject({ total_amount: 10, tip: 2 });
});

const SPOILED_STORAGE = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get: refuse });
    navigator.locks.request = async () => refuse();
  },
  full: () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size} ${localStorage.length}`, 'x'.repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  },
  corrupt: () => {
    if (localStorage.length > 0) return;
    localStorage.setItem('forecourt:recent-orders', '{"version":1,"value":[{"id":7}]}');
    localStorage.setItem('forecourt:current-order:main', '{"version":1,"value":"../../no such cart"}');
    localStorage.setItem('forecourt:checkout:main', '{"version":1,"val');
    localStorage.setItem('forecourt:auth', 'null');
  },
};

for (const [fault, spoil] of Object.entries(SPOILED_STORAGE)) {
  test(`${fault} storage does not stop an order, and the cart follows from page to page`, async ({ page }) => {
    await page.addInitScript(spoil);
    await openStore(page, 'main');
    await addItem(page, 'Sub');
    await expect(cartBar(page)).toContainText('$10.00');
    await page.reload();
    await openCart(page);
    await page.getByRole('link', { name: 'Edit Sub' }).click();
    await ready(page);
    await page.getByRole('button', { name: 'Increase quantity' }).click();
    await saveItem(page);
    await expect(cartBar(page)).toContainText('$20.00');
    await openCart(page);
    await continueToPayment(page);
    await payInPerson(page);
    await expectTotals(page, { Subtotal: '$20.00', Tax: '$0.00', Total: '$20.00' });
  });
}
