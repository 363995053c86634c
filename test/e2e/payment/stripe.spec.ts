import { ELEMENT_IDS } from '../../../src/domain/paying/payment.ts';
import { startStripeSandbox } from '../../../src/server/adapters/stripe/sandbox/start-sandbox.ts';
import { STRIPE_CARDS } from '../../support/cards.ts';
import { test as base, expect, expectAccessible } from '../fixtures.ts';
import { button } from '../steps/account.ts';
import { expectStatusPage, placeOrderButton } from '../steps/payment.ts';
import { reachPayment, runShop } from './till.ts';

const test = base.extend<{ books: () => string[] }, { shop: any }>({
  shop: [async ({}, use) => runShop(await startStripeSandbox({}), use), { scope: 'worker', timeout: 120_000 }],
  /** The intents of this test. */
  async books({ shop: { sandbox } }, use) {
    const { intents } = sandbox.ledger;
    const earlier = intents.size;
    await use(() => [...intents.values()].slice(earlier).map(({ amount, status }) => `${amount} ${status}`));
  },
});

const alert = (page, text) => page.getByRole('main').getByRole('alert').filter({ hasText: text });
const cardFrame = (page) => page.frameLocator(`#${ELEMENT_IDS.card} iframe`);
const walletFrame = (page) => page.frameLocator(`#${ELEMENT_IDS.wallets} iframe`);
const bankFrame = (page) => page.frameLocator('dialog iframe');
const challengeScreen = (page) => page.getByRole('heading', { name: 'Your bank needs to confirm this payment.' });

async function fillCard(page, number) {
  await page.locator(`#${ELEMENT_IDS.card}:not([inert]) iframe`).waitFor();
  await page.getByLabel('Name on Card').fill('Test Diner');
  await cardFrame(page).getByLabel('Card number').fill(number);
  await cardFrame(page).getByLabel('Expiration date').fill('1234');
  await cardFrame(page).getByLabel('Security code').fill('739');
}

