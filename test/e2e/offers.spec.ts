import { placeCart } from '../support/carts.ts';
import { everyDay, TEST_MENU, testItem, testStore } from '../support/catalog.ts';
import { joinMember } from '../support/members.ts';
import { signInStaff } from '../support/staff.ts';
import { test as base, expect, expectAccessible, visit } from './fixtures.ts';
import { submitLogin } from './steps/account.ts';
import { changeBasics } from './steps/basics.ts';
import { addLogin, payInBrowser, press } from './steps/board.ts';
import {
  applyCoupon,
  cartBar,
  cartLine,
  continueToPayment,
  expectTotals,
  openCart,
  openFilledCart,
} from './steps/checkout.ts';
import { expectNoSideways, openItem, openStore, watchLayoutShift } from './steps/menu.ts';
import { fillContact, placeOrder, placeOrderButton } from './steps/payment.ts';
import { spawnTestShop } from './test-shop.ts';

const plain = (category, prices) =>
  Object.entries(prices).map(([name, price]: any) => testItem({ id: name.toLowerCase(), name, category, price }));

const atMain = (id, name, more) => ({ id, name, parts: [], stores: ['main'], ...more });
const DRINKS = atMain('drinks', 'Any 2 drinks for $3', { parts: [{ qty: 2, categories: ['Drinks'] }], price: 3 });
const CATALOG = {
  stores: [testStore({ delivery_fee: 4 }), testStore({ id: 'plain' })],
  menu: [
    ...TEST_MENU,
    ...plain('Bakery', { Muffin: 3, Scone: 4, Bagel: 1 }),
    ...plain('Counter', { Coffee: 2, Slush: 3, Wrap: 6, Chips: 2, Taco: 4 }),
  ],
  coupons: [],
  offers: [
    DRINKS,
    atMain('pizzas', 'Second large pizza half price', {
      parts: [{ qty: 2, items: ['pizza'], sizes: ['Large'] }],
      cheapest: { qty: 1, percent: 50 },
    }),
    atMain('brew', 'Free coffee with a sub', {
      parts: [
        { qty: 1, items: ['sub'] },
        { qty: 1, items: ['coffee'], percent: 100 },
      ],
      max_per_order: 1,
    }),
    atMain('lunch', '$7 lunch', {
      parts: [
        { qty: 1, items: ['wrap'] },
        { qty: 1, items: ['chips'] },
      ],
      price: 7,
    }),
    atMain('sampler', '3 different bakes, 25% off', {
      parts: [{ qty: 3, categories: ['Bakery'], distinct: true }],
      percent: 25,
    }),
    atMain('member', '$1 coffee', { parts: [{ qty: 1, items: ['coffee'], price: 1 }], members_only: true }),
    atMain('night', 'Night owl slush', {
      parts: [{ qty: 1, items: ['slush'], percent: 50 }],
      hours: everyDay('00:00-04:00'),
    }),
    atMain('taco', 'First taco $1 off', { parts: [{ qty: 1, items: ['taco'], amount: 1 }], max_uses_per_customer: 1 }),
    atMain('crowd', '$5 off $60', { amount: 5, min_subtotal: 60 }),
    atMain('delivery', 'Free delivery from $40', { free_delivery: true, min_subtotal: 40 }),
    atMain('code', '$2 off a sub', { parts: [{ qty: 1, items: ['sub'] }], amount: 2, code: 'SUB2' }),
    atMain('club', 'Club wrap', { parts: [{ qty: 1, items: ['wrap'] }], amount: 2, code: 'CLUB', members_only: true }),
  ],
};

