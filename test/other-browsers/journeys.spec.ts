import { FRAME_IDS } from '../../src/domain/paying/payment.ts';
import { addLogin } from '../e2e/steps/board.ts';
import { APPROVED_CARD } from '../e2e/steps/payment.ts';
import { placeCart, TEST_DINER } from '../support/carts.ts';
import { TEST_PASSWORD } from '../support/members.ts';
import { STAFF_PASSWORD } from '../support/staff.ts';
import { expect, PROXY_REFUSAL, test } from './fixtures.ts';

/** Runs in the page. As on a fast link, the page will be left before it has let go of its locks. */
function holdLocks() {
  const request = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = (name, task) => request(name, () => task().then(() => new Promise(() => {})));
}

/** Runs in the page. Whether the header is set in the chain's typeface, and not in the next that it names. */
function hasOwnFont() {
  const header = document.querySelector('header');
  const { fontFamily } = getComputedStyle(header);
  const [own, fallback] = [fontFamily, fontFamily.replace(/^.*?,/, '')].map((family) => {
    const sample = header.appendChild(document.createElement('span'));
    sample.style.cssText = `position: absolute; font: 100px ${family}`;
    sample.textContent = 'Juniper';
    const { width } = sample.getBoundingClientRect();
    sample.remove();
    return width;
  });
  return own !== fallback;
}

test('a guest finds a store, pays by card, follows the order, and can go Back from it', async ({ person, shop }) => {
  const expectOwnFont = () => person.until('the font', async () => expect(await person.run(hasOwnFont)).toBe(true));

  await person.visit('/find-a-store');
  await expectOwnFont();
  await person.fill({ 'City, state or zip code': 'Portland, M' });
  await person.tap('option', 'Portland, ME');
  await person.tap('link', 'Order Online');
  await person.tap('button', 'Confirm Order Time');
  await expectOwnFont();

  await person.tap('link', 'Cheese Pizza');
  await person.tap('radio', 'Large');
  await person.tap('button', 'Add to Cart');
  await person.tap('link', 'View Cart');
  await person.sees(/Your Cart.*Cheese Pizza.*Large/, 'main');
  await expectOwnFont();
  await person.tap('button', 'Continue To Checkout');

  await person.fill({ 'Full Name': TEST_DINER.fullName, Phone: '6175550123', Email: TEST_DINER.email });
  await person.fill({ 'Name on Card': APPROVED_CARD.name });
  await person.fillFrame(FRAME_IDS.number, APPROVED_CARD.number);
  await person.fill({ Expiration: '122030' });
  await person.fillFrame(FRAME_IDS.cvv, APPROVED_CARD.cvv);
  await person.run(holdLocks);
  await person.tap('button', 'Place Order');

  await person.sees('Order received', 'h1');
  await expectOwnFont();
  const { pathname, search } = await person.address();
  expect((await shop.get(`/orders/${pathname.split('/').at(-1)}${search}`)).body).toMatchObject({
    items: [{ name: 'Cheese Pizza', size: 'Large' }],
    customer: { fullName: TEST_DINER.fullName, phone: '(617) 555-0123', email: TEST_DINER.email },
    payment: { type: 'cc', amount: 17.22, last_four: '1111' },
  });
  expect(await person.run(() => Object.keys(localStorage).join())).not.toContain('payment-attempt');

  await person.goBack();
  await person.sees('This order has been placed.', 'h1');
  await person.until('the heading is in view', async () =>
    expect(await person.run(() => document.querySelector('h1').getBoundingClientRect().top)).toBeGreaterThan(0),
  );
  await person.goBack();
  await person.sees('How would you like your order?');
  expect((await person.address()).pathname).toBe('/store/portland');
});

test('a diner joins, and is still signed in on the next page', async ({ person }) => {
  await person.visit('/auth');
  await person.tap('link', 'Join Now');
  await person.fill({ 'First Name': 'Test', 'Last Name': 'Member', Email: 'member@example.com' });
  await person.fill({ Password: TEST_PASSWORD, 'Repeat Password': TEST_PASSWORD });
  await person.tap('checkbox', 'I agree');
  await person.tap('button', 'Create Account');
  await person.sees('My Account', 'h1');

  await person.visit('/find-a-store');
  await person.sees('member@example.com', 'header');
});

test('an order arrives on an open board, and staff take it through to handover', async ({ person, driver, shop }) => {
  await driver.resize(1024, 768);
  await person.visit('/staff');
  await person.fill({ Email: await addLogin(shop, 'boston-common'), Password: STAFF_PASSWORD });
  await person.tap('button', 'Sign in');
  await person.sees('Live');

  const { id, token, order } = await placeCart(shop, { store: 'boston-common', items: [{ id: 'cola' }] });
  await person.sees(order.short_id, 'article');
  const status = async () => (await shop.get(`/orders/${id}?token=${token}`)).body.status_code;
  const steps = { Start: 'preparing', 'Mark ready': 'ready', 'Hand over': 'completed' };
  for (const [button, reached] of Object.entries(steps)) {
    await person.tap('button', button);
    await expect.poll(status).toBe(reached);
  }
});

test('the browser reaches 127.0.0.1 alone, and its errors are heard', async ({ person, driver, shop }) => {
  await driver.visit(shop.url.replace('127.0.0.1', 'localhost'));
  await person.sees(PROXY_REFUSAL);

  await person.run(() => {
    const script = "console.error('logged'); throw new Error('thrown')";
    document.head.appendChild(document.createElement('script')).append(script);
  });
  await expect.poll(() => driver.errors.join()).toMatch(/logged.*thrown/s);
  driver.errors.length = 0;
});
