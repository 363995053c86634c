import { pino } from 'pino';
import { priceAfterDiscounts } from '../../../src/domain/offers/discounts.ts';
import { findBestDeals } from '../../../src/domain/offers/search/best-deals.ts';
import { largestFirst } from '../../../src/domain/offers/search/largest-first.ts';
import { emptyCart } from '../../../src/domain/ordering/cart.ts';
import { DEMO_MENU } from '../../../src/server/entry/demo/menu.ts';
import { importMenu } from '../../../src/server/entry/import/import-menu.ts';
import { closeServices } from '../../../src/server/infra/services.ts';
import { openStore } from '../../../src/server/modules/catalog/store-catalog.ts';
import { priceCart } from '../../../src/server/modules/orders/price-cart.ts';
import { openServices, readSettings } from '../../../src/server/shop.ts';
import { loadPricingContext } from '../../../src/server/workflows/price-order.ts';
import { saveOffers, saveStores } from '../../../src/server/workflows/save-catalog.ts';
import { testStore } from '../../support/catalog.ts';
import { createShopData } from '../../support/shop-data.ts';
import { figure, percentile } from '../server/load.js';
import { CART_SHAPES, cartsOf } from './carts.ts';
import { FIFTY_OFFERS } from './fifty-offers.ts';

const SAMPLES = [
  { name: 'Ordinary carts', shape: CART_SHAPES.ordinary, targetMs: 2 },
  { name: '16 different units', shape: CART_SHAPES.different },
  { name: '30 units of six kinds', shape: CART_SHAPES.sixKinds },
  { name: 'Party orders', shape: CART_SHAPES.party },
  { name: '100 lines of 99', shape: CART_SHAPES.largest, targetMs: 50 },
];

/** What pricing needs from the database, for a store that sells the whole demo menu at every hour. */
async function loadContext() {
  const data = await createShopData('');
  const services = await openServices(readSettings(data.env, data), pino({ level: 'silent' }));
  try {
    const store = testStore({ taxes: [{ name: 'Meals tax', type: 'tax', percent: 7, classes: ['meal'] }] });
    await saveStores(services, [store]);
    const json = DEMO_MENU.map((item) => ({ ...item, hours: undefined, requires_filter: undefined, stock: undefined }));
    await importMenu(services, { json: JSON.parse(JSON.stringify(json)) });
    await saveOffers(services, FIFTY_OFFERS);
    return await loadPricingContext(services, await openStore(services, store.id), { cart: emptyCart(store) });
  } finally {
    await closeServices(services);
    await data.remove();
  }
}

/** The clock also counts other programs' turns, and the process's CPU time its other threads, so the lesser is taken. */
function timed(work) {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  const result = work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  return { result, ms: Math.min(elapsed, (user + system) / 1000) };
}

/** Every second cart is a guest's, which is also priced as a member's. Nothing is remembered between searches. */
function measureCart(context, entries, index) {
  const cart = { ...emptyCart(context.store), entries };
  const stored: any = { id: 'cart', version: 1, cart, memberId: index % 2 ? 'member' : undefined };
  const pricing = timed(() => {
    const priced = priceCart(stored, { ...context, search: findBestDeals });
    return { ...priced, advice: priced.advice() };
  });
  let search;
  function greedily(basket) {
    search = timed(() => findBestDeals(basket));
    return { uses: largestFirst(basket) };
  }
  const greedy = priceCart(stored, { ...context, search: greedily });
  return {
    searchMs: search?.ms ?? 0,
    pricingMs: pricing.ms,
    isExact: search?.result.isExact ?? true,
    overcharge: priceAfterDiscounts(greedy.discounted) - priceAfterDiscounts(pricing.result.discounted),
  };
}

function rowsOf({ name, targetMs }, carts) {
  const share = (some) => `${figure((100 * some.length) / carts.length)}% of ${figure(carts.length)}`;
  const dollars = (cents) => `$${(cents / 100).toFixed(2)}`;
  function timeRow(what, field, limit?) {
    const times = carts.map((cart) => cart[field]);
    const [p50, p99] = [0.5, 0.99].map((rank) => percentile(times, rank));
    const row = { measure: `${name}: ${what}, p50 / p99`, result: `${figure(p50)} / ${figure(p99)} ms` };
    return limit ? { ...row, target: `p99 under ${limit} ms`, met: p99 < limit } : row;
  }
  const excess = carts.map(({ overcharge }) => overcharge).filter((cents) => cents > 0);
  const mean = excess.reduce((sum, cents) => sum + cents, 0) / (excess.length || 1);
  return [
    timeRow('search', 'searchMs', targetMs),
    timeRow('whole pricing', 'pricingMs'),
    { measure: `${name}: work limit reached`, result: share(carts.filter(({ isExact }) => !isExact)) },
    {
      measure: `${name}: largest-first overcharges`,
      result: `${share(excess)}, by ${dollars(mean)} on average and ${dollars(Math.max(0, ...excess))} at most`,
    },
  ];
}

export async function measureOffers({ quick }) {
  const context = await loadContext();
  const items = [...context.catalog.menu.items.values()];
  return SAMPLES.flatMap((sample: any) => {
    const count = sample.shape.count / (quick ? 5 : 1);
    const warmUp = count / 5;
    const carts = cartsOf(sample.shape, items, warmUp + count);
    return rowsOf(sample, carts.map((entries, index) => measureCart(context, entries, index)).slice(warmUp));
  });
}
