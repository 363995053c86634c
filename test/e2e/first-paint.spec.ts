import { fillCart } from '../support/carts.ts';
import { joinMember } from '../support/members.ts';
import { expect, expectAccessible, ready, shareClock, test, visit } from './fixtures.ts';
import { basicsDialog, basicsSummary, confirmBasics } from './steps/basics.ts';
import { cartLine, continueToPayment } from './steps/checkout.ts';
import { cartLink, openStore } from './steps/menu.ts';

const STORE = 'boston-common';

/** Opens a page whose code is still on its way. The function returned lets it arrive. */
async function visitWithoutCode(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await ready(page);
  };
}

const agree = (page) => basicsDialog(page).getByRole('button', { name: 'Confirm Order Time' });

test('a newcomer settles order basics before the code arrives, and taps and typing on the menu are kept', async ({
  page,
}) => {
  const letCodeArrive = await visitWithoutCode(page, '/store/boston-common');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await agree(page).press('Enter');
  await expect(basicsDialog(page)).toBeHidden();
  await page.getByRole('button', { name: 'Add Cola' }).dblclick();
  await page.getByRole('searchbox').pressSequentially('pizza');
  await page.getByRole('button', { name: 'Vegetarian' }).click();
  await letCodeArrive();

  await expect(basicsSummary(page)).toContainText('Takeout · ASAP');
  await expect(basicsDialog(page)).toBeHidden();
  await expect(cartLink(page)).toHaveText('Cart 2');
  await expect(page.getByRole('searchbox')).toHaveValue('pizza');
  await expect(page).toHaveURL(/q=pizza&diet=vegetarian/);
});

test('an agreement from before the code holds on the next page, and a later visit does not ask', async ({ page }) => {
  const letCodeArrive = await visitWithoutCode(page, `/store/${STORE}`);
  await agree(page).evaluate((button) => {
    button.click();
    // The second tap of two, on what the dialog has uncovered.
    document.querySelector('[aria-label="Add Cola"]')!.dispatchEvent(new MouseEvent('click', { detail: 2 }));
  });
  expect(await page.evaluate(() => window.forecourtEarly!.inputs.length)).toBe(1);
  await page.getByRole('link', { name: 'Cheese Pizza', exact: true }).first().click({ noWaitAfter: true });
  await page.waitForURL(/cheese-pizza$/, { waitUntil: 'domcontentloaded' });
  await letCodeArrive();
  await page.getByRole('button', { name: /^Add to Cart/ }).click();
  await expect(basicsSummary(page)).toContainText('Takeout · ASAP');

  await visitWithoutCode(page, `/store/${STORE}`);
  await expect(page.getByRole('heading', { name: 'Deals' })).toBeVisible();
  await expect(basicsDialog(page)).toBeHidden();
});

test('the menu stays where it was scrolled to before its code arrived', async ({ page }) => {
  const letCodeArrive = await visitWithoutCode(page, `/store/${STORE}`);
  await agree(page).press('Enter');
  await page.evaluate(() => scrollTo({ top: 2500, behavior: 'instant' }));
  await letCodeArrive();
  await expect(basicsSummary(page)).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(2000);
});

test('the menu answers after an agreement, however long its cart takes', async ({ page }) => {
  await page.route(/\/api\/v1\/orders\?/, () => undefined);
  await visit(page, `/store/${STORE}`);
  await agree(page).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await page.getByRole('button', { name: 'Vegetarian' }).click();
  await expect(page).toHaveURL(/diet=vegetarian/);
});

test('an addition shows at once, though its cart is still on its way', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/api\/v1\/orders\?/, (route) => released.then(() => route.continue()));
  await visit(page, `/store/${STORE}`);
  await agree(page).press('Enter');
  await page.getByRole('button', { name: 'Add Cola' }).last().click();
  await expect(page.getByRole('button', { name: 'Adding 1 item' })).toBeInViewport();
  release();
  await expect(page.getByRole('link', { name: /View Cart · 1 item/ })).toContainText('$');
});

async function addAndLeaveBeforeCart(page) {
  const creation = /\/api\/v1\/orders\?/;
  await page.route(creation, (route) => route.abort());
  await visit(page, `/store/${STORE}`);
  await agree(page).press('Enter');
  await page.getByRole('button', { name: 'Add Cola' }).last().click();
  await expect(page.getByRole('button', { name: 'Adding 1 item' })).toBeVisible();
  await page.goto('/healthz');
  await page.unroute(creation);
}

for (const opener of ['the same tab', 'another tab'])
  test(`an addition outlasts a reload before its cart has come, when ${opener} opens the cart`, async ({
    page,
    context,
  }) => {
    await addAndLeaveBeforeCart(page);
    if (opener === 'another tab') await openStore(await context.newPage(), STORE);
    await visit(page, `/store/${STORE}`);

    await expect(page.getByRole('link', { name: /View Cart · 1 item/ })).toContainText('$');
    expect(await page.evaluate(() => sessionStorage.getItem('forecourt:early-edits'))).toBeNull();
  });

