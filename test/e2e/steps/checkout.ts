import { fillCart } from '../../support/carts.ts';
import { expect, ready, visit } from '../fixtures.ts';
import { confirmBasics } from './basics.ts';

export const stepHeading = (page, name) => page.getByRole('heading', { level: 1, name });
export const cartBar = (page) => page.getByRole('link', { name: /^View Cart/ });
export const cartLine = (page, name) =>
  page.getByRole('list', { name: 'Items' }).getByRole('listitem').filter({ hasText: name });

/** From the menu to Your Cart. */
export async function openCart(page) {
  await cartBar(page).click();
  await expect(stepHeading(page, 'Your Cart')).toBeVisible();
  await ready(page);
}

/** The short way to Your Cart: fills a cart through the API as `fillCart` does, and answers its order. */
export async function openFilledCart(page, shop, wanted?) {
  const order = await fillCart(shop, wanted);
  await visit(page, `${shop.url}/checkout/${order.id}`);
  await confirmBasics(page);
  return order;
}

export async function continueToPayment(page) {
  await page.getByRole('button', { name: 'Continue To Checkout' }).click();
  await expect(stepHeading(page, 'Payment Info')).toBeVisible();
}

export async function applyCoupon(page, code) {
  await page.getByLabel('Coupon code').fill(code);
  await page.getByLabel('Coupon code').press('Enter');
}

/** Waits until the fee lines are exactly these, such as `{ Subtotal: '$10.00', Tax: '$0.00', Total: '$10.00' }`. */
export async function expectTotals(page, lines) {
  const rows = page.locator('dl:not([aria-busy])', { hasText: 'Subtotal' }).locator('> div');
  await expect(rows).toHaveText(Object.entries(lines).map((line) => line.join(' ')));
}
