// The first example of docs/embedding.md: one static page, with only its origin allowed.
import { joinMember } from '../support/members.ts';
import { expect, ready, spawnDemo, test, visit } from './fixtures.ts';
import { container, startHostSite } from './host-site.ts';
import { button, expectSignedIn, expectSignedOut, field, headerLink, submitLogin } from './steps/account.ts';
import { confirmBasics } from './steps/basics.ts';
import { cartLine, continueToPayment } from './steps/checkout.ts';
import { addItem, cartLink } from './steps/menu.ts';
import { fillCard, fillContact, placeOrderButton } from './steps/payment.ts';

const STEPS = container('store', { store: 'boston-common' }) + container('checkout') + container('confirmation');
const pageOf = (areas) => `${container('header')}<main>${areas}</main>`;
const PAGES = { plain: pageOf(STEPS), full: pageOf(STEPS + container('orders') + container('auth')) };

let host, shop;

test.beforeAll(async () => {
  host = await startHostSite(PAGES);
  shop = await spawnDemo({ env: { ALLOWED_ORIGINS: host.url } });
  host.shopUrl = shop.url;
});

test.afterAll(async () => {
  host.close();
  await shop.close();
});

const area = (page, name) => page.locator(`[data-forecourt=${name}]`);
const link = (scope, name) => scope.getByRole('link', { name, exact: true });

async function pay(page) {
  await continueToPayment(page);
  await fillContact(page);
  await fillCard(page);
  await placeOrderButton(page).click();
  await expect(area(page, 'confirmation')).toContainText('Cola');
  await expect(area(page, 'checkout')).toBeEmpty();
  await expect(area(page, 'confirmation').getByText(/^Order #/)).toBeInViewport({ ratio: 1 });
}

async function expectOrderingAgain(page) {
  await confirmBasics(page);
  await expect(cartLine(area(page, 'checkout'), /Cola/)).toBeInViewport();
  await expect(cartLink(page)).toHaveText(/1/);
  await expect(area(page, 'confirmation')).toBeEmpty();
}

test('a member signs in, orders, reorders and logs out without leaving the page', async ({ page }) => {
  const address = `${host.url}/plain#order`;
  const member = await joinMember(shop);
  const dialog = page.getByRole('dialog');
  await visit(page, address);
  await confirmBasics(page);
  await addItem(page, 'Cola');

  await headerLink(page, 'Login').click();
  await link(dialog, 'Join Now').click();
  const terms = dialog.getByRole('link', { name: 'terms and conditions' });
  await expect(terms).toHaveAttribute('href', `${shop.url}/terms`);
  await link(dialog, 'Sign In').click();
  await expect(button(dialog, 'Sign In')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), submitLogin(dialog, member)]);
  await ready(page);
  await expectSignedIn(page, member);
  await pay(page);
  expect((await shop.get('/account/orders', member)).body.orders).toHaveLength(1);

  const openAccount = () => headerLink(page, member.email.replace('-', '')).click();
  await openAccount();
  await expect(field(dialog, 'First Name')).toHaveValue('Test');
  await link(dialog, 'Order History').click();
  await button(dialog, 'Reorder').click();
  await expectOrderingAgain(page);
  await pay(page);

  await openAccount();
  await link(dialog, 'Logout').click();
  await confirmBasics(page);
  await expect(button(dialog, 'Sign In')).toBeVisible();
  await button(dialog, 'Close').click();
  await expectSignedOut(page);
  await expect(area(page, 'confirmation')).toBeEmpty();
  await expect(page).toHaveURL(address);
});

test("links lead to the page's own login and history, and the steps take turns", async ({ page }) => {
  await visit(page, `${host.url}/full`);
  await confirmBasics(page);
  await addItem(page, 'Cola');
  await headerLink(page, 'Login').click();
  await expect(button(area(page, 'auth'), 'Sign In')).toBeInViewport();
  await continueToPayment(page);
  await fillContact(area(page, 'checkout'));
  await fillCard(page);
  await placeOrderButton(page).click();
  await expect(area(page, 'checkout')).toBeEmpty();

  await button(page, 'Reorder').click();
  await expectOrderingAgain(page);
  await expect(button(page, 'Reorder')).not.toHaveAttribute('aria-disabled', 'true');

  await link(page, 'Track Order').click();
  await expect(area(page, 'store')).toBeEmpty();
  await cartLink(page).click();
  await expect(cartLine(area(page, 'checkout'), /Cola/)).toBeInViewport();
  await expect(page).toHaveURL(`${host.url}/full`);
});

test("a reload keeps the order's status, until a link leads back to the menu", async ({ page }) => {
  await visit(page, `${host.url}/full`);
  await confirmBasics(page);
  await addItem(page, 'Cola');
  await continueToPayment(page);
  await fillContact(area(page, 'checkout'));
  await fillCard(page);
  await placeOrderButton(page).click();
  const number = area(page, 'confirmation').getByText(/^Order #/);
  const placed = await number.innerText();

  await page.reload();
  await expect(number).toHaveText(placed);
  await expect(area(page, 'store')).toBeEmpty();
  await expect(page.getByRole('dialog')).toBeHidden();

  await button(page, 'Reorder').click();
  await expectOrderingAgain(page);
  await page.reload();
  await ready(page);
  await expect(cartLine(area(page, 'checkout'), /Cola/)).toBeVisible();
  await expect(area(page, 'confirmation')).toBeEmpty();
});
