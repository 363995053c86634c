import { expect, expectAccessible, test, visit } from './fixtures.ts';
import { signInAsNewMember, storedAuth } from './steps/account.ts';
import { continueToPayment, openCart } from './steps/checkout.ts';
import { addItem, openStore } from './steps/menu.ts';
import { APPROVED_CARD, payByCard } from './steps/payment.ts';

test.use({ viewport: { width: 1280, height: 800 } });

const litStates = (viewer) => viewer.locator('.state.lit:not(.group) > .name');

test('a chart is played by hand, and by the shortest path to a state', async ({ page, shop }) => {
  expect(shop.output()).toContain(`Charts: ${shop.url}/charts\n`);
  await page.goto('/charts#request');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL('/charts#/request/play');
  await page.getByRole('button', { name: /^send request\.made/ }).click();
  await page.getByRole('button', { name: /^fail send name_taken/ }).click();
  await expect(litStates(page)).toHaveText(['refused']);
  await expect(page.getByRole('list', { name: 'Actions' })).toContainText('keepRefusal');
  await expect(page.getByRole('list', { name: 'Changes to the context' })).toContainText('name_taken');
  await page.keyboard.press('u');
  await expect(litStates(page)).toHaveText(['sending']);

  await page.getByRole('link', { name: 'cart', exact: true }).click();
  await page.locator('[data-state="cart.coupon.applying"] > .name').click();
  await expect(page.getByRole('list', { name: 'Guards' })).toContainText('true');
  await expect(page.getByRole('region', { name: 'Steps' }).getByRole('listitem')).toHaveCount(3);
  await page.keyboard.press('s');
  await expect(
    page.getByRole('button', { name: /^code\.submitted from outside to cart .* applyCoupon/ }),
  ).toBeVisible();
  await expectAccessible(page);
});

test("a member's order lights the page's charts and the server's, with real values and no secret", async ({
  page,
  context,
  shop,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await visit(page, '/auth');
  expect(fetched.filter((url) => url.includes('/charts'))).toEqual([]);

  const viewer = await context.newPage();
  await viewer.addInitScript(() => {
    const heard: unknown[] = ((window as any).heard = []);
    new BroadcastChannel('forecourt:charts').onmessage = ({ data }) => heard.push(data);
  });
  const heard = () => viewer.evaluate(() => JSON.stringify((window as any).heard));
  await viewer.goto('/charts#app');
  await expect(litStates(viewer)).toHaveText(['connected']);

  const member = await signInAsNewMember(page, shop);
  const auth = await storedAuth(page);
  await openStore(page, 'portland');
  await addItem(page, 'Cola');
  await openCart(page);
  await continueToPayment(page);
  // The request waits until the viewer has heard of all that is in it.
  let submitted;
  await page.route('**/submit*', async (route) => {
    submitted = route.request();
    await expect.poll(heard).toContain('"submitOrder"');
    await route.continue();
  });
  const placement = await payByCard(page);
  await expect.poll(heard).toContain('"status_code":"received"');

  const told = await heard();
  const { grant, token } = submitted.postDataJSON();
  const secrets = [
    ...[member.password, auth.access_token, auth.refresh_token, auth.printedCardNumber, APPROVED_CARD.expiry],
    ...[grant, token, submitted.headers()['idempotency-key'], placement.token],
  ];
  expect(secrets.filter((secret) => !secret || told.includes(secret))).toEqual([]);
  expect(told).toContain('"name":"Cola"');

  const row = new RegExp(`^order\\.place fulfilment Order ${placement.id.slice(0, 8)}`, 'i');
  await viewer.getByRole('button', { name: row }).click();
  await expect(viewer).toHaveURL('/charts#/fulfilment');
  await expect(litStates(viewer)).toHaveText(['received']);
});
