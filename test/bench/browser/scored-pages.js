// The pages that Lighthouse scores. Each `open`s with the browser's `records`, and has loaded only if it `asks` so.
import { importTypeScript, newMember, STORE } from './shops.js';

/** Order basics asks for the days as it opens. */
const BASICS = /\/order_days/;

async function filledCart(shop, token) {
  const { fillCart } = await importTypeScript('./test/support/carts.ts');
  return fillCart(shop, { store: STORE, items: ['cola', 'cheese-pizza', 'apple-pie'].map((id) => ({ id })), token });
}

/** What the menu leaves in the browser once order basics is confirmed. */
const recordsOf = ({ id, restaurant, items, version }) => ({
  [`current-order:${STORE}`]: id,
  'recent-orders': [{ id, restaurant, basics: true, items: items.length, timestamp: Date.now(), version }],
});

async function membersCheckout(shop) {
  const { token, auth } = await newMember(shop);
  const cart = await filledCart(shop, token);
  return { path: `/checkout/${cart.id}`, records: { ...recordsOf(cart), auth } };
}

async function paymentStep(shop) {
  const cart = await filledCart(shop);
  return { path: `/checkout/${cart.id}?step=payment`, records: recordsOf(cart) };
}

const at = (path) => () => ({ path });

export const SCORED_PAGES = {
  menu: { target: 98, asks: BASICS, open: at(`/store/${STORE}`) },
  item: { target: 98, asks: BASICS, open: at(`/store/${STORE}/cheese-pizza`) },
  locator: { target: 98, asks: /\/assets\/locator-/, open: at('/find-a-store') },
  checkout: { target: 98, asks: BASICS, open: async (shop) => ({ path: `/checkout/${(await filledCart(shop)).id}` }) },
  home: { target: 95, asks: /\/assets\/home-/, open: at('/') },
  'locator-results': { target: 95, asks: /\/\d+\/\d+\/\d+\.svg/, open: at('/find-a-store?address=Boston%2C+MA') },
  'member-checkout': { target: 95, asks: /\/api\/v1\/account/, open: membersCheckout },
  payment: { target: 95, asks: /\/field\.html/, open: paymentStep, takesCards: true },
};
