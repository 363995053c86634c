import {
  isSentry,
  SCRIPT_BUDGET,
  spawnProductionShop,
  totalBytes,
  weighMenuScripts,
} from '../support/production-shop.ts';
import { expect, LUNCH_TIME, test, visit } from './fixtures.ts';

test('a first visit to a menu with deals fetches at most 160 kB of script before the first tap', async ({ page }) => {
  const shop = await spawnProductionShop({ now: LUNCH_TIME });
  try {
    const { beforeTap, afterTap } = await weighMenuScripts(page, `${shop.url}/store/boston-common`);
    await expect(page.getByRole('heading', { name: 'Deals' })).toBeVisible();
    const [before, sentry] = [beforeTap, afterTap.filter(isSentry)].map(totalBytes);
    console.log(`Bytes of gzip: ${before} before the first tap, and ${sentry} of Sentry after it.`);
    expect(before, JSON.stringify(beforeTap)).toBeLessThanOrEqual(SCRIPT_BUDGET);
    // React alone weighs more, so a count that missed the files would show.
    expect(before).toBeGreaterThan(60_000);
    expect(beforeTap.filter(isSentry)).toEqual([]);
    expect(afterTap.map(({ name }) => name)).toContainEqual(expect.stringMatching(/^item-screen-/));
  } finally {
    await shop.close();
  }
});

test('the menu needs one font file, which fits one round trip, and its code is compiled as it arrives', async ({
  page,
}) => {
  const replies: any[] = [];
  page.on('response', (response) => replies.push(response));
  await visit(page, '/store/boston-common');
  const bodies = (type) =>
    Promise.all(replies.filter((reply) => reply.request().resourceType() === type).map((reply) => reply.body()));

  expect((await bodies('font')).map(({ length }) => length < 14_000)).toEqual([true]);
  const firstLines = (await bodies('script')).map((body) => body.toString().split('\n')[0]);
  expect(new Set(firstLines)).toEqual(new Set(['//# allFunctionsCalledOnLoad']));
});
