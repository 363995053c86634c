import { placeCart } from '../support/carts.ts';
import { expect, ready, visit } from './fixtures.ts';
import { headerLink } from './steps/account.ts';
import { cartBar, continueToPayment, openCart, stepHeading } from './steps/checkout.ts';
import { addItem, cartLink, openItem, openStore } from './steps/menu.ts';
import { payByCard } from './steps/payment.ts';
import { test } from './test-shop.ts';

/** Lists each page that loads, and each call about the order with its status. Ids are left out. */
function watchTraffic(page) {
  const [pages, calls]: string[][] = [[], []];
  page.on('response', (response) => {
    const request = response.request();
    const path = new URL(request.url()).pathname.replace(/[\da-f-]{32,}/, 'ID');
    if (request.isNavigationRequest() && !request.frame().parentFrame()) pages.push(path);
    if (path.includes('/orders/ID')) calls.push(`${request.method()} ${path.split('/v1')[1]} ${response.status()}`);
  });
  return { pages, calls };
}

test('a card order takes one page, and its status comes with the answer to the submit', async ({ page }) => {
  const { pages, calls } = watchTraffic(page);
  await openStore(page, 'main');
  await addItem(page, 'Soda');
  await Promise.all([page.waitForResponse(/iframe-v1/), openCart(page)]);
  await expect(stepHeading(page, 'Your Cart')).toBeFocused();
  await continueToPayment(page);
  await payByCard(page);

  await expect(stepHeading(page, 'Order received')).toBeFocused();
  await expect(headerLink(page, 'Juniper Main Street')).toBeVisible();
  await expect
    .poll(() => calls.slice(calls.indexOf('POST /orders/ID/submit 200') + 1))
    .toEqual(['GET /orders/ID/events 200']);

  await page.goBack();
  await expect(stepHeading(page, 'This order has been placed.')).toBeFocused();
  await expect(page).toHaveTitle(/^Order placed/);
  await page.goBack();
  await expect(headerLink(page, 'Cart 0')).toBeVisible();
  expect(pages).toEqual(['/store/main']);
  expect(calls.filter((call) => call.includes('payment_session'))).toHaveLength(1);
  const events = await page.evaluate(() => (window as any).dataLayer.map(({ event }) => event));
  expect(events.filter((event) => event === 'view_cart')).toHaveLength(1);
});

test("the header names a placed order's store, also while a cart is open at another", async ({ page, shop }) => {
  const { id, token } = await placeCart(shop, { store: 'second' });
  await openStore(page, 'main');
  await visit(page, `/history/${id}?token=${token}`);
  await expect(headerLink(page, 'Juniper Second Street')).toBeVisible();
  await expect(headerLink(page, 'Cart 0')).toBeVisible();
});

test('Back and Forward lead between the menu and the cart, also after a reload of either', async ({ page }) => {
  await openStore(page, 'main');
  await addItem(page, 'Soda');
  await openCart(page);
  await page.reload();
  await ready(page);
  await page.goBack();
  await expect(cartBar(page)).toContainText('1 item');
  await ready(page);
  await page.goForward();
  await expect(stepHeading(page, 'Your Cart')).toBeVisible();
});

test('Back from the cart does not return to where the menu stood before an item', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await openStore(page, 'main');
  await addItem(page, 'Soda');
  await openItem(page, 'Soda');
  await page.goBack();
  await expect(page.getByRole('main').getByRole('link', { name: 'Soda', exact: true })).toBeFocused();
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await cartLink(page).click();
  await expect(stepHeading(page, 'Your Cart')).toBeVisible();
  await page.goBack();
  await expect(cartBar(page)).toBeVisible();
  await ready(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a tab that may be recorded loads the checkout as a page of its own', async ({ page }) => {
  await page.addInitScript(() => (sessionStorage['forecourt:replay-sampled'] = '{"version":1,"value":true}'));
  const { pages } = watchTraffic(page);
  await openStore(page, 'main');
  await addItem(page, 'Soda');
  await openCart(page);
  expect(pages).toEqual(['/store/main', '/checkout/ID']);
});