const test = base.extend<object, { shop: any }>({
  shop: [
    async ({}, use) => {
      const shop = await spawnTestShop(CATALOG);
      await use(shop);
      await shop.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const lines = (quantities) => Object.entries(quantities).map(([id, quantity]) => ({ id, quantity }));
const card = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('link', { name, exact: true }) });
const tabs = (page) => page.getByRole('navigation', { name: 'Menu categories' }).getByRole('link');
const step = (page) => page.getByRole('main').getByRole('heading', { level: 2 });
const radio = (page, name) => page.getByRole('radio', { name });
const hint = (page) => page.getByRole('group', { name: 'Suggestion' });
const saved = (page) => page.getByText(/^\s*You saved/);

test('the menu and an item name their deals before any script, and a store without deals shows none', async ({
  browser,
  shop,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${shop.url}/store/main`);
  await expect(tabs(page).first()).toHaveText('Deals');
  await expect(page.locator('#all_deals').getByRole('link')).toHaveCount(10);
  await expect(card(page, '$1 coffee')).toContainText('Members only');
  await expect(card(page, 'Free coffee with a sub')).toContainText('Limit 1 per order');
  await expect(card(page, 'Soda')).toContainText('Deal');
  await expect(card(page, 'Beer').last()).not.toContainText('Deal');
  await page.locator('#pizza').getByRole('link', { name: 'Pizza' }).click();
  await expect(page.getByRole('list', { name: 'Deals with this item' })).toHaveText(
    'Second large pizza half price Large only',
  );

  await page.goto(`${shop.url}/store/plain`);
  await expect(card(page, 'Soda')).toBeVisible();
  await expect(page.getByText(/^Deals?$/)).toHaveCount(0);
  await page.close();
});

test('a diner fills an all-different set by keyboard, with what the cart holds counted', async ({ page }) => {
  const shifts = await watchLayoutShift(page);
  await openStore(page, 'main');
  expect((await shifts()).filter((html) => /^<(section|ul|li)\b/.test(html))).toEqual([]);
  expect((await page.locator('#all_deals').boundingBox())!.height).toBeLessThan(220);
  await expectNoSideways(page);
  await expectAccessible(page);

  await press(page, 'Add Muffin');
  await openItem(page, '3 different bakes, 25% off');
  await expect(step(page)).toHaveText('Item 2 of 3 Choose from Bakery');
  await expect(page.getByText('Muffin, already in your cart')).toBeVisible();
  await expect(radio(page, 'Muffin')).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeDisabled();
  await expectAccessible(page);

  await radio(page, 'Scone').press('Space');
  await page.getByRole('button', { name: 'Continue' }).press('Enter');
  await expect(step(page)).toHaveText('Item 3 of 3 Choose from Bakery');
  await expect(step(page)).toBeFocused();
  await expect(radio(page, 'Bagel'), 'the only one left').toBeChecked();
  await page.goBack();
  await expect(radio(page, 'Scone')).toBeChecked();
  await page.goForward();
  await page.getByRole('button', { name: 'Add to Cart' }).press('Enter');
  await expect(page.getByRole('log')).toContainText('3 different bakes, 25% off added to your cart');
  await expect(cartBar(page)).toHaveText('View Cart · 3 items $6.00');
});

test('a deal takes only its sizes, lets an item be configured, and keeps a refused unit to try again', async ({
  page,
}) => {
  await openStore(page, 'main');
  await openItem(page, 'Second large pizza half price');
  await press(page, 'Continue');
  await expect(step(page)).toHaveText('Item 1 of 2 Pizza');
  await expect(radio(page, 'Small')).toHaveCount(0);
  await page.getByRole('checkbox', { name: /^Onion/ }).check();
  await expectAccessible(page);
  await press(page, 'Continue');
  await press(page, 'Continue');
  await expect(step(page)).toHaveText('Item 2 of 2 Pizza');
  await press(page, 'Back');
  await expect(step(page)).toHaveText('Item 2 of 2 Choose from Pizza');
  await press(page, 'Continue');

  const refusal = { status: 409, json: { error: 'sold_out', display_message: 'Sorry, the oven is full' } };
  await page.route('**/orders/*/items*', (route) => route.fulfill(refusal), { times: 1 });
  await press(page, 'Add to Cart');
  await expect(page.getByRole('alert')).toHaveText('Sorry, the oven is full');
  await expect(page.getByText('Pizza (Large), already in your cart')).toBeVisible();
  await press(page, 'Continue');
  await expect(page.getByRole('checkbox', { name: /^Onion/ })).toBeChecked();
  await press(page, 'Add to Cart');
  await expect(cartBar(page)).toHaveText('View Cart · 2 items $22.00');
  await openCart(page);
  await expect(saved(page)).toHaveText('You saved $7.00');
});

test("a whole-order offer, a member's price and a deal that is over each explain themselves", async ({ page }) => {
  await openStore(page, 'main');
  await openItem(page, '$5 off $60');
  await expect(page.getByText('On orders of $60.00 or more').filter({ visible: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back To Menu' }).click();

  await openItem(page, '$1 coffee');
  await expect(page.getByText('This price is for members.')).toBeVisible();
  await press(page, 'Add to Cart');
  await expect(page.getByRole('log')).toContainText('Added to your cart without “$1 coffee”.');

  await visit(page, '/store/main/deals/long-gone');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This deal is not available');
  await expectAccessible(page);
});

test('the cart names every kind of offer on its lines and among the totals', async ({ page, shop }) => {
  await openFilledCart(page, shop, {
    items: lines({ soda: 2, pizza: 2, sub: 1, coffee: 1, wrap: 1, chips: 1, slush: 1, taco: 2 }),
  });
  await changeBasics(page, { address: '10 Boylston Street, Boston 02116' });
  await expect(cartLine(page, 'Soda')).toContainText('Was $4.00, now $3.00 Any 2 drinks for $3');
  await expect(cartLine(page, 'Slush')).toContainText('Was $3.00, now $1.50 Night owl slush');
  await expectTotals(page, {
    Subtotal: '$63.00',
    'Free coffee with a sub': '-$2.00',
    'Any 2 drinks for $3': '-$1.00',
    '$7 lunch': '-$1.00',
    'Night owl slush': '-$1.50',
    'Second large pizza half price': '-$7.00',
    'First taco $1 off': '-$1.00',
    '$5 off $60': '-$5.00',
    'Delivery fee Free delivery from $40': 'Was $4.00, now Free',
    Tax: '$0.00',
    Total: '$44.50',
  });
  await expect(saved(page)).toHaveText('You saved $22.50');
  await expectNoSideways(page);
  await expectAccessible(page);
});

test('a hint adds one unit at its price however it is tapped, and savings move no stepper', async ({ page, shop }) => {
  await openFilledCart(page, shop, { items: lines({ soda: 1, beer: 1 }) });
  await expect(hint(page)).toContainText('Add 1 more Soda for $1.00 Any 2 drinks for $3');
  await expectAccessible(page);
  const more = (name) => page.getByRole('button', { name: `Increase quantity of ${name}` }).first();
  const places = () => Promise.all(['Soda', 'Beer'].map((name) => more(name).boundingBox()));
  await more('Soda').scrollIntoViewIfNeeded();
  const before = await places();
  await more('Soda').click();
  await expect(saved(page)).toHaveText('You saved $1.00');
  expect(await places()).toEqual(before);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/orders/*/items/*', (route) => held.then(() => route.continue()), { times: 1 });
  await more('Soda').click();
  await expect(saved(page)).toHaveAttribute('aria-busy', 'true');
  await expect(cartLine(page, 'Soda')).toContainText('Was $4.00, now $3.00');
  release();

  await hint(page).getByRole('button', { name: 'Add', disabled: false }).dblclick();
  await expect(saved(page)).toHaveText('You saved $2.00');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Cart 5' })).toBeVisible();
  await expect(hint(page)).toBeHidden();
});

test('a guest sees what a member would save, and signs in with the cart', async ({ page, shop }) => {
  const member = await joinMember(shop);
  await openFilledCart(page, shop, { items: lines({ coffee: 2 }) });
  const offer = page.getByRole('status').filter({ hasText: 'Members save $2.00 on this order.' });
  await expect(offer.getByRole('link', { name: 'Join' })).toHaveAttribute('href', /\/join\?auth_redirect=%2Fcheckout/);
  await offer.getByRole('link', { name: 'Sign In' }).click();
  await submitLogin(page, member);
  await expect(cartLine(page, 'Coffee').first()).toContainText('Was $4.00, now $2.00 $1 coffee');
  await expect(offer).toBeHidden();
});

test('a code for an offer waits for its item without an error, and then shows its saving', async ({ page, shop }) => {
  await openFilledCart(page, shop, { items: lines({ bagel: 1 }) });
  await applyCoupon(page, 'CLUB');
  await expect(page.getByRole('alert')).toHaveText('The coupon CLUB is for members only.');
  await applyCoupon(page, 'sub2');
  await expect(page.locator('[data-standing=waiting]')).toHaveText(/^The coupon SUB2 takes nothing off yet/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectAccessible(page);
  await press(hint(page), 'Add');
  await expect(page.getByText('SUB2 applied. It saves you $2.00.')).toBeVisible();
});

async function expectChangedTotal(page, reason, total) {
  await fillContact(page, { fullName: 'Test Diner', phone: '617-555-0177', email: 'again@example.com' });
  await radio(page, 'Pay in person').click();
  await placeOrderButton(page).click();
  await expect(page.getByText(`${reason} Your total has changed to ${total}.`)).toBeInViewport();
  await expect(placeOrderButton(page)).toHaveText(`Place Order · ${total}`);
}

test('a guest who has had a once-only deal is told so at submit, and can go on', async ({ page, shop }) => {
  const personalInfo = { fullName: 'Test Diner', phone: '617-555-0166', email: 'again@example.com' };
  await placeCart(shop, { items: lines({ taco: 1 }), submit: { personalInfo } });
  await openFilledCart(page, shop, { items: lines({ taco: 1 }) });
  await continueToPayment(page);
  await expect(saved(page)).toHaveText('You saved $1.00');
  const reason = 'The offer “First taco $1 off” has already been used with this account, email or phone number.';
  await expectChangedTotal(page, reason, '$4.00');
  await expectAccessible(page);
  await placeOrder(page);
  await expectTotals(page, { Subtotal: '$4.00', Tax: '$0.00', Total: '$4.00' });
});

test('a deal that ends before submit changes the total, and the cart says why', async ({ page, shop }) => {
  await openFilledCart(page, shop, { items: lines({ soda: 2 }) });
  await continueToPayment(page);
  await shop.saveOffer({ ...DRINKS, ends: '2027-01-01' });
  try {
    const reason = 'The offer “Any 2 drinks for $3” has expired.';
    await expectChangedTotal(page, reason, '$4.00');
    await press(page, 'Previous Step');
    await expect(page.getByText(reason, { exact: true })).toBeVisible();
    await expect(saved(page)).toBeHidden();
  } finally {
    await shop.saveOffer(DRINKS);
  }
});

test('the status page and the history show savings, refunded units and dropped ones', async ({ page, shop }) => {
  const staff = await signInStaff(shop, { email: await addLogin(shop, 'main'), store: 'main' });
  const oneUnitOf = ({ items }) => ({ units: [{ line_id: items[0].id, quantity: 1 }] });
  const paid = await payInBrowser(page, shop, { items: lines({ soda: 4 }) });
  await expect(saved(page)).toHaveText('You saved $2.00');
  await staff.post(`/orders/${paid.id}/refunds`, oneUnitOf(paid));
  await expect(cartLine(page, 'Soda')).toContainText('1 of 4 refunded');
  await expect(page.getByText('$1.50 went back to your card')).toContainText('For 1 × Soda');
  await expectAccessible(page);

  await visit(page, '/orders');
  await expect(cartLine(page, 'Soda')).toContainText('Was $8.00, now $6.00 Any 2 drinks for $3');
  await expect(cartLine(page, 'Soda')).toContainText('1 of 4 refunded');
  await expect(saved(page)).toHaveText('You saved $2.00');
  await expectAccessible(page);

  const unpaid = await placeCart(shop, { items: lines({ soda: 2 }) });
  await staff.post(`/orders/${unpaid.id}/drops`, oneUnitOf(unpaid.order));
  await visit(page, `/history/${unpaid.id}?token=${unpaid.token}`);
  await expect(page.getByText('1 × Soda, which took $1.50 off your total')).toBeVisible();
});
