import { CARDS } from '../support/cards.ts';
import { placeCart } from '../support/carts.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { addLogin, lane, openTablet, openView, payInBrowser, press, signIn, ticketOf } from './steps/board.ts';

const status = (page) => page.getByRole('status').getByRole('heading', { level: 1 });

const CRUST = { Crust: [{ name: 'Classic' }] };
const HALF_AND_HALF = {
  id: 'cheese-pizza',
  quantity: 2,
  notes: '<b>Well done</b>',
  options: {
    ...CRUST,
    'Left toppings': [{ name: 'Pepperoni', level: 'double' }],
    'Right toppings': [{ name: 'Mushroom' }],
  },
};
const PIZZA_NIGHT = {
  id: 'pizza-night',
  slots: [{ id: 'cheese-pizza', size: 'Large', options: CRUST }, { id: 'cola' }, { id: 'cola' }],
};

test('an order goes from paid to completed on the board, and the diner follows without a reload', async ({
  page,
  browser,
  shop,
  browserErrors,
}) => {
  const board = await openTablet(browser, shop, browserErrors);
  const email = await addLogin(shop, 'boston-common');
  await signIn(board, email, 'not the password');
  await expect(board.getByRole('alert')).toHaveText('That email or password is not right.');
  await expectAccessible(board);
  await signIn(board, email);
  await board.getByText('Live', { exact: true }).click();
  await expect(board.getByRole('button', { name: 'Turn sound on' })).toBeHidden();
  await board.evaluate('notes = 0');

  const wanted = { store: 'boston-common', items: [HALF_AND_HALF, { id: 'lager' }], combos: [PIZZA_NIGHT] };
  const order = await payInBrowser(page, shop, wanted);
  await expect(status(page)).toHaveText('Order received');
  await page.evaluate('window.isSameDocument = true');

  const ticket = ticketOf(board, order);
  await expect(ticketOf(lane(board, 'New'), order)).toBeVisible();
  expect(await board.evaluate('notes')).toBeGreaterThan(0);
  for (const text of [
    'Left half: DOUBLE Pepperoni',
    'Right half: Mushroom',
    '<b>Well done</b>',
    'Combo: Pizza Night',
    'Check ID',
    'by card',
  ]) {
    await expect(ticket).toContainText(text);
  }
  await expectAccessible(board);

  await press(ticket, 'Print ticket');
  expect(await board.evaluate('prints')).toBe(1);
  await board.emulateMedia({ media: 'print' });
  const paper = board.getByRole('region', { name: 'Printed ticket' });
  await expect(paper).toContainText('Left half: DOUBLE Pepperoni');
  expect((await paper.boundingBox()).width).toBeLessThanOrEqual((72 / 25.4) * 96 + 1);
  await expect(ticket).toBeHidden();
  await board.emulateMedia({ media: 'screen' });

  await press(ticket, 'Acknowledge');
  await expect(ticket.getByRole('button', { name: 'Acknowledge' })).toBeHidden();
  await press(ticket, 'More');
  await press(ticket, 'Delay');
  await board.getByRole('radio', { name: '15 min' }).check();
  await expectAccessible(board);
  await press(board, 'Set new time');
  await expect(page.getByRole('status').filter({ hasText: 'we need a little longer' })).toBeVisible();
  expect((await shop.get(`/orders/${order.id}${new URL(page.url()).search}`)).body.due_timestamp).toBe(
    order.due_timestamp + 900,
  );

  await press(ticket, 'Start');
  await expect(status(page)).toHaveText('Preparing your order');
  await expect(page.getByRole('button', { name: 'Cancel order' })).toBeHidden();
  await press(ticketOf(lane(board, 'Preparing'), order), 'Mark ready');
  await expect(status(page)).toHaveText('Your order is ready');
  await expectAccessible(page);
  await press(ticketOf(lane(board, 'Ready'), order), 'Hand over');
  await expectAccessible(board);
  await press(board, 'ID checked');
  await expect(status(page)).toHaveText('Order completed');
  await expect(ticket).toBeHidden();

  await openView(board, 'Finished');
  await board.getByRole('searchbox').fill(`#${order.short_id}`);
  await press(board, 'Search');
  await expect(board.getByRole('article')).toHaveCount(1);
  await press(ticket, 'More');
  await expect(ticket).toContainText(`Handed over, ID checked by ${email}`);
  await press(ticket, 'Refund items');
  await board.getByRole('checkbox', { name: /Pizza Night/ }).check();
  await expectAccessible(board);
  await press(board, 'Refund $17.12');
  await expect(ticket).toContainText('$17.12 refunded');
  await expect(page.getByText('$17.12 went back to your card')).toBeVisible();
  expect(await page.evaluate('window.isSameDocument')).toBe(true);

  await press(board, 'Sign out');
  await expect(board.getByRole('button', { name: 'Sign in' })).toBeVisible();
  await board.context().close();
});