for (const [occasion, store, minutes] of [
  ['at another store', 'portland', 0],
  ['five minutes later', STORE, 5],
])
  test(`an addition that never had a cart is not made ${occasion}`, async ({ page, context, shop }) => {
    await addAndLeaveBeforeCart(page);
    await shareClock(context, { clockShift: shop.clockShift + minutes * 60_000 });
    await visit(page, `/store/${store}`);
    if (store !== STORE) await confirmBasics(page);

    await expect(basicsSummary(page)).toContainText('Takeout · ASAP');
    await expect(cartLink(page)).toHaveText('Cart 0');
  });

test('any other answer to order basics waits for the chart, which goes on from it', async ({ page }) => {
  const letCodeArrive = await visitWithoutCode(page, `/store/${STORE}`);
  await basicsDialog(page).getByRole('radio', { name: 'Delivery' }).check();
  await agree(page).click();
  await expect(agree(page)).toHaveCSS('cursor', 'progress');
  await letCodeArrive();
  await expect(basicsDialog(page).getByLabel('Delivery Address')).toBeVisible();
  await expect(basicsDialog(page).getByRole('alert')).toHaveCount(0);
});

test('choices made on an item before its code arrives are kept', async ({ page }) => {
  const letCodeArrive = await visitWithoutCode(page, '/store/boston-common/cheese-pizza');
  const topping = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
  await page.getByRole('radio', { name: /^Small/ }).check();
  for (const name of ['Pepperoni', 'Bacon']) await topping(name).check();
  await topping('Bacon').uncheck();
  await page.getByRole('button', { name: 'Increase quantity' }).dblclick();
  await letCodeArrive();

  await confirmBasics(page);
  await expect(page.getByRole('radio', { name: /^Small/ })).toBeChecked();
  await expect(page.getByRole('img', { name: /^Left half/ })).toHaveAccessibleName(
    'Left half: Pepperoni. Right half: Pepperoni.',
  );
  await expect(page.getByRole('group', { name: 'quantity', exact: true })).toHaveText('3');
});

test('text typed into the locator before its code arrives gets suggestions, and can be cleared', async ({ page }) => {
  const letCodeArrive = await visitWithoutCode(page, '/find-a-store');
  await page.getByRole('combobox').fill('Portland, M');
  await letCodeArrive();

  const suggestion = page.getByRole('option', { name: 'Portland, ME', exact: true });
  await expect(suggestion).toBeVisible();
  await page.getByRole('combobox').clear();
  await expect(suggestion).toBeHidden();
});

test('every control that can be used before the code arrives keeps its input', async ({ page, request, shop }) => {
  const { id } = await fillCart(shop, { store: STORE, items: [{ id: 'cola' }] });
  const { menu } = (await shop.get(`/restaurants/${STORE}/menu`)).body;
  const items = menu.flatMap((category) => category.items).map((item) => `/store/${STORE}/${item.id}`);
  const others = ['/find-a-store', '/find-a-store?state=MA&filters=diesel', '/auth', '/auth/join', '/orders', '/staff'];
  for (const address of [...others, `/store/${STORE}`, `/checkout/${id}`, ...items]) {
    const html = await (await request.get(address)).text();
    const deaf = await page.evaluate((text) => {
      const controls = new DOMParser()
        .parseFromString(text, 'text/html')
        .querySelectorAll(
          ':is(button,input,textarea,select):enabled:not([data-early],[aria-disabled],[type=submit],[type=hidden])',
        );
      return [...controls].map((control) => control.outerHTML);
    }, html);
    expect.soft(deaf, address).toEqual([]);
  }
});

test("a guest's cart is on screen before the code arrives, and can be changed once it has been read again", async ({
  page,
  shop,
}) => {
  const notes = '</script><b>no ice</b>';
  const { id } = await fillCart(shop, { store: STORE, items: [{ id: 'cola', notes }] });
  const letCodeArrive = await visitWithoutCode(page, `/checkout/${id}`);
  await expect(cartLine(page, 'Cola')).toContainText(notes);
  await expect(page.getByRole('button', { name: 'Remove Cola' })).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Continue To Checkout' })).toBeDisabled();
  await expect(page.getByRole('link', { name: 'Back To Menu' })).toHaveAttribute('href', `/store/${STORE}`);
  await expectAccessible(page);

  await shop.post(`/orders/${id}/items`, { id: 'apple-pie' });
  await letCodeArrive();
  await confirmBasics(page);
  await expect(cartLine(page, 'Apple Pie')).toBeVisible();
  await continueToPayment(page);
});

test("checkout's HTML is never stored, and holds no cart that its address alone does not open", async ({
  request,
  shop,
}) => {
  const items = [{ id: 'cola', notes: 'only mine' }];
  const guests = await fillCart(shop, { store: STORE, items });
  const members = await fillCart(shop, { store: STORE, items, token: (await joinMember(shop)).token });
  const seen: unknown[] = [];
  for (const id of [guests.id, members.id, 'no-such-cart']) {
    const reply = await request.get(`/checkout/${id}`);
    seen.push([reply.status(), reply.headers()['cache-control'], (await reply.text()).includes('only mine')]);
  }
  expect(seen).toEqual([true, false, false].map((isShown) => [200, 'private, no-store', isShown]));
});
