import { spawnShop } from '../support/server-process.ts';
import { expect, expectAccessible, LUNCH_TIME, visit } from './fixtures.ts';
import { testWithInspector } from './inspector-page.ts';
import { basicsDialog, confirmBasics } from './steps/basics.ts';
import { continueToPayment, stepHeading } from './steps/checkout.ts';
import { addItem } from './steps/menu.ts';
import { fillCard, fillContact, placeOrderButton } from './steps/payment.ts';

const test = testWithInspector((env) => spawnShop({ bin: 'scripts/dev-server.js', now: LUNCH_TIME, env }));

test.use({ viewport: { width: 1280, height: 800 }, actionTimeout: 60_000 });

test('the chart viewer lights the states of a shop tab, and ?inspect holds from page to page', async ({
  page,
  context,
  inspector,
}) => {
  await visit(page, '/store/portland');
  await expect(basicsDialog(page)).toBeVisible();
  expect(context.pages()).toHaveLength(1);

  const viewer = await context.newPage();
  const lit = viewer.locator('.state.lit > .name');
  await viewer.goto('/charts#order-basics');
  await expect(lit).toHaveText(['orderBasics', 'open', 'time']);
  await confirmBasics(page);
  await expect(lit).toHaveText(['orderBasics', 'closed']);

  await viewer.getByRole('button', { name: /^basics\.confirmed/ }).click();
  await expect(lit).toHaveText(['orderBasics', 'agreed']);
  await expect(viewer.locator('text.lit')).toHaveText(['· basics.confirmed [agreesToOrder] → agreed']);
  await expectAccessible(viewer);
  await viewer.getByRole('button', { name: 'Back to live' }).click();

  const messages = await inspector.listenTo(context);
  const started = () => messages.map(({ name }) => name);
  await visit(page, '/auth?inspect');
  await expect(viewer.getByText('No tab is running this chart.')).toBeVisible();
  await expect.poll(started).toContain('accountForm');
  await visit(page, '/store/portland');
  await expect.poll(started).toContain('orderBasics');
});

test('a guest orders from index.html without leaving it', async ({ page }) => {
  await visit(page, '/index.html');
  await confirmBasics(page);
  await addItem(page, 'Cola');
  await continueToPayment(page);
  await fillContact(page);
  await fillCard(page);
  await placeOrderButton(page).click();
  await expect(stepHeading(page, 'Order received')).toBeVisible();
  await expect(page.locator('[data-forecourt=confirmation]')).toContainText('Cola');
  await expect(page).toHaveURL('/index.html');
});