test('a board that was offline says so and misses nothing; staff cancel, block, mark sold out and pause', async ({
  page,
  browser,
  shop,
  browserErrors,
}) => {
  const store = 'back-bay';
  const place = (more = {}) => placeCart(shop, { store, items: [{ id: 'cola' }], ...more });
  const board = await openTablet(browser, shop, browserErrors);
  const email = await addLogin(shop, store, 'portland');
  await signIn(board, email);
  await expect(board.getByRole('heading', { name: 'Choose a store' })).toBeVisible();
  await expectAccessible(board);
  await board.getByRole('link', { name: /Back Bay/ }).click();
  const withdrawn = await place();
  await expect(ticketOf(board, withdrawn.order)).toContainText(/Collect \$\d\.\d\d/);

  await board.context().setOffline(true);
  await expect(board.getByText("The board is offline, so new orders can't appear.")).toBeVisible();
  await expect(board.getByText('click here to reload')).toBeHidden();
  await expectAccessible(board);
  await shop.post(`/orders/${withdrawn.id}/cancel?token=${withdrawn.token}`);
  const personalInfo = { fullName: 'Never Came', phone: '617-555-0177', email: 'never@example.com' };
  const missed = await place({ submit: { personalInfo } });
  const later = await place({ basics: { ordering_for: 'later', order_date: '2027-01-14', eta: '1:00 PM' } });
  await board.context().setOffline(false);
  await expect(ticketOf(board, missed.order)).toBeVisible();
  await expect(ticketOf(board, withdrawn.order)).toBeHidden();
  await expect(board.getByText(`Cancelled by the customer: #${withdrawn.order.short_id}`)).toBeVisible();
  await expect(ticketOf(board, later.order)).toBeHidden();
  await expect(board.getByText('Live', { exact: true })).toBeVisible();

  await openView(board, 'Scheduled');
  await expect(ticketOf(board, later.order)).toContainText('Tomorrow at 1:00 PM');
  await expectAccessible(board);
  await board.getByRole('link', { name: 'See orders' }).click();

  const unclaimed = ticketOf(board, missed.order);
  for (const name of ['Start', 'Mark ready']) await press(unclaimed, name);
  await press(ticketOf(lane(board, 'Ready'), missed.order), 'More');
  await press(unclaimed, 'No-show');
  await board.getByRole('checkbox', { name: /Block/ }).check();
  await expectAccessible(board);
  await press(board, 'Mark as no-show');
  await expect(unclaimed).toBeHidden();
  await openView(board, 'Blocked numbers');
  await expect(board.getByText('(617) 555-0177')).toBeVisible();
  await expectAccessible(board);
  await press(board, 'Unblock (617) 555-0177');
  await expect(board.getByText('No number is blocked')).toBeVisible();

  const paid = await payInBrowser(page, shop, { store, items: [{ id: 'cola' }] }, { number: CARDS.refusesRefunds });
  await openView(board, 'Orders');
  await press(ticketOf(board, paid), 'More');
  await press(ticketOf(board, paid), 'Cancel order');
  const dialog = board.getByRole('dialog');
  await press(dialog, 'Cancel order');
  await expect(dialog.getByRole('alert')).toHaveText('Please give a reason for cancelling.');
  await dialog.getByRole('radio', { name: 'The kitchen is too busy.' }).check();
  await expectAccessible(board);
  await press(dialog, 'Cancel order');
  await expect(page.getByRole('status').filter({ hasText: 'The kitchen is too busy.' })).toBeVisible();
  await expect(page.getByText('could not be returned to your card')).toBeVisible();
  await board.getByRole('link', { name: 'See refunds' }).click();
  await expect(ticketOf(board, paid).getByRole('alert')).toContainText('failed');
  await expectAccessible(board);
  await press(ticketOf(board, paid), 'Paid another way');
  await expect(board.getByText('A refund failed')).toBeHidden();
  await expect(page.getByText('was paid back by the store another way')).toBeVisible();

  const cola = async () => (await shop.get(`/menuitems/cola?restaurant_id=${store}`)).body;
  await openView(board, 'Sold out');
  const { name } = await cola();
  await board.getByRole('searchbox').fill(name);
  await board.getByRole('button', { name, exact: true }).dblclick();
  await expect(board.getByRole('button', { pressed: true })).toHaveText(`${name} Sold out`);
  // The mark shows before the server has it.
  await expect.poll(cola).toMatchObject({ is_sold_out: true });
  await expectAccessible(board);
  await board.getByRole('button', { pressed: true }).click();
  await expect(board.getByRole('button', { pressed: true })).toBeHidden();

  await press(board, 'Pause ordering');
  await expectAccessible(board);
  await press(dialog, 'Pause');
  await expect(board.getByText('Online ordering is paused.')).toBeVisible();
  expect((await shop.get(`/restaurants/${store}`)).body.accepting_orders).toBe(false);
  await press(board, 'Resume now');
  await expect(board.getByRole('button', { name: 'Pause ordering' })).toBeVisible();

  await shop.run(['staff', 'remove', email, '--store', store, '--store', 'portland']);
  await place();
  await expect(board.getByRole('button', { name: 'Sign in' })).toBeVisible();
  await board.context().close();
});
