import { placeAsMember } from '../support/members.ts';
import { expect, expectAccessible, test, visit } from './fixtures.ts';
import {
  alterStoredAuth,
  endSessionOnServer,
  expectSignedIn,
  expectSignedOut,
  field,
  signInAsNewMember,
  storedAuth,
  submitLogin,
} from './steps/account.ts';
import { continueToPayment, openFilledCart } from './steps/checkout.ts';
import { expectStatusPage, fillCard, framedInput, placeOrderButton } from './steps/payment.ts';

const COLA = { store: 'boston-common', items: [{ id: 'cola' }] };
const EXPIRED = 'Your session has expired. Please login again.';

const returnTo = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('two tabs share a login, one refresh, a network failure and an expiry', async ({ page, context, shop }) => {
  const other = await context.newPage();
  await visit(other, '/orders');
  const member = await signInAsNewMember(page, shop);
  await expectSignedIn(other, member);
  const refreshes: unknown[] = [];
  context.on('request', (request) => request.url().endsWith('/refresh') && refreshes.push(request));

  await test.step('both find the token stale at once, and one of them refreshes', async () => {
    const before = await storedAuth(page);
    const lockState = () => page.evaluate(async () => (await navigator.locks.query()).pending?.length);
    const holdUntilBothWant = (route) =>
      expect
        .poll(lockState)
        .toBe(1)
        .then(() => route.continue());
    await context.route('**/loyalty/refresh', holdUntilBothWant, { times: 1 });
    await alterStoredAuth(page, { expires_at: 0 });
    await returnTo(page);
    await expect.poll(async () => (await storedAuth(other)).refresh_token).not.toBe(before.refresh_token);
    await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held?.length)).toBe(0);
    expect(refreshes).toHaveLength(1);
  });

  await test.step('a token that the server refuses is replaced unseen', async () => {
    await alterStoredAuth(page, { access_token: 'worn-out' });
    await visit(page, '/auth/profile');
    await expect(field(page, 'Email')).toHaveValue(member.email);
    expect(refreshes).toHaveLength(2);
  });

  await test.step('a refresh that fails logs nobody out', async () => {
    await context.route('**/loyalty/refresh', (route) => route.fulfill({ status: 502, body: '' }));
    await alterStoredAuth(page, { expires_at: 0 });
    await expect(other.getByText('Refresh Error')).toBeVisible();
    await context.unroute('**/loyalty/refresh');
    await context.route('**/loyalty/refresh', (route) => route.abort());
    await Promise.all([page.waitForEvent('requestfailed'), returnTo(page)]);
    await expect(page.getByText('We seem to have lost connection to the store.')).toBeVisible();
    await expectSignedIn(page, member);
    await expectSignedIn(other, member);
  });

  await test.step('an expiry reaches both, and clears the login and the profile', async () => {
    await endSessionOnServer(page, shop);
    await context.unroute('**/loyalty/refresh');
    await returnTo(other);
    await expect(page.getByText(EXPIRED)).toBeVisible();
    await expect(page).toHaveURL('/auth');
    await expectSignedOut(other);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(member.email);
  });
});

test('a logout reaches the other tabs and leaves nothing personal', async ({ page, context, shop }) => {
  const member = await signInAsNewMember(page, shop, { last_name: 'Leaver', mobile_phone: '6175550188' });
  const placed = await placeAsMember(shop, member, COLA);
  const { access_token } = await storedAuth(page);
  const [history, checkout] = [await context.newPage(), await context.newPage()];
  await visit(history, '/orders');
  await expect(history.getByRole('article')).toHaveCount(1);
  const cart = await openFilledCart(checkout, shop, COLA);
  await checkout.getByLabel('Instructions').fill('Ask for Leaver');
  await continueToPayment(checkout);

  await page.getByRole('link', { name: 'Logout' }).click();
  await expect(page.getByText('Logged Out')).toBeVisible();
  await expect(page).toHaveURL('/auth');
  await expect(history.getByText('No orders yet')).toBeVisible();
  await expectSignedOut(checkout);
  await expect(checkout.getByLabel('Full Name')).toHaveCount(0);
  await expect.poll(async () => (await shop.get('/account', { token: access_token })).status).toBe(401);

  const traces = [member.email, member.printedCardNumber, 'Leaver', '555-0188', access_token, cart.id, placed.token];
  const stored = await checkout.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  expect(traces.filter((trace) => stored.includes(trace))).toEqual([]);
});

test('a failed grant and a session that ends in mid-checkout cost nothing that was typed, the card included', async ({
  page,
  shop,
}) => {
  const member = await signInAsNewMember(page, shop, { mobile_phone: '6175550177' });
  await openFilledCart(page, shop, COLA);
  await page.getByLabel('Instructions').fill('Extra ice');
  await continueToPayment(page);
  await fillCard(page);

  await page.route('**/loyalty/request_grant', (route) => route.fulfill({ status: 502, body: '' }), { times: 2 });
  await placeOrderButton(page).click();
  await expect(page.getByText('Grant Failed')).toBeVisible();
  await expect(page.getByRole('main').getByText('Please login again')).toBeVisible();

  await endSessionOnServer(page, shop);
  await placeOrderButton(page).click();
  const dialog = page.getByRole('dialog', { name: 'Please login again' });
  await expect(dialog).toContainText(EXPIRED);
  await expectAccessible(page);
  await expect(page.getByLabel('Full Name')).toHaveValue('Test Member');
  await expect(framedInput(page, 'cvv')).toHaveValue('737');
  await submitLogin(dialog, member);

  const { id } = await expectStatusPage(page);
  const { orders } = (await shop.get('/account/orders', member)).body;
  expect(orders).toMatchObject([
    {
      order: {
        id,
        special_instructions: 'Extra ice',
        customer: { email: member.email },
        payment: { last_four: '1111' },
      },
    },
  ]);
});
