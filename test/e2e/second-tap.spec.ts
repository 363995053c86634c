import { expect, expectAccessible, visit } from './fixtures.ts';
import { basicsDialog, confirmBasics } from './steps/basics.ts';
import { cartLine, expectTotals, openFilledCart } from './steps/checkout.ts';
import { test } from './test-shop.ts';

test.use({ hasTouch: true });

const button = (page, name) => page.getByRole('button', { name });
const step = (page, number) => page.getByRole('heading', { name: `Step ${number} of 2` });
const MEAL = { id: 'meal', slots: [{ id: 'pizza', options: { Left: [{ name: 'Olive' }] } }, { id: 'soda' }] };

/** Two taps on one spot, 300 ms apart by the page's animations, however slow the machine is. */
async function doubleTap(page, control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    for (const animation of document.getAnimations()) animation.currentTime = 300;
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

test('a double tap on Remove takes one line, and Undo brings back a line or a combo as it was', async ({
  page,
  shop,
}) => {
  await openFilledCart(page, shop, { items: [{ id: 'sub', quantity: 2, notes: 'No nuts' }, { id: 'cider' }] });
  await doubleTap(page, button(page, 'Remove Sub'));
  await expectTotals(page, { Subtotal: '$4.00', Tax: '$0.00', Total: '$4.00' });
  await expect(page.getByText('Removed Sub')).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(cartLine(page, 'Sub')).toContainText(/No nuts.*\$20\.00/);

  await openFilledCart(page, shop, { items: [], combos: [MEAL] });
  await button(page, 'Remove Meal Deal').click();
  await expect(page.getByText('No items in order.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(cartLine(page, 'Meal Deal')).toContainText(/Pizza.*Left half: Olive.*Soda/);
});

test("a double tap on a combo's Continue is one step, and the browser's Back keeps every pick", async ({ page }) => {
  await visit(page, '/store/main');
  await confirmBasics(page);
  await page.getByRole('link', { name: 'Meal Deal' }).click();
  await button(page, 'Continue').click();
  await page.getByRole('radio', { name: 'Sub' }).check();
  await button(page, 'Continue').click();
  await page.getByRole('radio', { name: 'Cider' }).check();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Sub' })).toBeChecked();
  await page.goBack();
  await expect(page.getByText("What's included")).toBeVisible();

  await doubleTap(page, button(page, 'Continue'));
  await expect(step(page, 1)).toBeVisible();
  await doubleTap(page, button(page, 'Continue'));
  await expect(page.getByRole('radio', { name: 'Cider' })).toBeChecked();
  await page.goBack();
  await expect(step(page, 1)).toBeVisible();
  await page.goForward();
  await expect(button(page, 'Add to Cart $12.00')).toBeEnabled();

  await page.reload();
  await expect(page, 'an address does not skip a step').toHaveURL('/store/main/meal');
});

test('a double tap that closes a dialog does not reach the page behind it', async ({ page }) => {
  await visit(page, '/store/main');
  await expect(basicsDialog(page).getByRole('radio', { name: /^ASAP About/ })).toBeVisible();
  await page.getByRole('main').evaluate((main) => {
    main.addEventListener(
      'click',
      ({ target }: any) => target.closest('dialog') || (main.dataset.tapped = 'yes'),
      true,
    );
  });
  await doubleTap(page, button(page, 'Confirm Order Time'));
  await expect(basicsDialog(page)).toBeHidden();
  await expect(page.getByRole('main')).not.toHaveAttribute('data-tapped');
});
