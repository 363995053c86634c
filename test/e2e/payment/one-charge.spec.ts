import { CARDS } from '../../support/cards.ts';
import { placeCart } from '../../support/carts.ts';
import { expect, expectAccessible } from '../fixtures.ts';
import { expectStatusPage, fillCard, placeOrder, placeOrderButton } from '../steps/payment.ts';
import { importRecords, MENU, reachPayment, test } from './till.ts';

const CHARGED = ['1000 succeeded'];
const confirming = (page) => page.getByRole('heading', { name: 'Confirming your order' });
const storedNames = (page) => page.evaluate(() => Object.keys(localStorage).join());

/** Pays, and keeps the gateway's reply back until the function returned is called. */
async function payAndHold(page, shop, number = CARDS.approved) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const reached = new Promise<void>((resolve) =>
    shop.sandbox.intercept(({ name, stage }) =>
      name === 'history' || stage === 'after' ? (resolve(), released) : undefined,
    ),
  );
  await fillCard(page, { number });
  await placeOrderButton(page).click();
  await reached;
  return () => release();
}

test('a double click is one charge and one order, and ends on the status page though its poll fails', async ({
  page,
  shop,
  books,
}) => {
  const cart = await reachPayment(page, shop);
  await fillCard(page);
  expect(await storedNames(page)).toMatch(/current-order:main/);
  await page.route(`**/api/v1/orders/${cart.id}?*token=*`, (route) => route.abort(), { times: 1 });
  await placeOrderButton(page).dblclick();
  expect((await expectStatusPage(page)).id).toBe(cart.id);
  expect(books()).toEqual(CHARGED);
  expect(await storedNames(page)).not.toMatch(/current-order|payment-attempt|checkout:/);
});

test('a lost reply and a reload end on the status page with one charge', async ({ page, shop, books }) => {
  await reachPayment(page, shop);
  await fillCard(page);
  await page.route('**/submit*', (route) => route.fetch().then(() => route.abort()));
  await page.route('**/attempts/*', (route) => route.abort());
  await placeOrderButton(page).click();
  await expect(page.getByText('Confirming your order')).toBeVisible();
  await page.reload();
  await expect(confirming(page)).toBeVisible();
  await expectAccessible(page);
  await page.unroute('**/attempts/*');
  await expectStatusPage(page);
  expect(books()).toEqual(CHARGED);
});

test('a request that never arrived is said to have charged nothing, and is paid without retyping', async ({
  page,
  shop,
  books,
}) => {
  await reachPayment(page, shop);
  await fillCard(page);
  await page.route('**/submit*', (route) => route.abort(), { times: 1 });
  await placeOrderButton(page).click();
  await expect(page.getByText('you have not been charged')).toBeVisible();
  await placeOrder(page);
  expect(books()).toEqual(CHARGED);
});

test('a tab closed while paying is picked up by the next one', async ({ page, context, shop, books }) => {
  const cart = await reachPayment(page, shop);
  const release = await payAndHold(page, shop);
  await page.close();
  const next = await context.newPage();
  await next.goto(`/checkout/${cart.id}`);
  await expect(confirming(next)).toBeVisible();
  release();
  await expectStatusPage(next);
  expect(books()).toEqual(CHARGED);
});

test('a paid order whose tab was closed is found from the menu, and its key is then forgotten', async ({
  page,
  context,
  shop,
  books,
}) => {
  const cart = await reachPayment(page, shop);
  const release = await payAndHold(page, shop);
  await page.close();
  release();
  const next = await context.newPage();
  await next.goto('/store/main');
  expect((await expectStatusPage(next)).id).toBe(cart.id);
  expect(books()).toEqual(CHARGED);
  expect(await storedNames(next)).not.toMatch(/payment-attempt/);
});

test('a decline that comes after a reload is told, and another card pays', async ({ page, shop, books }) => {
  await reachPayment(page, shop);
  const release = await payAndHold(page, shop, CARDS.declined);
  await page.reload();
  await expect(confirming(page)).toBeVisible();
  release();
  await expect(page.getByLabel('Name on Card')).toBeVisible();
  await expect(page.getByText('Your card was declined')).toBeInViewport({ ratio: 1 });
  await fillCard(page);
  await placeOrder(page);
  expect(books()).toEqual(['1000 gateway_processing_failed', ...CHARGED]);
});

