import { writeChainFile } from '../support/chain-file.ts';
import { expect, expectAccessible, ready, spawnDemo, test, visit } from './fixtures.ts';
import { confirmBasics } from './steps/basics.ts';
import { openCart } from './steps/checkout.ts';
import { cartLink, expectNoSideways, openItem, openStore } from './steps/menu.ts';

const header = (page) => page.getByRole('banner');
const explore = (page) => page.getByRole('button', { name: 'Explore' });
const linksOf = (page, name) => header(page).getByRole('list', { name }).getByRole('link');
const addresses = (links) => links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));

test('without an order the header leads to the locator, and the mega-menu to the pages of the chain', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, '/cafe');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Terms and Conditions' }).click();
  await page.waitForURL('/terms');
  await ready(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Terms and Conditions');
  await expect(header(page).getByRole('link', { name: 'Order Now' })).toHaveAttribute(
    'href',
    '/find-a-store?ordernow=true',
  );
  await expect(cartLink(page)).toBeHidden();

  await explore(page).press('Enter');
  await expect(linksOf(page, 'Our brands')).toHaveCount(5);
  expect(await addresses(linksOf(page, 'More from Juniper'))).toEqual([
    '/cafe',
    '/my-juniper',
    '/premium-cigars',
    '/beer-and-wine',
    '/liquor',
    '/orders',
  ]);
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(explore(page)).toBeFocused();
  await expect(explore(page)).toHaveAttribute('aria-expanded', 'false');

  await explore(page).click();
  await header(page).getByRole('link', { name: 'Liquor' }).click();
  await expect(page.getByRole('link', { name: 'Find a Store' })).toHaveAttribute('href', '/find-a-store/liquor');
  await ready(page);
  await expectAccessible(page);
  await expectNoSideways(page);
  await page.getByRole('link', { name: 'My Juniper' }).click();
  await expect(page.getByRole('link', { name: 'Join Now' })).toHaveAttribute('href', '/auth/join');
});

test("with an order the header names its store on every page, and the mega-menu that store's categories", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openStore(page, 'boston-common');
  await page.getByRole('button', { name: 'Add Cola' }).click();
  await expect(page.getByRole('log')).toContainText('Cola added');
  await explore(page).click();
  await linksOf(page, 'On the menu').nth(3).click();
  await expect(page.getByRole('heading', { name: 'Fried Chicken' })).toBeInViewport();
  await expect(explore(page)).toHaveAttribute('aria-expanded', 'false');

  await visit(page, '/cafe');
  await expect(cartLink(page)).toHaveText('Cart 1');
  await expect(header(page).getByRole('link', { name: 'Juniper Boston Common' })).toBeVisible();
  await expect(header(page).getByRole('link', { name: 'Order Now' })).toHaveAttribute('href', '/store/boston-common');
  await explore(page).click();
  await expect(linksOf(page, 'On the menu')).toHaveCount(6);
  await header(page).getByRole('link', { name: 'Soups and Salads' }).click();
  await expect(page).toHaveURL('/store/boston-common#soups-and-salads');
  await ready(page);
  await expect(page.getByRole('heading', { name: 'Soups and Salads' })).toBeInViewport();
});

test("the chain's name is whole before a late font comes and after, and is never cut short", async ({ page }) => {
  const fontRequest = new Promise<any>((resolve) => page.route('**/*.woff2', resolve));
  // The page's own load would wait for the font.
  await page.goto('/store/boston-common', { waitUntil: 'commit' });
  await confirmBasics(page);
  await expect(cartLink(page)).toBeVisible();
  const name = header(page).getByText('Juniper', { exact: true });
  const width = async () => (await name.boundingBox())!.width;
  async function expectWholeOnPhones() {
    for (const width of [390, 375, 360]) {
      await page.setViewportSize({ width, height: 844 });
      await expect(name).toBeInViewport({ ratio: 1 });
      expect(await name.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
    }
  }

  await expectWholeOnPhones();
  const fallbackWidth = await width();
  await (await fontRequest).continue();
  await expect.poll(width).not.toBe(fallbackWidth);
  await expectWholeOnPhones();

  await name.evaluate((span) => (span.textContent = 'Juniper Kitchen and Market'));
  await expect(header(page).getByText('Juniper Kitchen and Market')).not.toBeInViewport();
  await expect(header(page).getByRole('link', { name: 'Juniper home' }).locator('svg')).toBeInViewport({ ratio: 1 });
});

test("a mega-menu tile reaches its category from a filtered menu, and from an item's page", async ({ page }) => {
  await openStore(page, 'boston-common');
  async function expectTileToReach(name) {
    await explore(page).click();
    await linksOf(page, 'On the menu').filter({ hasText: name }).click();
    await expect(page.getByRole('heading', { level: 2, name })).toBeInViewport();
    await expect(page.getByRole('navigation', { name: 'Menu categories' }).locator('[aria-current]')).toHaveText(name);
  }

  await page.getByRole('button', { name: 'Vegan' }).click();
  await expect(page).toHaveURL(/diet=vegan$/);
  await expectTileToReach('Fried Chicken');
  await openItem(page, 'Butter Croissant');
  await expectTileToReach('Soups and Salads');
});

test("a chain's own link reaches its category from the cart, wherever the menu was left", async ({ page }) => {
  const megaMenu = [{ label: 'Chicken', url: '/store/boston-common#fried-chicken' }];
  const chainFile = writeChainFile({ name: 'Juniper', megaMenu });
  const shop = await spawnDemo({ env: { CHAIN_FILE: chainFile.path } });
  try {
    await visit(page, `${shop.url}/store/boston-common`);
    await confirmBasics(page);
    await page.getByRole('button', { name: 'Add Cola' }).last().click();
    await openCart(page);
    await explore(page).click();
    await linksOf(page, 'More from Juniper').filter({ hasText: 'Chicken' }).click();
    const current = page.getByRole('navigation', { name: 'Menu categories' }).locator('[aria-current]');
    await expect(current).toHaveText('Fried Chicken');
    await expect(page.getByRole('heading', { level: 2, name: 'Fried Chicken' })).toBeInViewport();
  } finally {
    await shop.close();
    chainFile.remove();
  }
});