test('a card meets a failed script, a decline, a failed challenge and a reload, and is charged once', async ({
  page,
  context,
  shop,
  books,
}) => {
  const sent = { shop: '', gateway: '' };
  context.on('request', (request) => {
    sent[request.url().startsWith(shop.sandbox.url) ? 'gateway' : 'shop'] += request.url() + request.postData();
  });
  await page.route('**/stripe.js', (route) => route.abort());
  await reachPayment(page, shop);
  await expect(alert(page, 'The card form could not load.')).toBeVisible();
  await page.unroute('**/stripe.js');
  await button(page, 'Try Again').click();

  await fillCard(page, '4242424242424241');
  await expect(cardFrame(page).getByText('Your card number is invalid.')).toBeVisible();
  await expect(placeOrderButton(page)).toBeDisabled();
  await expect(page.getByLabel('Expiration')).toHaveCount(0);
  await expectAccessible(page);

  await fillCard(page, '4242424242424242');
  await page.route('**/confirmation_tokens', (route) => route.abort(), { times: 1 });
  await placeOrderButton(page).click();
  await expect(alert(page, "We couldn't reach the store")).toBeVisible();

  // A token that was never charged must not outlive the card that is pasted over it.
  const refusal = { error: 'total_changed', display_message: 'Your total has changed.' };
  await page.route(/\/submit/, (route) => route.fulfill({ status: 409, json: refusal }), { times: 1 });
  await placeOrderButton(page).click();
  await expect(page.getByText(refusal.display_message)).toBeVisible();
  await cardFrame(page).getByLabel('Card number').fill('4000000000000002');
  await cardFrame(page).getByLabel('Security code').press('Enter');
  await expect(alert(page, 'Your card was declined')).toBeFocused();

  await cardFrame(page).getByLabel('Card number').fill(STRIPE_CARDS.challenged);
  await placeOrderButton(page).click();
  await bankFrame(page).getByRole('button', { name: 'Fail' }).click();
  await expect(alert(page, "Your bank couldn't confirm that it was you")).toBeFocused();

  // The card is still in its frame. This time the bank's page does not come.
  await page.route('**/v1/payment_intents/*', (route) => route.abort(), { times: 1 });
  await placeOrderButton(page).click();
  await expect(alert(page, "We couldn't open your bank's check")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(bankFrame(page).getByText('a payment of $10.00')).toBeVisible();

  await page.reload();
  await expect(challengeScreen(page)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Continue To Your Bank').click();
  await bankFrame(page).getByRole('button', { name: 'Complete' }).click();
  await expectStatusPage(page);
  expect(books().map((entry) => entry === '1000 succeeded')).toEqual([false, false, true]);

  expect(sent.gateway).toContain(STRIPE_CARDS.challenged);
  expect(sent.shop + shop.output()).not.toMatch(/4000.?0027.?6000.?3184/);
  expect(shop.output() + JSON.stringify(await context.storageState())).not.toContain('_secret_');
});

test("a bank's own page can be left, failed and passed, and giving up frees the last pie", async ({
  page,
  shop,
  books,
}) => {
  async function leaveForBank() {
    await fillCard(page, STRIPE_CARDS.redirected);
    await placeOrderButton(page).click();
    await expect(page.getByRole('heading', { name: 'Test bank' })).toBeVisible();
  }
  await reachPayment(page, shop, { items: [{ id: 'pie' }] });
  await leaveForBank();
  await page.goBack();
  await button(page, 'Cancel Payment').click();
  await expect(alert(page, "Your bank's check was not finished")).toBeVisible();
  expect(books()).toEqual(['300 canceled']);

  await leaveForBank();
  await button(page, 'Fail').click();
  await expect(alert(page, "Your bank couldn't confirm that it was you")).toBeVisible();
  await expect(page).toHaveURL(/\?step=payment$/);

  await leaveForBank();
  await button(page, 'Complete').click();
  await expectStatusPage(page);
  expect(books().map((entry) => entry === '300 succeeded')).toEqual([false, false, true]);
});

test("a wallet pays only the total that it showed, under the store's rules for brands and billing", async ({
  page,
  shop,
  books,
}) => {
  const press = (name) => walletFrame(page).getByRole('button', { name, exact: true }).click();
  await reachPayment(page, shop, { store: 'picky' });
  await expect(page.getByText('or pay by card', { exact: true })).toBeVisible();
  await press('Google Pay');
  await press('Close');
  await page.route('**/confirmation_tokens', (route) => route.abort(), { times: 1 });
  await press('Google Pay');
  await press('Pay');
  await expect(page.getByText("Your wallet isn't available right now")).toBeVisible();

  const json = { id: 'ctoken_1', payment_method_preview: { card: { brand: 'mastercard' } } };
  await page.route('**/confirmation_tokens', (route) => route.fulfill({ json }), { times: 1 });
  await press('Google Pay');
  await press('Pay');
  await expect(page.getByText("This store doesn't take the card that you chose")).toBeVisible();

  await press('Apple Pay');
  await expect(walletFrame(page).getByRole('status')).toHaveText('Test wallet: $10.00 by Apple Pay');
  await page.getByRole('radio', { name: /^20%/ }).check();
  await expect(placeOrderButton(page)).toContainText('$12.00');
  await press('Pay');
  await expect(page.getByText('Your total changed while your wallet was open')).toBeVisible();
  expect(books()).toEqual([]);

  await press('Apple Pay');
  await expect(walletFrame(page).getByRole('status')).toContainText('$12.00');
  const submit = page.waitForRequest(/\/submit/);
  await press('Pay');
  expect((await submit).postDataJSON()).toMatchObject({
    token: expect.stringMatching(/^ctoken_/),
    billingInfo: { address: '1 Test Street', zip: '02116' },
  });
  await expectStatusPage(page);
  expect(books()).toEqual(['1200 succeeded']);
});

test("the stand-in's script refuses what Stripe's documents forbid", async ({ page, shop }) => {
  await page.goto(`${shop.sandbox.url}/ledger`);
  await page.addScriptTag({ url: '/stripe.js' });
  const outcomes = page.evaluate(async () => {
    const { Stripe, setTimeout }: any = window;
    const stripe = Stripe('pk_test_sandbox');
    const terms = { mode: 'payment', currency: 'usd', amount: 1000, paymentMethodTypes: ['card'] };
    const elements = stripe.elements(terms);
    const buttons = elements.create('expressCheckout');
    buttons.mount(document.body);
    const click: any = await new Promise((heard) => buttons.on('click', (event) => setTimeout(heard, 1100, event)));
    const misuses = [
      () => Stripe('sk_test_secret'),
      () => stripe.elements({ ...terms, amount: 10.5 }),
      () => stripe.elements({ ...terms, captureMethod: 'manual' }),
      () => stripe.createConfirmationToken({ elements }),
      () => click.resolve(),
    ];
    return Promise.all(
      misuses.map((misuse) =>
        Promise.resolve()
          .then(misuse)
          .then(
            () => 'allowed',
            ({ message }) => message,
          ),
      ),
    );
  });
  await page.frameLocator('iframe').getByRole('button', { name: 'Apple Pay' }).click();
  const reasons = ['publishable key', 'whole number', 'capture method', 'elements.submit()', 'within a second'];
  expect(await outcomes).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
});
