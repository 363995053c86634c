// On the board, news is in view and a tap does what it was aimed at, once.
import { placeCart } from '../support/carts.ts';
import { expect, expectAccessible, test as base, visit } from './fixtures.ts';
import {
  addLogin,
  demoStaff,
  lane,
  openTablet,
  openView,
  payInBrowser,
  press,
  signIn,
  ticketOf,
} from './steps/board.ts';

const store = 'boston-common';
const CURBSIDE = { type: 'takeout', curbside: 'true' };
const TOMORROW = { ordering_for: 'later', order_date: '2027-01-14', eta: '1:00 PM' };

async function cancelAll(staff) {
  for (const { order } of (await staff.get('/board')).body.tickets) {
    await staff.step(order.id, 'cancel', { reason: 'Closing.' });
  }
}

const test = base.extend<{ board: any; staff: any; place: any }>({
  /** Each test finds the store's lanes empty, and leaves them so. */
  async staff({ shop }, use) {
    const staff = await demoStaff(shop, store);
    await cancelAll(staff);
    await use(staff);
    await cancelAll(staff);
  },
  place: ({ shop }, use) => use((more) => placeCart(shop, { store, items: [{ id: 'cola' }], ...more })),
  async board({ browser, shop, staff: _, browserErrors }, use) {
    const board = await openTablet(browser, shop, browserErrors);
    await signIn(board, await addLogin(shop, store));
    await board.getByText('Live', { exact: true }).click();
    await use(board);
    await board.context().close();
  },
});

const calls = (board) => board.getByRole('region', { name: 'Calls' });
const asDiner = (shop, { id, token }, action) => shop.post(`/orders/${id}/${action}?token=${token}`);
const notesOf = (board) => board.evaluate('notes');
const placesOf = (within) =>
  within.getByRole('article').evaluateAll((cards) => cards.map((card) => [card.id, card.getBoundingClientRect().y]));

test('an arrival far down a lane is named above it, and moves no ticket', async ({ board, staff, place, shop }) => {
  const placed = [];
  for (let count = 0; count < 4; count++) placed.push(await place({ basics: CURBSIDE }));
  for (const { id } of placed) await staff.advance(id, 'start', 'ready');
  const ready = lane(board, 'Ready');
  await expect(ready.getByRole('article')).toHaveCount(4);
  const last = placed.at(-1);
  await expect(ticketOf(ready, last.order)).not.toBeInViewport();

  const before = await placesOf(ready);
  await asDiner(shop, last, 'arrival');
  await expect(calls(board).getByText(`Waiting outside: #${last.order.short_id}`)).toBeInViewport();
  expect(await placesOf(ready)).toEqual(before);
  await expectAccessible(board);
  await press(calls(board), 'Show');
  await expect(ticketOf(ready, last.order).getByText('Outside since')).toBeInViewport();
});

test("a scheduled order's arrival and its diner's cancel are both told", async ({ board, place, shop }) => {
  const [early, withdrawn] = [await place({ basics: { ...CURBSIDE, ...TOMORROW } }), await place({ basics: TOMORROW })];
  // After a reload the board knows these by their ids alone.
  await board.reload();
  await board.getByText('Live', { exact: true }).click();
  await expect(board.getByRole('button', { name: 'Turn sound on' })).toBeHidden();

  await asDiner(shop, withdrawn, 'cancel');
  const cancel = calls(board).getByText(`Cancelled by the customer: #${withdrawn.order.short_id}`);
  await expect(cancel).toBeInViewport();
  expect(await notesOf(board)).toBeGreaterThan(0);
  await asDiner(shop, early, 'arrival');
  await expect(calls(board)).toContainText(`Waiting outside: #${early.order.short_id}`);
  await expect(ticketOf(lane(board, 'New'), early.order)).toContainText('due Tomorrow at 1:00 PM');
  await expectAccessible(board);
  await press(calls(board), 'OK');
  await expect(cancel).toBeHidden();
});

