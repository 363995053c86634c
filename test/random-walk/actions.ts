import { previewOrder } from '../../src/domain/ordering/cart-edits.ts';
import { dinerTotalCents } from '../../src/domain/pricing/order-total.ts';
import { saveMenu } from '../../src/server/workflows/save-catalog.ts';
import { CARDS } from '../support/cards.ts';
import { TEST_DINER } from '../support/carts.ts';
import { TEST_MENU } from '../support/catalog.ts';

export const storedValue = ({ browser }, name) => JSON.parse(browser.stored[`forecourt:${name}`] ?? '{}').value;

const cartOf = ({ page }) => page?.state('order').context.order;
const isAsked = ({ page }) => page?.state('session').matches({ expired: 'asking' });
const isOnPayment = ({ page }) => page.state('checkout')?.matches({ payment: 'editing' });
const mayEdit = (tab) =>
  cartOf(tab) && tab.page.state('order').matches('open') && !isAsked(tab) && !tab.page.state('basics').hasTag('open');

/** Each of these takes the tab to where an action can be done, if it is not there, and says whether it got there. */
async function reachCart(visit, tab) {
  await visit.runUntil(() => cartOf(tab) || isAsked(tab));
  if (tab.page.state('basics')?.hasTag('open') && !isAsked(tab)) {
    tab.page.send('basics', 'basics.confirmed');
    await visit.runUntil(() => !tab.page.state('basics')?.hasTag('busy'));
  }
  return mayEdit(tab);
}

function reachMenu(visit, tab) {
  if (tab.page?.area !== 'store') visit.open(tab, `/store/${cartOf(tab)?.restaurant.id ?? 'main'}`);
  return reachCart(visit, tab);
}

async function reachCheckout(visit, tab) {
  if (tab.page?.area === 'checkout' && tab.page.state('order').matches('open')) return reachCart(visit, tab);
  if (!(await reachMenu(visit, tab))) return false;
  const { order, queue } = tab.page.state('order').context;
  if (order.items.length + queue.length === 0) add(visit, tab, 'sub');
  visit.open(tab, `/checkout/${order.id}`);
  return reachCart(visit, tab);
}

async function reachLines(visit, tab) {
  if (!(await reachCheckout(visit, tab))) return false;
  tab.page.send('checkout', 'step.reverted');
  await visit.runUntil(() => !tab.page.state('cart')?.hasTag('locked'));
  return mayEdit(tab) && tab.page.state('checkout').matches('cart');
}

async function reachPayment(visit, tab) {
  if (!(await reachCheckout(visit, tab))) return false;
  tab.page.send('checkout', 'step.advanced');
  const isWorking = (checkout) =>
    checkout?.context.cart.pending || (checkout?.matches('cart') && checkout.hasTag('busy'));
  await visit.runUntil(() => !isWorking(tab.page.state('checkout')));
  return mayEdit(tab) && isOnPayment(tab);
}

function add({ record }, { page }, id) {
  const notes = `addition ${record.additions.size + 1}`;
  record.additions.set(notes, { cartId: cartOf({ page }).id });
  page.editCart({ kind: 'addItem', item: { id, quantity: 1, notes } }).catch(() => undefined);
}

function typeName(visit, tab) {
  const fullName = `Diner Number${visit.log.length}`;
  tab.page.send('checkout', 'form.typed', { changes: { ...TEST_DINER, fullName } });
  visit.cartRecord(cartOf(tab).id).typedName = fullName;
  visit.record.hasLeftNothing = false;
}

const after = (reach, act) => async (visit, tab) => (await reach(visit, tab)) && act(visit, tab);

const editsLine = (editFor) =>
  after(reachLines, ({ amend }, { page }) => {
    const { order, queue } = page.state('order').context;
    const [line] = previewOrder(order, queue).items;
    const edit = line && editFor(line);
    if (edit?.kind === 'removeItem') amend(line, { isWrittenOff: true });
    if (edit) page.send('cart', 'line.edited', { edit });
  });

const pays = (cardNumber?) =>
  after(reachPayment, (visit, tab) => {
    const { page } = tab;
    typeName(visit, tab);
    page.cardNumber = cardNumber;
    page.send('checkout', 'tip.changed', { changes: { paymentType: cardNumber ? 'cc' : 'pip' } });
    page.send('payment', 'card.changed', { card: { fullName: 'Test Diner', month: 12, year: 2035, billing: {} } });
    visit.cartRecord(cartOf(tab).id).agreed.push(dinerTotalCents(cartOf(tab)));
    // A double click.
    page.send('checkout', 'order.submitted');
    page.send('checkout', 'order.submitted');
  });

