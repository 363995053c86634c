import { placeCart } from '../support/carts.ts';
import { expect, expectAccessible, shareClock, test, visit } from './fixtures.ts';
import { demoStaff, press } from './steps/board.ts';

const store = 'boston-common';
const status = (page) => page.getByRole('status').getByRole('heading', { level: 1 });

async function openPlaced(page, shop, wanted = {}) {
  const placed = await placeCart(shop, { store, items: [{ id: 'cola', quantity: 2 }], ...wanted });
  await visit(page, `/history/${placed.id}?token=${placed.token}`);
  await expect(status(page)).toHaveText('Order received');
  return placed;
}

test("a curbside order shows minutes and instructions, takes I'm here, prints, and goes overdue", async ({
  page,
  context,
  shop,
}) => {
  // The phone's clock is a day ahead, and must not count.
  await shareClock(context, { clockShift: shop.clockShift + 86_400_000 });
  const { id, order } = await openPlaced(page, shop, { basics: { type: 'takeout', curbside: 'true' } });
  await expect(page.getByText(`Order #${order.short_id}`)).toBeVisible();
  await expect(page.getByText(/^Ready in about \d+ minutes around 12:\d\d PM$/)).toBeVisible();
  await expect(page.getByText(order.restaurant.curbside.pick_up_instructions)).toBeVisible();
  await expect(page.getByText('Pay in person at pickup')).toBeVisible();
  await expectAccessible(page);

  await press(page, "I'm here");
  await expect(page.getByText("The store knows you're here.")).toBeVisible();
  const staff = await demoStaff(shop, store);
  expect((await staff.ticket(id)).order.arrived_timestamp).toBeDefined();

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText(['Receipt']);
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByText(`No. ${order.short_id}`)).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  const date = new Date((order.due_timestamp + 60) * 1000).toUTCString();
  await page.route(`**/api/v1/orders/${id}?*`, async (route) =>
    route.fulfill({ response: await route.fetch(), headers: { date } }),
  );
  await page.reload();
  const apology = page.getByText(
    "Sorry. Your order is a bit overdue. We're working to finish it. Please call us if you have questions.",
  );
  await expect(apology).toBeVisible();
  await expectAccessible(page);
  await staff.advance(id, 'start', 'ready');
  await expect(status(page)).toHaveText('Your order is ready');
  await expect(apology).toBeHidden();
});

test('a delivery for later shows its stated time and address, and the diner can cancel it', async ({ page, shop }) => {
  const customer_address = { address: '10 Beacon Street', zip: '02108' };
  const basics = {
    type: 'delivery',
    customer_address,
    ordering_for: 'later',
    order_date: '2027-01-14',
    eta: '6:30 PM',
  };
  await openPlaced(page, shop, { basics });
  await expect(page.getByText('Arriving Tomorrow at 6:30 PM')).toBeVisible();
  await expect(page.getByText(/^10 Beacon Street/)).toBeVisible();
  await expect(page.getByRole('button', { name: "I'm here" })).toBeHidden();

  await press(page, 'Cancel Order');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Cancel Order' })).toBeFocused();
  await page.keyboard.press('Enter');
  await press(page, 'Yes, Cancel It');
  await expect(status(page)).toHaveText('Order cancelled');
  await expect(status(page)).toBeInViewport();
  await expect(page.getByText('Not charged')).toBeVisible();
  await expectAccessible(page);
});

test('a cancel that comes too late says so in its dialog, with a way to call the store', async ({ page, shop }) => {
  const { id } = await openPlaced(page, shop);
  await press(page, 'Cancel Order');
  await (await demoStaff(shop, store)).advance(id, 'start');
  await press(page, 'Yes, Cancel It');
  const dialog = page.getByRole('dialog', { name: 'Your order was not cancelled' });
  await expect(dialog.getByRole('alert')).toContainText('The store has started your order');
  await expect(dialog.getByRole('link', { name: /^Call / })).toBeInViewport();
  await expect(dialog.getByRole('button', { name: 'Try Again' })).toBeHidden();
  await expectAccessible(page);
  await press(dialog, 'Back to My Order');
  await expect(status(page)).toHaveText('Preparing your order');
});

test('a cancel without an answer claims nothing, and can be tried again', async ({ page, shop }) => {
  await openPlaced(page, shop);
  await page.route('**/cancel?*', (route) => route.abort(), { times: 1 });
  await press(page, 'Cancel Order');
  await press(page, 'Yes, Cancel It');
  await press(page.getByRole('dialog', { name: "We couldn't confirm the cancellation" }), 'Try Again');
  await expect(status(page)).toHaveText('Order cancelled');
});

test('without a stream the page polls, and without its token it shows nothing', async ({ page, shop }) => {
  await page.route('**/events?*', (route) => route.abort());
  const { id } = await openPlaced(page, shop);
  await (await demoStaff(shop, store)).advance(id, 'start');
  await expect(status(page)).toHaveText('Preparing your order');

  for (const search of ['', '?token=123e4']) {
    await visit(page, `/history/${id}${search}`);
    await expect(page.getByRole('heading', { name: "We couldn't find that order" })).toBeVisible();
  }
  await expectAccessible(page);
});
