import { fillCart, submitCart } from '../support/carts.ts';
import { expect, expectAccessible, ready, visit } from './fixtures.ts';
import { basicsDialog, basicsSummary, changeBasics, confirmBasics } from './steps/basics.ts';
import { cartBar, cartLine, continueToPayment, expectTotals, openCart, stepHeading } from './steps/checkout.ts';
import { addItem, cartLink, openStore } from './steps/menu.ts';
import { fillContact, payInPerson } from './steps/payment.ts';
import { storedValue, storeValue } from './steps/storage.ts';
import { test } from './test-shop.ts';

const LOST_CART = "We couldn't find your earlier cart.";

function watchCreations(context) {
  const bodies: any[] = [];
  context.on('request', (request) => {
    if (new URL(request.url()).pathname === '/api/v1/orders') bodies.push(request.postDataJSON());
  });
  return bodies;
}

const refuse = (status, error) => (route) => route.fulfill({ status, json: { error, display_message: 'No.' } });

test('two tabs share one cart and stay in step, from its creation to its placing', async ({ page, context }) => {
  const created = watchCreations(context);
  const other = await context.newPage();
  await Promise.all([visit(page, '/store/main'), visit(other, '/store/main')]);
  await expect(basicsDialog(other)).toBeVisible();
  await confirmBasics(page, { type: 'Drive-through' });
  await expect(basicsSummary(other)).toContainText('Drive-through');
  await expect(basicsDialog(other)).toBeHidden();
  expect(created).toEqual([{ restaurant_id: 'main', app: 'WebStore', source: 'WebStore' }]);

  await addItem(page, 'Sub');
  await expect(cartBar(other)).toHaveText('View Cart · 1 item $10.00');
  await openCart(other);
  await addItem(page, 'Soda');
  await expect(cartLine(other, 'Soda')).toBeVisible();
  await changeBasics(other, { date: 'Tomorrow', time: '1:00 PM' });
  await expect(basicsSummary(page)).toContainText('Tomorrow at 1:00 PM');

  await openCart(page);
  await continueToPayment(page);
  await fillContact(page);
  await continueToPayment(other);
  await expect(other.getByLabel('Full Name')).toHaveValue('Test Diner');
  await other.getByRole('radio', { name: '10%' }).check();
  await expect(page.getByRole('radio', { name: '10%' })).toBeChecked();
  await expectTotals(page, { Subtotal: '$12.00', Tax: '$0.00', Tip: '$1.20', Total: '$13.20' });
  await payInPerson(page);
  await expect(stepHeading(other, 'This order has been placed.')).toBeVisible();
  expect(await storedValue(other, 'checkout:main')).toBeUndefined();
  expect(created).toHaveLength(1);
});

test('carts at two stores in two tabs never touch each other', async ({ page, context }) => {
  const other = await context.newPage();
  await openStore(page, 'main');
  await openStore(other, 'second');
  await expect(other.getByText('New ovens Pizza is back.')).toBeVisible();
  await addItem(page, 'Sub');
  await addItem(other, 'Soda', { quantity: 2 });
  await expect(cartLink(page)).toHaveText('Cart 1');
  await expect(cartLink(other)).toHaveText('Cart 2');
  for (const tab of [page, other]) {
    await openCart(tab);
    await continueToPayment(tab);
  }
  await other.getByLabel('Full Name').fill('Second Diner');
  await payInPerson(page);

  await other.reload();
  await expect(other.getByLabel('Full Name')).toHaveValue('Second Diner');
  await expect(other.getByLabel('Email', { exact: true })).toHaveValue('');
  await expectTotals(other, { Subtotal: '$4.00', Tax: '$0.00', Total: '$4.00' });
});

test('a cart that answers 404 or 403 is replaced once, with its checkout data, and never in a loop', async ({
  page,
  context,
}) => {
  const created = watchCreations(context);
  await openStore(page, 'main');
  await addItem(page, 'Sub');
  await expect(cartBar(page)).toContainText('$10.00');
  const first = await storedValue(page, 'current-order:main');
  await storeValue(page, 'checkout:main', { fullName: 'Earlier Diner' });
  await page.route(`**/api/v1/orders/${first}?*`, refuse(404, 'order_not_found'));
  await page.reload();
  await expect(page.getByText(LOST_CART)).toBeVisible();
  await confirmBasics(page);
  const second = await storedValue(page, 'current-order:main');
  // The dialog closes before the page has read the reply.
  await expect.poll(() => storedValue(page, 'recent-orders')).toMatchObject([{ id: second, items: 0, basics: true }]);
  expect(await storedValue(page, 'checkout:main')).not.toHaveProperty('fullName');
  expect(created).toHaveLength(2);

  await page.route('**/api/v1/orders/*', refuse(403, 'forbidden'));
  await page.reload();
  await expect(basicsDialog(page)).toBeVisible();
  await expect(page.getByText(LOST_CART), 'an empty cart is no loss').toBeHidden();
  await basicsDialog(page).getByRole('button', { name: 'Confirm Order Time' }).click();
  await expect(page.getByText("We couldn't open your cart.")).toBeVisible();
  expect(created).toHaveLength(3);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await confirmBasics(page);
  await expect(basicsSummary(page)).toContainText('Takeout · ASAP');
});

test('a cart placed from another device is no lost cart, and the ten newest orders are kept', async ({
  page,
  shop,
}) => {
  const cart = await fillCart(shop);
  await visit(page, `/checkout/${cart.id}`);
  await expect(basicsDialog(page)).toBeVisible();
  const [remembered] = await storedValue(page, 'recent-orders');
  expect(remembered).toMatchObject({
    id: cart.id,
    restaurant: { id: 'main', name: 'Juniper Main Street', url: '/store/main', types: expect.any(Array) },
    basics: false,
    items: 1,
    timestamp: expect.any(Number),
  });
  const older = [...'abcdefghij'].map((id) => ({ ...remembered, id, token: id }));
  await storeValue(page, 'recent-orders', [remembered, ...older]);
  await submitCart(shop, cart);

  await openStore(page, 'main');
  await expect(page.getByText(LOST_CART)).toBeHidden();
  const ids = (await storedValue(page, 'recent-orders')).map(({ id }) => id);
  expect(ids).toEqual([await storedValue(page, 'current-order:main'), ...'abcdefghi']);
});

test('a store that takes no orders shows its message, with no dialog and no cart', async ({ page, context }) => {
  const created = watchCreations(context);
  await page.goto('/store/offline');
  await ready(page);
  await expect(page.getByText('Our kitchen is being painted.')).toBeVisible();
  await expectAccessible(page);
  await expect(basicsDialog(page)).toBeHidden();
  expect(created).toEqual([]);
});
