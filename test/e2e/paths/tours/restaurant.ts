import { restaurantMachine } from '../../../../machines/restaurant.ts';
import { expect, visit } from '../../fixtures.ts';
import { searchBox } from '../../steps/locator.ts';
import { defineTour, done, fails, timer } from '../define-tour.ts';
import { bringCart, inAnotherTab } from '../returning-diner.ts';

const NEAREST = { id: 'any', name: 'Juniper' };
const SECOND = { id: 'second', name: 'Juniper Second Street' };

const yourStore = (page) => page.getByRole('region', { name: 'Your store' });

async function expectNoStoreYet({ page }) {
  await expect(searchBox(page)).toBeEditable();
  await expect(yourStore(page)).toHaveCount(0);
  await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
}

async function arriveWithCookie({ page, context, shop }, name, value) {
  await context.addCookies([{ name, value, url: shop.url }]);
  await visit(page, '/find-a-store');
}

/** Makes the browser's answer wait on a request, which can be held and dropped like any other. */
function delayGeolocation() {
  const ask = navigator.geolocation.getCurrentPosition.bind(navigator.geolocation);
  navigator.geolocation.getCurrentPosition = (found, failed: any) =>
    void fetch('/healthz?position').then(
      () => ask(found, failed),
      () => failed({ code: 2, PERMISSION_DENIED: 1, message: 'No position' }),
    );
}

export default defineTour({
  machine: restaurantMachine,
  requests: { position: /healthz\?position/, nearest: /v1\/locations\?/ },
  instant: ({ facts: { recent, cached, position, declined } }) => [
    done('recall', { recent, cached, position, declined }),
  ],
  key: ({ lookUps, store }) => [lookUps, store?.id],
  starts: {
    'has allowed geolocation in Boston': {
      events: [],
      async act({ page, context }) {
        await context.grantPermissions(['geolocation']);
        await context.setGeolocation({ latitude: 42.35, longitude: -71.08 });
        await page.addInitScript(delayGeolocation);
        await visit(page, '/find-a-store');
      },
    },
    'was last seen in Seattle': {
      events: [],
      facts: { position: 'Seattle' },
      act: (diner) => arriveWithCookie(diner, 'latlon', '47.6,-122.3'),
    },
    'has declined to be located': {
      events: [],
      facts: { declined: true },
      act: (diner) => arriveWithCookie(diner, 'nogeo', '1'),
    },
    'opens the checkout of a cart': {
      events: ['order.changed', 'store.chosen'].map((type) => ({ type, store: SECOND })),
      ends: true,
      act: async (diner) => visit(diner.page, `/checkout/${(await bringCart(diner, { store: 'second' })).id}`),
    },
  },
  moves: {
    'the browser gives its position': {
      events: [done('readGrantedPosition', 'Boston')],
      facts: { position: 'Boston' },
      act: ({ network }) => network.pass('position'),
    },
    'the browser finds no position': {
      events: [fails('readGrantedPosition')],
      act: ({ network }) => network.drop('position'),
    },
    'the search is dropped': { events: [fails('findNearest')], act: ({ network }) => network.drop('nearest') },
    'two seconds pass': { events: [timer(2000)] },
    'the search finds nothing near': {
      when: ({ facts }) => facts.position === 'Seattle',
      events: [done('findNearest')],
      act: ({ network }) => network.pass('nearest'),
    },
    'the search finds a store': {
      when: ({ facts }) => facts.position === 'Boston',
      events: [done('findNearest', NEAREST)],
      facts: { cached: NEAREST },
      act: ({ network }) => network.pass('nearest'),
    },
    'the third look-up fails too': {
      when: ({ context }) => context.lookUps === 3,
      events: [fails('findNearest')],
      act: ({ network }) => network.reply('nearest', 503),
    },
    reloads: { when: ({ facts }) => facts.cached, events: [], reloads: true, act: ({ page }) => page.reload() },
    'starts an order in another tab': {
      events: [{ type: 'memory.changed' }],
      facts: { recent: SECOND },
      ends: true,
      act: (diner) =>
        inAnotherTab(diner, async (tab) => {
          await visit(tab, '/store/second');
          await tab.getByRole('radio', { name: /^ASAP About/ }).waitFor();
        }),
    },
  },
  screens: {
    'searching.locating': expectNoStoreYet,
    'searching.findingNearest': expectNoStoreYet,
    'searching.pausing': expectNoStoreYet,
    drought: expectNoStoreYet,
    inferred: ({ page }, { context }) => expect(yourStore(page)).toContainText(context.store.name),
    async given({ page }, { context }) {
      await page.getByRole('banner').getByRole('button', { name: 'Explore' }).click();
      await expect(page.getByRole('link', { name: 'Pizza' })).toHaveAttribute(
        'href',
        `/store/${context.store.id}#pizza`,
      );
    },
  },
  unseen: {
    'searching.recalling': 'It only reads storage and cookies.',
    'searching.missed': 'It only chooses the next state.',
    ofOrder: 'The menu and the checkout both name their store as soon as they have a cart.',
  },
});