const tips = (tipSelection) =>
  after(reachPayment, (_, { page }) => page.send('checkout', 'tip.changed', { changes: { tipSelection } }));

async function signIn(visit, tab) {
  if (storedValue(visit, 'auth')) return;
  const back = tab.page?.window.location.href ?? '/';
  const staysInPlace = isAsked(tab);
  if (!staysInPlace) visit.open(tab, '/auth');
  let isOver = false;
  const end = () => (isOver = true);
  tab.page.logIn(visit.member).then(end, end);
  await visit.runUntil(() => isOver);
  if (storedValue(visit, 'auth')) Object.assign(visit.record, { isSignedIn: true, hasLeftNothing: false });
  if (!staysInPlace) visit.open(tab, back);
}

async function logOut(visit, tab) {
  const { record } = visit;
  if (!storedValue(visit, 'auth') && !isAsked(tab)) return;
  if (!isAsked(tab)) visit.open(tab, '/auth/logout');
  await visit.browser.catchUp();
  tab.page.send('session', 'logout.requested');
  for (const addition of record.additions.values()) addition.isWrittenOff = true;
  for (const cart of record.carts.values()) Object.assign(cart, { typedName: undefined, isGivenUp: true });
  Object.assign(record, { isSignedIn: false, hasLeftNothing: true });
}

/** What may happen next, with how often. Each is given the visit and one of its two tabs. */
export const ACTIONS: Record<string, [number, (visit, tab) => unknown]> = {
  reloads: [5, (visit, tab) => visit.open(tab, tab.page?.window.location.href ?? '/store/main')],
  'adds a sub': [5, after(reachMenu, (visit, tab) => add(visit, tab, 'sub'))],
  'adds an item that has left the menu': [1, after(reachMenu, (visit, tab) => add(visit, tab, 'gone'))],
  'opens the main store': [1, (visit, tab) => visit.open(tab, '/store/main')],
  'opens the second store': [1, (visit, tab) => visit.open(tab, '/store/second')],
  'closes the tab': [1, (visit, tab) => visit.close(tab)],
  'comes back to the tab': [1, (_, { page }) => page?.window.fire('visibilitychange')],
  'switches to the drive-through': [
    1,
    after(reachMenu, (_, { page }) => {
      page.send('basics', 'basics.reopened');
      page.send('basics', 'handoff.chosen', { handoff: 'curbside' });
      page.send('basics', 'basics.confirmed');
    }),
  ],
  'asks for one more': [
    2,
    editsLine(({ id, quantity }) => ({ kind: 'updateItem', lineId: id, choices: { quantity: quantity + 1 } })),
  ],
  'removes a line': [2, editsLine(({ id }) => ({ kind: 'removeItem', lineId: id }))],
  'applies a coupon': [
    1,
    after(reachLines, (_, { page }) => {
      page.send('cart', 'code.typed', { code: 'HALF' });
      page.send('cart', 'code.submitted');
    }),
  ],
  'types their name': [2, after(reachPayment, typeName)],
  'tips 15%': [1, tips('15')],
  'takes the tip back': [1, tips('0')],
  'pays in person': [2, pays()],
  'pays by card': [4, pays(CARDS.approved)],
  'pays with a card that is declined': [2, pays(CARDS.declined)],
  "pays with a card whose gateway's reply is lost": [2, pays(CARDS.lostReply)],
  'signs in': [3, signIn],
  'logs out': [1, logOut],
  'has the session ended from another device': [
    1,
    async (visit) => {
      const auth = storedValue(visit, 'auth');
      if (auth) await visit.shop.post('/loyalty/logout', { refresh_token: auth.refresh_token });
      visit.record.isSignedIn = false;
    },
  ],
  'is away for 40 minutes': [1, ({ browser }) => browser.wait(40 * 60_000)],
  'waits 25 seconds on a silent network': [1, ({ browser }) => browser.wait(25_000)],
  'is offline for 10 seconds': [
    2,
    async (visit) => {
      const end = Date.now() + 10_000;
      for (const { window } of visit.pages()) window.fire('offline');
      await visit.runUntil(() => Date.now() >= end, 'is dropped');
      for (const { window } of visit.pages()) window.fire('online');
    },
  ],
  'misses a rise in prices': [
    1,
    ({ shop, record, log }) => {
      record.hasRepriced = true;
      const prices = [{ name: '', price: 10 + log.length / 100, is_default: true }];
      return saveMenu(
        shop.services,
        TEST_MENU.map((item) => (item.id === 'sub' ? { ...item, prices } : item)),
      );
    },
  ],
};