test("after a minute of confirming, the store's phone and a reference show, and the asking goes on", async ({
  page,
  shop,
  books,
}) => {
  await page.clock.install();
  const cart = await reachPayment(page, shop);
  const release = await payAndHold(page, shop);
  await page.reload();
  await expect(confirming(page)).toBeVisible();
  const call = page.getByRole('link', { name: '(617) 555-0100' });
  await expect(call).toBeHidden();
  await page.clock.fastForward(60_000);
  await expect(call).toHaveAttribute('href', /^tel:.*6175550100$/);
  await expect(page.getByText(`reference ${cart.id.slice(0, 8).toUpperCase()}`)).toBeInViewport();
  release();
  await expectStatusPage(page);
  expect(books()).toEqual(CHARGED);
});

test('two tabs that pay at once share one charge and both reach the status page', async ({
  page,
  context,
  shop,
  books,
}) => {
  await reachPayment(page, shop);
  const second = await context.newPage();
  await second.goto(page.url());
  await fillCard(second);
  const release = await payAndHold(page, shop);
  await placeOrderButton(second).click();
  await expect(second.getByText('Placing Order')).toBeVisible();
  release();
  expect(await expectStatusPage(second)).toEqual(await expectStatusPage(page));
  expect(books()).toEqual(CHARGED);
});

test("a tab that has yet to see another's token cannot undo it", async ({ page, context, shop }) => {
  const recentOrders = () => page.evaluate(() => localStorage['forecourt:recent-orders']);
  const cart = await reachPayment(page, shop);
  await fillCard(page);
  const before = await recentOrders();
  const second = await context.newPage();
  await second.goto(`/checkout/${cart.id}?step=payment`);
  await fillCard(second);
  expect(await recentOrders()).toBe(before);

  await second.goto('/robots.txt');
  const { token } = await placeOrder(page);
  await second.evaluate((stale) => (localStorage['forecourt:recent-orders'] = stale), before);
  await expect.poll(() => second.evaluate(() => localStorage['forecourt:recent-orders'])).toContain(token);
});

/** Opens the checkout in a second tab, whose submit a proxy will refuse. */
async function openRefusedTab(page) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  await fillCard(second);
  const json = { error: 'rate_limited', display_message: 'Too many requests.' };
  await second.route('**/submit*', (route) => route.fulfill({ status: 429, json }));
  return second;
}

test('a tab that is refused while a closed one is being charged keeps the way to the order', async ({
  page,
  shop,
  books,
}) => {
  const cart = await reachPayment(page, shop);
  const second = await openRefusedTab(page);
  const release = await payAndHold(page, shop);
  await page.close();
  await placeOrderButton(second).click();
  await expect(second.getByText('Confirming your order')).toBeVisible();
  release();
  expect((await expectStatusPage(second)).id).toBe(cart.id);
  expect(books()).toEqual(CHARGED);
});

test("once one tab has shown a refusal, the other's delayed submit charges nothing", async ({ page, shop, books }) => {
  await reachPayment(page, shop);
  const second = await openRefusedTab(page);
  await fillCard(page);
  let delayed;
  await page.route('**/submit*', (route) => void (delayed = route));
  await placeOrderButton(page).click();
  await expect.poll(() => Boolean(delayed)).toBe(true);
  await placeOrderButton(second).click();
  await expect(second.getByText('Too many requests.')).toBeVisible();
  await delayed.continue();
  await expect(page.getByText('you have not been charged')).toBeVisible();
  expect(books()).toEqual([]);
});

test('an item that sells out and a price that rises while the card is typed are each shown before any charge', async ({
  page,
  shop,
  books,
}) => {
  await reachPayment(page, shop, { items: [{ id: 'soda' }, { id: 'pie' }] });
  await fillCard(page);
  await placeCart(shop, { items: [{ id: 'pie' }] });
  await placeOrderButton(page).click();
  await expect(page.getByRole('alert').filter({ hasText: 'Sorry, Pie is sold out' }).last()).toBeVisible();
  await page.getByRole('button', { name: 'Remove Pie' }).click();
  await expect(placeOrderButton(page)).toContainText('$2.00');

  await importRecords(
    shop,
    'menu',
    MENU.map((item) => (item.id === 'soda' ? { ...item, price: 2.5 } : item)),
  );
  await placeOrderButton(page).click();
  await expect(page.getByText('Your total has changed to $2.50. Nothing has been charged.')).toBeVisible();
  await expect(placeOrderButton(page)).toContainText('$2.50');
  expect(books()).toEqual([]);
  await placeOrder(page);
  expect(books()).toEqual(['250 succeeded']);
});
