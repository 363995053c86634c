import { signInStaff, STAFF_PASSWORD } from '../../support/staff.ts';
import { expect, shareClock, visit } from '../fixtures.ts';
import { continueToPayment, openFilledCart } from './checkout.ts';
import { payByCard } from './payment.ts';

export const lane = (board, name) => board.getByRole('region', { name, exact: true });
export const ticketOf = (within, { short_id }) =>
  within.getByRole('article', { name: `Order ${short_id}`, exact: true });
export const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
export const openView = (board, name) => board.getByRole('navigation').getByRole('link', { name }).click();

/** The login that the demo prints at its start, as an API client for one store. */
export function demoStaff(shop, store) {
  const [, email, password] = [...shop.output().matchAll(/staff \((\S+) \/ (\S+)\)/g)].at(-1);
  return signInStaff(shop, { email, password, store });
}

/** Adds a login by the command line, and answers its email. */
export async function addLogin(shop, ...stores) {
  const email = `${stores.join('.')}@example.com`;
  const flags = stores.flatMap((store) => ['--store', store]);
  expect((await shop.run(['staff', 'add', email, ...flags], { input: `${STAFF_PASSWORD}\n` })).status).toBe(0);
  return email;
}

export async function signIn(board, email, password = STAFF_PASSWORD) {
  await board.getByLabel('Email').fill(email);
  await board.getByLabel('Password').fill(password);
  await board.getByLabel('Password').press('Enter');
}

/** A tablet of its own at the sign-in form. It counts the notes that it sounds, and the times that it prints. */
export async function openTablet(browser, shop, browserErrors) {
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' });
  await shareClock(context, shop);
  context.on('weberror', (thrown) => browserErrors.push(thrown.error().stack));
  await context.addInitScript(() => {
    const scope: any = Object.assign(globalThis, { notes: 0, prints: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      scope.notes += 1;
      start.call(this, when);
    };
    scope.print = () => (scope.prints += 1);
  });
  const board = await context.newPage();
  await visit(board, `${shop.url}/staff`);
  return board;
}

export async function payInBrowser(page, shop, wanted, card = {}) {
  await openFilledCart(page, shop, wanted);
  await continueToPayment(page);
  const { id, token } = await payByCard(page, card);
  return (await shop.get(`/orders/${id}?token=${token}`)).body;
}
