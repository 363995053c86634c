// A Monday in head office. Each scene takes the steps that the manual gives.
import { takeDialog, takePicture } from './camera.js';
import { steps } from './stage.js';

const { press } = steps;

const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

/** The screen without the side menu, down to `height`. */
async function takeScreen(page, name, height = page.viewportSize().height) {
  const { x, width } = await page.getByRole('main').boundingBox();
  await takePicture(page, name, { x, y: 0, width, height });
}

const saved = (page) => page.getByText('Saved, and not yet published.').waitFor();

async function publish(page, action) {
  await press(page, action);
  await page.getByRole('button', { name: 'Undo…' }).waitFor();
}

async function figures(page) {
  await page.getByRole('img', { name: 'Net sales by hour' }).locator('svg').first().waitFor();
  await page.getByText('Earlier orders are still being entered').waitFor({ state: 'hidden', timeout: 90_000 });
  await takePicture(page, 'today', { x: 0, y: 0, width: 1280, height: 715 });
  await follow(page, "Last week's reports");
  await page.getByRole('img', { name: 'Net sales by day' }).locator('svg').first().waitFor();
  await page.setViewportSize({ width: 1280, height: 880 });
  await takeScreen(page, 'last-week');
  await page.setViewportSize({ width: 1280, height: 800 });
}

async function priceForFriday(page) {
  async function typePrice(row, price) {
    await page.getByRole('row', { name: row }).getByRole('gridcell').first().click();
    await page.keyboard.type(`${price}\n`);
    await saved(page);
  }
  await follow(page, 'Prices');
  await typePrice(/^Cheese Pizza Small/, '9.50');
  await typePrice(/^Cheese Pizza Large/, '15');
  await follow(page, 'Review and publish');
  await page.getByLabel('Name (optional)').fill('Friday prices');
  await page.getByLabel('Start later').check();
  await page.getByLabel('Starts', { exact: true }).fill('2027-01-15');
  await page.getByRole('heading', { level: 1 }).click();
  await page.frameLocator('iframe').getByText('From $9.50').first().waitFor();
  await takeScreen(page, 'review', 705);
  await publish(page, 'Schedule');

  await follow(page, 'Prices');
  await press(page, 'Prices for one state');
  await page.getByRole('dialog').getByLabel('State').selectOption('ME');
  await press(page, 'Add its column');
  await page
    .getByRole('row', { name: /^Cheese Pizza Medium/ })
    .getByRole('gridcell')
    .last()
    .click();
  await page.keyboard.type('12\n');
  await saved(page);
  await takeScreen(page, 'prices', 495);
  await follow(page, 'Review and publish');
  await publish(page, 'Publish now');
}

async function offer(page) {
  await follow(page, 'Offers');
  await press(page, 'New offer');
  await page.getByRole('button', { name: /^Buy one, get one/ }).click();
  await page.getByLabel('Name', { exact: true }).fill('Two pizzas for one');
  await page.getByRole('heading', { level: 1 }).click();
  await page.getByRole('region', { name: 'Trial cart' }).getByText('in Two pizzas for one').first().waitFor();
  await takeScreen(page, 'offer');
}

async function banner(page) {
  await follow(page, 'Home page');
  await page.getByLabel('New promotion').fill('Soup week');
  await press(page, 'Add the promotion');
  const promotion = page.getByRole('group', { name: 'Soup week' });
  await promotion.getByLabel('Words').fill('A hot bowl, ready when you are.');
  await promotion.getByLabel('Last day').fill('2027-01-17');
  await promotion.getByLabel('Last day').blur();
  await promotion.evaluate((box) => box.scrollIntoView({ block: 'center' }));
  await page.frameLocator('iframe').getByText('A hot bowl').waitFor();
  await saved(page);
  await takeScreen(page, 'banner');
}

async function holiday(page) {
  await page.goto('/office/stores/back-bay');
  await page.getByRole('tab', { name: 'Hours' }).click();
  await press(page, 'Add a date');
  await page.getByLabel('Date', { exact: true }).fill('2027-01-18');
  await page.getByLabel('Close early').check();
  await page.getByLabel('Close at').fill('18:00');
  await page.getByLabel('Close at').blur();
  await takeDialog(page, 'holiday');
}

async function chargedTwice(page) {
  await page.goto('/office/care');
  await page.getByRole('searchbox').fill('jordan.sample@example.com');
  await page.getByRole('list', { name: 'Orders and payments' }).getByRole('link').first().click();
  await page.getByRole('region', { name: 'Timeline' }).waitFor();
  await takeScreen(page, 'charged-twice', 720);
}

async function invitation(page) {
  await follow(page, 'People');
  await press(page, 'Invite somebody');
  await page.getByLabel('Email').fill('dana.sample@example.com');
  await page.getByLabel('Role').selectOption('manager');
  await takeDialog(page, 'invite');
}

export async function pictureOffice({ openPage }) {
  const page = await openPage({ width: 1280, height: 800, login: 'owner' });
  await page.goto('/office');
  for (const scene of [figures, priceForFriday, offer, banner, holiday, chargedTwice, invitation]) await scene(page);
}
