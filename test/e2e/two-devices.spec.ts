// One member, with a browser here and calls to the API standing in for their other device.
import { logIn, registration } from '../support/members.ts';
import { expect, test, visit } from './fixtures.ts';
import {
  button,
  endSessionOnServer,
  expectSignedIn,
  expectSignedOut,
  field,
  fillFields,
  followMailedLink,
  signInAsNewMember,
  storedAuth,
} from './steps/account.ts';
import { continueToPayment, openFilledCart } from './steps/checkout.ts';
import { payInPerson, placeOrder } from './steps/payment.ts';

const COLA = { store: 'davis-square', items: [{ id: 'cola' }] };

test('a form left open undoes nothing, and the next checkout has the new phone', async ({ page, shop }) => {
  const member = await signInAsNewMember(page, shop, { mobile_phone: '6175550111', email_consent: true });
  const changeElsewhere = (changes) => shop.post('/loyalty/profile', changes, member);
  await visit(page, '/auth/contact');
  await field(page, 'Address').fill('5 Elm St');
  await changeElsewhere({ email_consent: false, phone: '6175550122' });
  await button(page, 'Update Profile').click();
  await expect(field(page, 'Phone')).toHaveValue('(617) 555-0122');
  await expect(page.getByLabel('promotional emails')).not.toBeChecked();
  await expect(page.getByText('Profile updated successfully')).toBeVisible();
  expect((await shop.get('/account', member)).body).toMatchObject({
    addresses: [{ address: '5 Elm St' }],
    email_consent: false,
  });

  await changeElsewhere({ phone: '6175550133' });
  await openFilledCart(page, shop, COLA);
  await continueToPayment(page);
  await expect(field(page, 'Phone')).toHaveValue('(617) 555-0133');
  await placeOrder(page);
  expect((await shop.get('/account/orders', member)).body.orders[0].order.customer.phone).toBe('(617) 555-0133');
});

test('a form left open does not undo a newer email', async ({ page, shop }) => {
  const member = await signInAsNewMember(page, shop);
  await field(page, 'First Name').fill('Renamed');
  const email = `new-${member.email}`;
  // With this browser's login, as from another tab: a new email signs every other device out.
  const otherTab = { token: (await storedAuth(page)).access_token };
  await shop.post('/loyalty/profile', { email, current_password: member.password }, otherTab);
  await button(page, 'Update Profile').click();
  await expect(page.getByText('Profile updated successfully')).toBeVisible();
  await expect(field(page, 'Email')).toHaveValue(email);
  expect((await shop.get('/account', otherTab)).body).toMatchObject({ first_name: 'Renamed', email });
});

test("a guest's order joins the account that is made over a lost reply, and ends with it", async ({ page, shop }) => {
  await openFilledCart(page, shop, COLA);
  await continueToPayment(page);
  const { id } = await payInPerson(page);
  const receipt = page.url();

  const { email, password } = registration();
  await visit(page, '/auth/join');
  await fillFields(page, { 'First Name': 'Test', 'Last Name': 'Member', Email: email });
  await fillFields(page, { Password: password, 'Repeat Password': password });
  await page.getByLabel('I agree').check();
  const loseReply = (route) => route.fetch().then(() => route.fulfill({ status: 502, body: '' }));
  await page.route('**/loyalty/register', loseReply, { times: 1 });
  await button(page, 'Create Account').click();
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  await button(page, 'Create Account').click();
  await expectSignedIn(page, { email });

  const elsewhere = { token: (await logIn(shop, email)).body.access_token };
  const history = async () => (await shop.get('/account/orders', elsewhere)).body.orders;
  await expect.poll(history).toMatchObject([{ order: { id } }]);

  await shop.post('/account/delete', { current_password: password }, elsewhere);
  await visit(page, '/orders');
  await expect(page.getByRole('heading', { name: 'No orders yet' })).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(id);
  await visit(page, receipt);
  await expect(page.getByRole('heading', { name: "We couldn't find that order" })).toBeVisible();
});

for (const [ending, endElsewhere] of Object.entries({
  'was deleted': (_, shop, member) => shop.post('/account/delete', { current_password: member.password }, member),
  'was signed out': endSessionOnServer,
})) {
  test(`after a member ${ending} elsewhere, a guest who joins keeps their own order only`, async ({ page, shop }) => {
    const member = await signInAsNewMember(page, shop);
    await openFilledCart(page, shop, COLA);
    await continueToPayment(page);
    const ofMember = await payInPerson(page);
    await endElsewhere(page, shop, member);
    await visit(page, '/orders');
    await expectSignedOut(page);
    await openFilledCart(page, shop, COLA);
    await continueToPayment(page);
    const { id } = await payInPerson(page);

    const { email, password } = registration();
    await visit(page, '/auth/join');
    await fillFields(page, { 'First Name': 'Test', 'Last Name': 'Member', Email: email });
    await fillFields(page, { Password: password, 'Repeat Password': password });
    await page.getByLabel('I agree').check();
    await button(page, 'Create Account').click();
    await expectSignedIn(page, { email });
    const joined = { token: (await storedAuth(page)).access_token };
    const history = async () => (await shop.get('/account/orders', joined)).body.orders;
    await expect.poll(history).toMatchObject([{ order: { id } }]);
    await visit(page, '/orders');
    await expect(page.getByRole('article')).toHaveCount(1);
    expect(await page.evaluate(() => localStorage['forecourt:recent-orders'])).not.toContain(ofMember.id);
  });
}

test('a reset link opens its form on a device that is signed in', async ({ page, shop }) => {
  const { email } = await signInAsNewMember(page, shop);
  await shop.post('/loyalty/reset', { email });
  await followMailedLink(page, email, 'Choose a new password');
  await fillFields(page, { Email: email, Password: 'a new secret', 'Repeat Password': 'a new secret' });
  await button(page, 'Update Password').click();
  await expect(page).toHaveURL('/auth/profile');
  await expect(field(page, 'First Name')).toHaveValue('Test');
  expect((await logIn(shop, email, 'a new secret')).status).toBe(200);
});
