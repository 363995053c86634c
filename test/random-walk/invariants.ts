import { expect } from 'vitest';
import { dinerTotalCents } from '../../src/domain/pricing/order-total.ts';
import { loadOrder } from '../../src/server/modules/orders/stored-order.ts';
import { TEST_DINER } from '../support/carts.ts';
import { storedValue } from './actions.ts';

const chargesOf = ({ shop }, { cardTokens }) =>
  shop.sandbox.ledger.charges().filter(({ payment_method }) => cardTokens.includes(payment_method.token));
const isAsking = (page) => page.state('session').matches({ expired: 'asking' });
/** The pages with an open cart on screen, and no dialog over it. */
const shopping = (visit) => visit.pages().filter((page) => page.state('order').matches('open') && !isAsking(page));
const isPlaced = (order) => order.status_code !== 'open';

/** Every cart of the visit as the server has it, read without leaving a mark on it. */
export async function readCarts({ shop, record, readAsMember }) {
  const carts = new Map();
  for (const id of record.carts.keys()) {
    const { token } = await loadOrder(shop.services.db, id);
    const path = `/orders/${id}${token ? `?token=${token}` : ''}`;
    const reply = await shop.get(path);
    carts.set(id, (reply.status === 403 ? await readAsMember(path) : reply).body);
  }
  return carts;
}

export const ALWAYS = {
  'no flow crashes'(visit) {
    for (const page of visit.pages()) {
      for (const flow of Object.keys(page.flows)) {
        const { status, value, error } = page.state(flow);
        expect([status, value], `${flow} ${error ?? ''}`).not.toContainEqual(
          expect.stringMatching(/error|crashed|broken/),
        );
      }
    }
  },
  'a cart is charged once at most, and only a total that the diner agreed to'(visit) {
    for (const cart of visit.record.carts.values()) {
      const amounts = chargesOf(visit, cart).map(({ amount }) => amount);
      expect(amounts.length).toBeLessThanOrEqual(1);
      expect(cart.agreed).toEqual(expect.arrayContaining(amounts));
    }
  },
  'no network failure logs a member out'(visit) {
    if (visit.record.isSignedIn) expect(storedValue(visit, 'auth')).toBeDefined();
  },
};

/** These hold once the network works and every request has had its reply. */
export const AT_REST = {
  'nothing is still busy, unless a dialog asks the diner to sign in'(visit) {
    for (const page of visit.pages().filter((each) => !isAsking(each))) {
      // Without an open cart, the checkout's own flow is off the screen.
      const flows = Object.keys(page.flows).filter(
        (flow) => flow !== 'checkout' || page.state('order').matches('open'),
      );
      const busy = flows.map(page.state).filter((state: any) => state.hasTag('busy'));
      expect(busy.map(({ machine, value }: any) => ({ [machine.id]: value }))).toEqual([]);
      expect(page.state('app').value).toEqual({ running: 'connected' });
    }
  },
  "the cart on screen is the server's"(visit, carts) {
    const gist = (order) => ({
      status: order.status_code,
      lines: order.items.map(({ notes, quantity }) => `${quantity} × ${notes}`),
      coupons: order.active_coupons.map(({ code }) => code),
      choices: [order.curbside, order.tip_percent],
      // A page learns of new prices at its next call.
      total: visit.record.hasRepriced || dinerTotalCents(order),
    });
    for (const page of shopping(visit)) {
      const { order } = page.state('order').context;
      // A logout erases the record of edits still on their way, so a page that reopens that cart cannot wait for them.
      if (visit.cartRecord(order.id).isGivenUp) continue;
      expect(gist(order), `tab ${page.window.name}`).toEqual(gist(carts.get(order.id)));
      expect(order.status_code, 'a placed order is no cart').toBe('open');
    }
  },
  "the tabs on one store's menu share one cart"(visit) {
    const [first, second] = shopping(visit).map((page) => page.state('order').context);
    if (first?.storeId && first.storeId === second?.storeId) expect(first.orderId).toBe(second.orderId);
  },
  'the tabs agree on who is signed in'(visit) {
    for (const page of visit.pages())
      expect(page.state('session').matches('member')).toBe(Boolean(storedValue(visit, 'auth')));
  },
  'an order is placed only when asked for, at the agreed total, and charged if and only if it is paid by card'(
    visit,
    carts,
  ) {
    for (const [id, cart] of visit.record.carts) {
      const order = carts.get(id);
      if (isPlaced(order)) expect(cart.agreed).toContain(dinerTotalCents(order));
      const due = isPlaced(order) && order.payment?.last_four ? [dinerTotalCents(order)] : [];
      if (!order.payment_pending) expect(chargesOf(visit, cart).map(({ amount }) => amount)).toEqual(due);
    }
  },
  'the browser keeps the way to every order that it placed'(visit, carts) {
    for (const [id, { isGivenUp }] of visit.record.carts) {
      const token = storedValue(visit, 'recent-orders')?.find((order) => order.id === id)?.token;
      if (isPlaced(carts.get(id)) && !isGivenUp)
        expect(token ?? storedValue(visit, `payment-attempt:${id}`)).toBeDefined();
    }
  },
  'an item is never added twice, nor lost without a word'(visit, carts) {
    const held = [...carts.values()].flatMap(({ items }) => items.map(({ notes }) => notes));
    const waiting = [...carts.keys()].flatMap((id) => storedValue(visit, `unsent-edits:${id}`) ?? []);
    expect(held).toEqual([...new Set(held)]);
    // The diner paid for the cart as they saw it, and was never told that such an item was in it.
    const missedItsCart = ({ cartId, isLeftUnanswered }) => isLeftUnanswered && isPlaced(carts.get(cartId));
    const expected = [...visit.record.additions].flatMap(([notes, addition]) =>
      addition.isWrittenOff || missedItsCart(addition) ? [] : notes,
    );
    expect([...held, ...waiting.map(({ item }) => item?.notes)]).toEqual(expect.arrayContaining(expected));
  },
  'what was typed at checkout is still there'(visit) {
    for (const page of shopping(visit).filter(({ area }) => area === 'checkout')) {
      const { orderId, form } = page.state('checkout').context;
      const { typedName } = visit.cartRecord(orderId);
      if (typedName) expect(form.fullName).toBe(typedName);
    }
  },
  'a logout leaves nothing personal in storage'({ record, browser, member }) {
    for (const trace of record.hasLeftNothing ? [member.email, member.printedCardNumber, TEST_DINER.email] : [])
      expect(JSON.stringify(browser.stored)).not.toContain(trace);
  },
};