test('a second tap does not hand over the next ticket, and the first is taken back', async ({
  board,
  staff,
  place,
  page,
}) => {
  const [first, second] = [await place(), await place()];
  for (const { id } of [first, second]) await staff.advance(id, 'start', 'ready');
  await visit(page, `/history/${first.id}?token=${first.token}`);
  const ready = lane(board, 'Ready');
  const next = ticketOf(ready, second.order).getByRole('button', { name: 'Hand over' });
  await expect(next).toBeEnabled();
  // The tap comes just as the first ticket leaves, however slow the machine is.
  await next.evaluate((button, leaving) => {
    const observer = new MutationObserver(() => {
      if (document.getElementById(leaving)) return;
      observer.disconnect();
      button.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  }, `ticket-${first.id}`);
  await press(ticketOf(ready, first.order), 'Hand over');
  await expect(page.getByRole('heading', { name: 'Order completed' })).toBeVisible();

  await expect(calls(board)).toContainText(`Handed over: #${first.order.short_id}`);
  await press(calls(board), 'Take back');
  await expect(page.getByRole('heading', { name: 'Your order is ready' })).toBeVisible();
  await expect(ready.getByRole('article')).toHaveCount(2);
  expect((await staff.ticket(second.id)).history.at(-1).event).toBe('order.ready');
  await expect(ticketOf(ready, first.order).getByRole('button', { name: 'Take back' })).toBeHidden();
  await press(ticketOf(ready, second.order), 'Take back');
  await expect(ticketOf(lane(board, 'Preparing'), second.order)).toBeVisible();
});

test('sold-out taps made while one is saving all count', async ({ board, staff }) => {
  const marked = async () => (await staff.get('/sold_out')).body.entries.filter(({ sold_out }) => sold_out);
  let save;
  const saving = new Promise((resolve) => (save = resolve));
  await openView(board, 'Sold out');
  const tiles = board.getByRole('listitem').getByRole('button');
  await expect(tiles.first()).toBeVisible();
  const already = (await marked()).length;
  await board.route('**/sold_out', (route) => saving.then(() => route.continue()));
  for (const place of [0, 1, 2]) await tiles.nth(place).click();
  await expect(board.getByRole('button', { pressed: true })).toHaveCount(already + 3);
  save();
  await expect.poll(marked).toHaveLength(already + 3);
  for (const place of [0, 1, 2]) await tiles.nth(place).click();
  await expect.poll(marked).toHaveLength(already);
});

test('a tap that gets no answer says so, in words that hold on a live board', async ({ board, place }) => {
  const { order } = await place();
  await board.route('**/steps', (route) => route.abort(), { times: 1 });
  await press(ticketOf(board, order), 'Start');
  await expect(board.getByRole('alert')).toHaveText(/^A tap got no answer/);
  await press(ticketOf(board, order), 'Start');
  await expect(ticketOf(lane(board, 'Preparing'), order)).toBeVisible();
  await expect(board.getByRole('alert')).toBeHidden();
});

test('a delay whose reply is lost is not doubled by a second try', async ({ board, staff, place }) => {
  const { id, order } = await place();
  await board.route('**/steps', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(ticketOf(board, order), 'More');
  await press(ticketOf(board, order), 'Delay');
  await press(board, 'Set new time');
  await expect(board.getByRole('dialog').getByRole('alert')).toBeVisible();
  await expect(board.getByText('moved to')).toBeAttached();
  await press(board, 'Set new time');
  await expect(board.getByRole('dialog')).toBeHidden();
  expect((await staff.ticket(id)).order.due_timestamp).toBe(order.due_timestamp + 600);
});

test('a refund tells two pizzas apart and names its item, and a refunded beer needs no ID', async ({
  board,
  staff,
  page,
  shop,
}) => {
  const pizza = (name) => ({
    id: 'cheese-pizza',
    options: { Crust: [{ name: 'Classic' }], 'Left toppings': [{ name }] },
  });
  const order = await payInBrowser(page, shop, {
    store,
    items: [pizza('Pepperoni'), pizza('Mushroom'), { id: 'lager' }],
  });
  await expect(page.getByText('ID Required:')).toBeVisible();
  await staff.advance(order.id, 'start', 'ready');
  const ticket = ticketOf(lane(board, 'Ready'), order);
  await press(ticket, 'More');
  await press(ticket, 'Refund items');
  await expect(board.getByRole('checkbox', { name: /Pizza.*Pepperoni/ })).toHaveCount(1);
  await board.getByRole('checkbox', { name: /Pizza.*Mushroom/ }).check();
  await board.getByRole('checkbox', { name: /Lager/ }).check();
  await board.getByRole('button', { name: /^Refund \$/ }).click();

  await expect(page.getByText('went back to your card')).toContainText(/For 1 × .*Pizza.*Mushroom.*\sFor 1 × .*Lager/);
  await expect(page.getByText('ID Required:')).toBeHidden();
  await expect(ticket).not.toContainText('Check ID');
  await press(ticket, 'Hand over');
  await expect(page.getByRole('heading', { name: 'Order completed' })).toBeVisible();
});

test('one unit of a deal is refunded at its share, and once although its reply is lost', async ({
  board,
  page,
  shop,
}) => {
  const order = await payInBrowser(page, shop, { store, items: [{ id: 'cookie', quantity: 3 }] });
  expect(order.active_offers).toMatchObject([{ id: 'third-treat' }]);
  const ticket = ticketOf(board, order);
  await press(ticket, 'More');
  await press(ticket, 'Refund items');
  await board.getByRole('button', { name: /^Increase how many of 3 × / }).click();
  await expectAccessible(board);
  const confirm = board.getByRole('button', { name: /^Refund \$/ });
  const amount = Number((await confirm.textContent()).replace('Refund $', ''));
  expect(Math.abs(amount - (order.total_amount - order.fee) / 3)).toBeLessThan(0.02);

  await board.route('**/refunds', async (route) => (await route.fetch(), route.fulfill({ status: 200, body: '{' })), {
    times: 1,
  });
  await confirm.click();
  await expect(board.getByRole('checkbox', { name: /^2 × / })).not.toBeChecked();
  await expect(confirm).toBeDisabled();
  await press(board, 'Back');
  await expect(ticket).toContainText('1 refunded');
  await expect(page.getByText('went back to your card')).toContainText(/For 1 × .*Cookie/);
});

test('a unit is dropped from an unpaid order, and there is less to collect', async ({ board, place, shop }) => {
  const { id, token, order } = await place({ items: [{ id: 'cookie', quantity: 3 }] });
  const ticket = ticketOf(board, order);
  await press(ticket, 'More');
  await expect(ticket.getByRole('button', { name: 'Refund items' })).toBeHidden();
  await press(ticket, 'Drop items');
  await board.getByRole('button', { name: /^Increase how many/ }).click();
  await board.getByRole('button', { name: /^Drop \$/ }).click();
  await expect(ticket).toContainText(/2×.*Dropped: 1 × .*Cookie/);
  const { payment, dropped } = (await shop.get(`/orders/${id}?token=${token}`)).body;
  expect(payment.amount).toBeCloseTo(order.payment.amount - dropped[0].amount);
  await expect(ticket).toContainText(`Collect $${payment.amount.toFixed(2)}`);
});

test('far-off orders are fetched when Scheduled is opened, thirty at first', async ({ board, place }) => {
  for (let count = 0; count < 31; count++) await place({ basics: { ...TOMORROW, eta: `${1 + (count % 8)}:00 PM` } });
  await board.reload();
  await expect(board.getByRole('link', { name: 'Scheduled 31' })).toBeVisible();
  const fetched = board.waitForResponse('**/scheduled?limit=30');
  await openView(board, 'Scheduled');
  await fetched;
  await expect(board.getByRole('article')).toHaveCount(30);
  await press(board, 'Show more (1 left)');
  await expect(board.getByRole('article')).toHaveCount(31);
});

test("Test sound plays the chime as media, which an iPad's Silent Mode lets through", async ({ board }) => {
  await board.addInitScript(() => Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } }));
  await board.reload();
  await press(board, 'Test sound');
  await expect.poll(() => notesOf(board)).toBeGreaterThan(0);
  expect(await board.evaluate('navigator.audioSession.type')).toBe('playback');
});
