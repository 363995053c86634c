import { expect, test, visit } from './fixtures.ts';
import { cards } from './steps/locator.ts';

const PORTLAND = { latitude: 43.657, longitude: -70.259 };

const yourStore = (page) => page.getByRole('region', { name: 'Your store' });
const cookie = async (context, name) => (await context.cookies()).find((each) => each.name === name)?.value;

/** Notes each search for stores and each question to the browser's geolocation. */
async function watchLookUps(page) {
  const seen: string[] = [];
  page.on('request', (request) => request.url().includes('/v1/locations?') && seen.push('search'));
  await page.exposeFunction('noteGeolocation', () => seen.push('geolocation'));
  await page.addInitScript(() => {
    const ask = navigator.geolocation.getCurrentPosition.bind(navigator.geolocation);
    navigator.geolocation.getCurrentPosition = (...parts) =>
      (window as any).noteGeolocation().then(() => ask(...parts));
  });
  return seen;
}

test('a granted position finds the nearest store, which is kept for 12 hours and yields to a recent order', async ({
  page,
  context,
}) => {
  const seen = await watchLookUps(page);
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation(PORTLAND);
  await visit(page, '/find-a-store');
  await expect(yourStore(page)).toContainText('Portland');
  expect(seen.splice(0)).toEqual(['geolocation', 'search']);
  expect(await cookie(context, 'latlon')).toBe('43.6570,-70.2590');

  async function returnAfter(minutes) {
    await page.evaluate((milliseconds) => {
      const record = JSON.parse(localStorage['forecourt:nearest-store']);
      record.value.timestamp -= milliseconds;
      localStorage['forecourt:nearest-store'] = JSON.stringify(record);
    }, minutes * 60_000);
    await visit(page, '/find-a-store');
    await expect(yourStore(page)).toContainText('Portland');
    return seen.splice(0);
  }
  expect(await returnAfter(11 * 60 + 55)).toEqual([]);
  expect(await returnAfter(5)).toEqual(['search']);

  await page.getByRole('button', { name: 'Use My Location' }).click();
  await expect(page).toHaveURL('/find-a-store?latitude=43.657&longitude=-70.259');
  await expect(cards(page).first()).toContainText('Portland');

  await visit(page, '/store/fenway');
  await page.waitForFunction(() => localStorage['forecourt:recent-orders']);
  await visit(page, '/find-a-store');
  await expect(yourStore(page)).toContainText('Fenway');
});

test('only a click asks the browser, and a refusal shows nothing and ends the asking', async ({ page, context }) => {
  await page.addInitScript(() => {
    const questions: any[] = ((window as any).questions = []);
    navigator.geolocation.getCurrentPosition = (_, refuse) => questions.push(refuse);
  });
  const questionCount = () => page.evaluate('questions.length');
  await visit(page, '/find-a-store');
  await page.getByRole('button', { name: 'Use My Location' }).click();
  await expect(page.getByRole('button', { name: 'Trying to find you...' })).toBeVisible();
  expect(await questionCount()).toBe(1);
  await page.evaluate('questions[0]({ code: 1, PERMISSION_DENIED: 1, message: "Denied" })');
  await expect(page.getByRole('button', { name: 'Use My Location' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await cookie(context, 'nogeo')).toBe('1');

  await context.grantPermissions(['geolocation']);
  await visit(page, '/find-a-store');
  await page.waitForLoadState('networkidle');
  expect(await questionCount()).toBe(0);
});

test('far from any store the look-up is made three times and then given up', async ({ page, context, shop }) => {
  await context.addCookies([{ name: 'latlon', value: '47.6,-122.3', url: shop.url }]);
  await page.addInitScript(() => {
    // Each two-second pause is counted and cut short.
    const scope: any = window;
    const wait = setTimeout;
    scope.pauses = 0;
    scope.setTimeout = (run, delay, ...rest) => wait(run, delay === 2000 && ++scope.pauses ? 0 : delay, ...rest);
  });
  const seen = await watchLookUps(page);
  await visit(page, '/find-a-store');
  await expect.poll(() => seen).toEqual(['search', 'search', 'search']);
  await page.waitForLoadState('networkidle');
  expect([seen.length, await page.evaluate('pauses')]).toEqual([3, 2]);
  await expect(yourStore(page)).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Order Now' })).toHaveAttribute('href', '/find-a-store?ordernow=true');
});
