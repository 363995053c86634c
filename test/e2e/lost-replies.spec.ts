// The server acts on an account form, its reply is lost, and the diner presses the button again.
import { joinMember, logIn } from '../support/members.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectSignedIn,
  expectSignedOut,
  fillFields,
  followMailedLink,
  signInAsNewMember,
} from './steps/account.ts';

const NEW_PASSWORD = 'a new secret';

async function pressOverLostReply(page, path, submit) {
  const loseReply = (route) => route.fetch().then(() => route.fulfill({ status: 502, body: '' }));
  await page.route(`**${path}*`, loseReply, { times: 1 });
  await submit.click();
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  await submit.click();
}

test('a repeated reset signs the member in', async ({ page, shop }) => {
  const { email } = await joinMember(shop);
  await shop.post('/loyalty/reset', { email });
  await followMailedLink(page, email, 'Choose a new password');
  await fillFields(page, { Email: email, Password: NEW_PASSWORD, 'Repeat Password': NEW_PASSWORD });
  await pressOverLostReply(page, '/loyalty/confirm', button(page, 'Update Password'));
  await expectSignedIn(page, { email });
});

test('a repeated change of email and password is confirmed', async ({ page, shop }) => {
  const member = await signInAsNewMember(page, shop);
  const email = `new${member.email}`;
  await fillFields(page, { Email: email, 'New Password': NEW_PASSWORD, 'Confirm Password': NEW_PASSWORD });
  await fillFields(page, { 'Current Password': member.password });
  await pressOverLostReply(page, '/loyalty/profile', button(page, 'Update Profile'));
  await expect(page.getByText('Profile updated successfully')).toBeVisible();
  expect((await logIn(shop, email, NEW_PASSWORD)).status).toBe(200);
});

test('a repeated Delete Account says that the account is deleted', async ({ page, shop }) => {
  const { password } = await signInAsNewMember(page, shop);
  await button(page, 'Delete My Account').click();
  const dialog = page.getByRole('dialog', { name: 'Delete your account?' });
  await expect(dialog).toContainText('keeps your name, phone and address until it is handed over');
  await fillFields(dialog, { 'Current Password': password });
  await pressOverLostReply(page, '/account/delete', button(dialog, 'Delete Account'));
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await expectSignedOut(page);
});
