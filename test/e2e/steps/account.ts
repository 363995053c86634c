import { joinMember } from '../../support/members.ts';
import { expect, ready, visit } from '../fixtures.ts';

export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const headerLink = (page, name) => page.getByRole('banner').getByRole('link', { name, exact: true });

/** The header's label drops the hyphen of a test member's email. */
export const expectSignedIn = (page, { email }) => expect(headerLink(page, email.replace('-', ''))).toBeVisible();
export const expectSignedOut = (page) => expect(headerLink(page, 'Login')).toBeVisible();

export async function fillFields(scope, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** Sends the login form of a page or a dialog. */
export async function submitLogin(scope, { email, password }) {
  await fillFields(scope, { Email: email, Password: password });
  await button(scope, 'Sign In').click();
}

/** Ends on the profile. */
export async function signIn(page, member) {
  await visit(page, '/auth');
  await submitLogin(page, member);
  await expect(page).toHaveURL('/auth/profile');
}

/** Signs in by the header's link, which leads back to the same page. */
export async function signInFromHere(page, member) {
  const here = page.url();
  await headerLink(page, 'Login').click();
  await submitLogin(page, member);
  await page.waitForURL(here);
  await ready(page);
}

/** Registers through the API and signs in through the form. Answers what `joinMember` does. */
export async function signInAsNewMember(page, shop, overrides?) {
  const member = await joinMember(shop, overrides);
  await signIn(page, member);
  return member;
}

export const storedAuth = (page) => page.evaluate(() => JSON.parse(localStorage['forecourt:auth'] ?? '{}').value);

/** Edits the stored login behind the back of the page that does it; other tabs hear of it. */
export function alterStoredAuth(page, changes) {
  return page.evaluate((changes) => {
    const { version, value } = JSON.parse(localStorage['forecourt:auth']);
    localStorage['forecourt:auth'] = JSON.stringify({ version, value: { ...value, ...changes } });
  }, changes);
}

/** Ends the browser's session on the server, as a password reset on another device would. */
export async function endSessionOnServer(page, shop) {
  await shop.post('/loyalty/logout', { refresh_token: (await storedAuth(page)).refresh_token });
}

/** Opens the local mail page, and follows the link of the newest mail to that address. */
export async function followMailedLink(page, email, name) {
  const link = page
    .getByRole('article')
    .filter({ hasText: `To: ${email}` })
    .getByRole('link', { name })
    .first();
  await expect(async () => {
    await page.goto('/mail');
    expect(await link.count()).toBe(1);
  }).toPass();
  await link.click();
  await ready(page);
}
