import { readFileSync } from 'node:fs';
import { joinMember, logIn } from '../support/members.ts';
import { expect, expectAccessible, test, visit } from './fixtures.ts';
import {
  button,
  expectSignedIn,
  expectSignedOut,
  field,
  fillFields,
  followMailedLink,
  headerLink,
  submitLogin,
} from './steps/account.ts';

const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true });
const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });

/** Holds a loyalty call back until its button has shown the busy label. */
async function submitSlowly(page, call, label, busyLabel) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/loyalty/${call}`, (route) => released.then(() => route.continue()), { times: 1 });
  await button(page, label).click();
  await expect(button(page, busyLabel)).toBeDisabled();
  release();
}

/** Stands in for the marketing SDK and its user, and notes every call. */
function recordMarketing() {
  const told: unknown[] = [];
  const note =
    (call) =>
    (...given) =>
      call === 'getUser' ? braze : told.push([call, ...given]);
  const braze = new Proxy({}, { get: (_, call) => note(call) });
  Object.assign(globalThis, { braze, toldToMarketing: told });
}

test('a diner joins, edits both tabs, downloads their data and deletes the account', async ({ page, shop }) => {
  const taken = await joinMember(shop);
  await page.addInitScript(recordMarketing);
  await visit(page, '/auth/contact');
  await expect(page).toHaveURL('/auth');
  await link(page, 'Join Now').click();

  await expect(button(page, 'Create Account')).toBeDisabled();
  await expect(button(page, 'Create Account')).toHaveAccessibleDescription(/we need your first name/);
  await fillFields(page, { 'First Name': 'Zoë', 'Last Name': '李', Email: 'zoe', 'Zip Code': '021' });
  await fillFields(page, { Password: 'secret', 'Repeat Password': 'secrets' });
  await page.getByLabel('periodic SMS').check();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText([
    "That doesn't look like an email",
    "That doesn't look like a US zip code",
    'Mobile phone is required',
    'The passwords do not match',
  ]);
  await expectAccessible(page);
  await fillFields(page, { Email: taken.email, 'Zip Code': '02116', 'Repeat Password': 'secret' });
  await field(page, 'Mobile Phone').pressSequentially('6175550123');
  await expect(field(page, 'Mobile Phone')).toHaveValue('(617) 555-0123');
  await page.getByLabel('I agree').check();
  await submitSlowly(page, 'register', 'Create Account', 'Registering ...');
  await expect(field(page, 'Email')).toHaveAccessibleDescription('This email is already in use.');
  await expect(field(page, 'Email')).toBeFocused();
  await field(page, 'Email').fill('zoe+lunch@example.com');
  await page.keyboard.press('Enter');

  await expect(heading(page, 'My Account')).toBeVisible();
  await expect(headerLink(page, 'zoelunch@example.com')).toHaveAttribute('href', '/auth');
  await expect(button(page, 'Update Profile')).toHaveAccessibleDescription('There are no changes to save.');
  await expectAccessible(page);
  await field(page, 'Email').fill('zoe@example.com');
  await expect(button(page, 'Update Profile')).toHaveAccessibleDescription(/current password/);
  await field(page, 'Current Password').fill('secret');
  await submitSlowly(page, 'profile', 'Update Profile', 'Updating...');
  await expect(page.getByText('Profile updated successfully')).toBeVisible();
  await expectSignedIn(page, { email: 'zoe@example.com' });

  await expect(link(page, 'Account Information')).toHaveAttribute('aria-current', 'page');
  await link(page, 'Contact Information').click();
  await expect(page.getByRole('main')).toContainText(
    'This information will be used in case we need to contact you. Any updates will save to your account.',
  );
  await expect(field(page, 'Phone')).toHaveValue('(617) 555-0123');
  await field(page, 'Address').fill('5 Elm St');
  await page.getByLabel('promotional emails').check();
  // A refused token is refreshed, and the form sent again.
  await page.route('**/loyalty/profile', (route) => route.fulfill({ status: 401, json: {} }), { times: 1 });
  await Promise.all([page.waitForResponse('**/loyalty/refresh'), button(page, 'Update Profile').click()]);
  await expect(page.getByText('Profile updated successfully')).toBeVisible();
  await expectAccessible(page);
  const { id } = await page.evaluate(() => JSON.parse(localStorage['forecourt:profile']).value);
  const told = await page.evaluate(() => (globalThis as any).toldToMarketing);
  expect(told.filter(([call]) => call === 'changeUser' || call === 'logCustomEvent')).toEqual([
    ['changeUser', id],
    ['logCustomEvent', 'new account', expect.objectContaining({ first_name: 'Zoë', subscription_state: 'subscribed' })],
    ['changeUser', id],
    ['logCustomEvent', 'account updated', { email: 'zoe@example.com' }],
    ['logCustomEvent', 'account updated', { address: '5 Elm St', email_consent: true }],
  ]);
  expect(told).toContainEqual(['setEmailNotificationSubscriptionType', 'opted_in']);

  await visit(page, '/auth/join');
  await expect(page).toHaveURL('/auth/profile');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download My Data').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).profile).toMatchObject({
    name: 'Zoë 李',
    addresses: [{ address: '5 Elm St', zip: '02116' }],
  });

  await button(page, 'Delete My Account').click();
  const password = field(page.getByRole('dialog'), 'Current Password');
  await password.fill('a guess');
  await password.press('Enter');
  await expect(password).toHaveAccessibleDescription("That isn't your current password");
  await expectAccessible(page);
  await password.fill('secret');
  await password.press('Enter');
  await expect(heading(page, 'Login')).toBeVisible();
  await expectSignedOut(page);
  expect((await logIn(shop, 'zoe@example.com', 'secret')).status).toBe(401);
});

test('a member who forgot the password resets it through the mailed link', async ({ page, shop }) => {
  const { email } = await joinMember(shop);
  await visit(page, '/auth/no/such/screen');
  await fillFields(page, { Email: email, Password: 'a guess' });
  await submitSlowly(page, 'login', 'Sign In', 'Checking ...');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(/email and password don't match/);
  await expectAccessible(page);

  await link(page, 'Forgot Password?').click();
  await expect(button(page, 'Reset Password')).toBeVisible();
  await field(page, 'Email').fill(email);
  await page.route('**/loyalty/reset', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }), { times: 1 });
  await button(page, 'Reset Password').click();
  await expect(page.getByText("Sorry, we couldn't reset your password. Please try again later.")).toBeVisible();
  await button(page, 'Reset Password').click();
  await expect(
    page.getByText("We've sent you an email with instructions on how to reset your password."),
  ).toBeVisible();
  await expectAccessible(page);

  const answers = { Email: email, Password: 'a new secret', 'Repeat Password': 'a new secret' };
  for (const code of ['123e4', '12345678901234567890']) {
    await visit(page, `/auth/confirm?resetCode=${code}`);
    await fillFields(page, answers);
    const [request] = await Promise.all([page.waitForRequest('**/confirm'), button(page, 'Update Password').click()]);
    expect(request.postDataJSON().code, 'a code that looks like a number is sent as it came').toBe(code);
    await expect(page.getByText('This reset link has expired or was already used.')).toBeVisible();
  }

  await followMailedLink(page, email, 'Choose a new password');
  await expect(heading(page, 'Password Reset')).toBeVisible();
  await fillFields(page, answers);
  await expectAccessible(page);
  await submitSlowly(page, 'confirm', 'Update Password', 'Trying to Update Password ...');
  await expect(page.getByText('Password reset successfully. Logging you in ...')).toBeVisible();
  await expect(page.getByText('Welcome back!')).toBeVisible();
  await expect(page).toHaveURL('/auth/profile');
});

test('a login redirect outlasts a change of screen, is used once, and never leaves the site', async ({
  page,
  shop,
}) => {
  const member = await joinMember(shop);
  await visit(page, `/auth/join?auth_redirect=${encodeURIComponent('/orders?from=123e4')}`);
  await link(page, 'Sign In').click();
  await expect(heading(page, 'Login')).toBeVisible();
  await submitLogin(page, member);
  await expect(page).toHaveURL('/orders?from=123e4');
  await page.goto('/auth');
  await expect(page).toHaveURL('/auth/profile');

  // The same server under another name is another origin.
  const elsewhere = `localhost:${new URL(shop.url).port}`;
  const follow = (target) => page.goto(`/auth?auth_redirect=${encodeURIComponent(target)}`, { waitUntil: 'commit' });
  await follow(`//${elsewhere}/orders`);
  await expect(page).toHaveURL('/auth/profile');
  await follow(`/.//${elsewhere}/orders`);
  await expect(page).toHaveURL(`${shop.url}//${elsewhere}/orders`);
});
