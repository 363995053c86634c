import { writeChainFile } from '../support/chain-file.ts';
import { joinMember } from '../support/members.ts';
import { expect, ready, spawnDemo, test, visit } from './fixtures.ts';
import { container, startHostSite } from './host-site.ts';
import { expectSignedIn, signInFromHere } from './steps/account.ts';
import { confirmBasics } from './steps/basics.ts';
import { continueToPayment, stepHeading } from './steps/checkout.ts';
import { addItem, cartLink, openItem } from './steps/menu.ts';
import { fillCard, fillContact, payByCard, placeOrderButton } from './steps/payment.ts';

const withHeader = (area, data?) => `${container('header')}<main>${container(area, data)}</main>`;
const PAGES = {
  stores: withHeader('locator'),
  menu: withHeader('store'),
  pay: withHeader('checkout'),
  thanks: withHeader('confirmation'),
  account: withHeader('auth'),
  downtown: withHeader('store', { store: 'boston-common', basename: '/downtown' }),
  'one-page.html': `${container('header')}<main>${container('store', { store: 'boston-common' })}${container('checkout')}${container('confirmation')}</main>`,
  small: container('login-link') + container('mega-menu'),
};

let host, shop, chainFile;

test.beforeAll(async () => {
  host = await startHostSite(PAGES);
  const pages = {
    locator: '/stores',
    store: '/menu/{id}',
    checkout: '/pay/{id}',
    confirmation: '/thanks/{id}',
    auth: '/account',
  };
  chainFile = writeChainFile({
    name: 'Harbor & <Pine>',
    logo: 'logo.svg',
    colors: { brand: '#0b5d7a' },
    pages: Object.fromEntries(Object.entries(pages).map(([area, path]) => [area, host.url + path])),
  });
  shop = await spawnDemo({ env: { CHAIN_FILE: chainFile.path } });
  host.shopUrl = shop.url;
});

test.afterAll(async () => {
  host.close();
  await shop.close();
  chainFile.remove();
});

const looks = (locator) =>
  locator.evaluate((element) => {
    const { fontSize, fontStyle, lineHeight, letterSpacing, color, padding, margin, border, textAlign } =
      getComputedStyle(element);
    return { fontSize, fontStyle, lineHeight, letterSpacing, color, padding, margin, border, textAlign };
  });

test("a member finds a store, orders and pays by card without leaving the chain's own site", async ({ page }) => {
  const visited = new Set();
  page.on('framenavigated', (frame) => frame === page.mainFrame() && visited.add(new URL(frame.url()).origin));
  await visit(page, `${host.url}/stores?address=02108`);
  const logo = page.getByRole('banner').getByRole('link', { name: 'Harbor & <Pine>' }).locator('img');
  await expect(logo).not.toHaveJSProperty('naturalWidth', 0);
  await page
    .getByRole('link', { name: /^Order Online/ })
    .first()
    .click();
  await expect(page).toHaveURL(`${host.url}/menu/boston-common`);
  await confirmBasics(page);
  await addItem(page, 'Cola');
  await expect(cartLink(page)).toHaveText(/1/);

  const member = await joinMember(shop);
  await signInFromHere(page, member);
  await expectSignedIn(page, member);
  await goToCartOn(page);
  await continueToPayment(page);
  await page.reload();
  const { id, token } = await payByCard(page);
  await expect(page).toHaveURL(`${host.url}/thanks/${id}?token=${token}`);
  await expect(page.getByRole('main')).toContainText('Cola');
  expect((await shop.get(`/orders/${id}`, member)).body.payment.type).toBe('cc');
  expect([...visited]).toEqual([host.url]);
});

async function goToCartOn(page) {
  await cartLink(page).click();
  await expect(stepHeading(page, 'Your Cart')).toBeVisible();
}

test("neither side's styles reach the other, and a container's own address has Back and reload", async ({ page }) => {
  const parts = () => [
    page.getByRole('heading', { level: 1 }),
    page.getByRole('button', { name: /^Add to Cart/ }),
    page.getByRole('textbox'),
  ];
  await visit(page, `${shop.url}/store/boston-common/cola`);
  await confirmBasics(page);
  await page.mouse.move(0, 0);
  const atHome = await Promise.all(parts().map(looks));

  await visit(page, `${host.url}/downtown`);
  await confirmBasics(page);
  await openItem(page, 'Cola');
  await expect(page).toHaveURL(`${host.url}/downtown/cola`);
  await page.reload();
  await ready(page);
  await page.mouse.move(0, 0);
  await expect.poll(() => Promise.all(parts().map(looks))).toEqual(atHome);
  await expect(page.getByRole('button', { name: /^Add to Cart/ })).toHaveCSS('background-color', 'rgb(11, 93, 122)');
  expect(await looks(page.getByText("The host's own words"))).toMatchObject({
    fontSize: '22px',
    fontStyle: 'italic',
    margin: '30px',
  });
  await page.goBack();
  await expect(page.getByRole('searchbox', { name: 'Search the menu' })).toBeVisible();
});

test('menu, checkout and status work together on one static page, and leave its address alone', async ({ page }) => {
  await visit(page, `${host.url}/one-page.html`);
  await confirmBasics(page);
  await addItem(page, 'Cola');
  await continueToPayment(page);
  await fillContact(page);
  await fillCard(page);
  await expect(page.locator('[data-forecourt=confirmation]')).toBeEmpty();
  await placeOrderButton(page).click();
  await expect(page.locator('[data-forecourt=confirmation]')).toContainText('Cola');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(['Order received']);
  await expect(page).toHaveURL(`${host.url}/one-page.html`);
});

test('areas load their own code alone, fail alone, and mount when added later', async ({ page, browserErrors }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.route('**/assets/auth-*.js', (route) => route.abort());
  await visit(page, `${host.url}/small`);
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Beer and Wine' })).toBeVisible();
  expect(scripts.filter((url) => /\/(router|checkout|locator|staff|auth)-[\w-]{8}\.js/.test(url))).toEqual([]);

  const added = container('auth') + container('no-such-area') + container('locator');
  await page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), added);
  await expect(page.getByText('Unexpected Application Error!')).toHaveCount(2);
  await expect(page.getByPlaceholder('Enter city, state or zip code...')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
  expect(browserErrors.splice(0).join()).toContain('no area named "no-such-area"');
});

test('only the listed origins may call the APIs', async () => {
  const allowed = async (origin) =>
    (await shop.get('/restaurants/boston-common', { headers: { origin } })).headers.get('access-control-allow-origin');
  expect([await allowed(host.url), await allowed('http://localhost:1')]).toEqual([host.url, null]);
});
