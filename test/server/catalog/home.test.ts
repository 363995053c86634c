import { afterEach, describe, expect, test } from 'vitest';
import { filterFinder } from '../../../src/server/entry/import/stores/amenities.ts';
import { servePages } from '../../../src/server/entry/pages/serve-pages.ts';
import { saveOffers, saveStores } from '../../../src/server/workflows/save-catalog.ts';
import { saveProgramme } from '../../../src/server/workflows/save-programme.ts';
import { everyDay, seedCatalog, testStore } from '../../support/catalog.ts';
import { editorOf } from '../../support/changes.ts';
import { joinOffice } from '../../support/office.ts';
import { openShop, setClock } from '../../support/shop.ts';

/** A Wednesday. */
const NOON = '2027-01-13T17:00Z';
let renders = 0;
const pages: any = {
  assets: { scripts: ['/boot.js'], styles: () => '', preloads: () => [] },
  cache: true,
  loadRenderer: () => (renders++, import('../../../src/server/entry/pages/render-areas.tsx')),
};
const shop = await openShop({ now: NOON, prepare: (app, services) => servePages(app, services, pages) });
await seedCatalog(shop.services, { stores: [testStore(), testStore({ id: 'west', tz: 'America/Los_Angeles' })] });
const owner = editorOf(await joinOffice(shop));
const page = async (url = '/') => (await shop.app.inject(url)).body;
const campaign = async (path) => (await shop.app.inject(`/wp-json/forecourt/v1${path}`)).json();
// The views are loaded here, where no test's time limit counts.
await Promise.all([page(), page('/auth/join'), page('/store/west')]);

afterEach(async () => {
  setClock(NOON);
  await owner.discard();
});

test('a chain with only stores and a menu has a page of what it has, which is rendered once', async () => {
  const before = renders;
  const html = await page('/?utm_source=mail');
  expect(renders).toBe(before);
  expect(html).toContain('<title>Order Online | Juniper</title>');
  expect(html).toMatch(/Order ahead\. Skip the line\..*Use My Location.*On the menu.*Drinks.*2 stores/s);
  expect(html).not.toMatch(/Today&#x27;s deals|Our brands|Join for Free|Welcome back/);
  expect(await page('/auth/join')).not.toContain('for every dollar');
});

test('a search at the root goes on to the locator', async () => {
  const { statusCode, headers } = await shop.app.inject('/?address=Salem,+MA&filters=atm&utm_source=mail');
  expect([statusCode, headers.location]).toEqual([302, '/find-a-store?address=Salem%2C+MA&filters=atm']);
});

test('the deals are those that every store runs today without a code', async () => {
  const offer = (id, more = {}) => ({ id, name: id, parts: [{ qty: 2, items: ['soda'] }], percent: 50, ...more });
  await saveOffers(shop.services, [
    offer('always'),
    offer('coded', { code: 'SECRET' }),
    offer('evening', { hours: everyDay('18:00-20:00') }),
    offer('local', { stores: ['main'] }),
    offer('mondays', { hours: { ...everyDay('closed'), mon: '00:00-24:00' } }),
    offer('tomorrow', { starts: '2027-01-14' }),
  ]);
  const deals = async () => (await campaign('/home')).deals.map(({ id }) => id);
  expect(await deals()).toEqual(['always', 'evening']);
  setClock('2027-01-14T06:00Z');
  expect(await deals()).toEqual(['always', 'evening']);
  setClock('2027-01-14T08:00Z');
  expect(await deals()).toEqual(['always', 'evening', 'tomorrow']);
});

test('a programme is sold on the home page and at Register, which a hidden section leaves alone', async () => {
  const rewards = [
    { id: 'five', name: '$5 off', points: 500, amount: 5 },
    { id: 'hello', name: '$1 off', amount: 1 },
  ];
  await saveProgramme(shop.services, { name: 'Perks', points_per_dollar: 10, rewards, welcome_reward: 'hello' });
  const line = 'Earn 10 points for every dollar with Perks. Your welcome gift: $1 off.';
  expect((await campaign('/home')).rewards).toMatchObject({ line, prizes: [{ name: '$5 off', points: 500 }] });
  expect(await page()).toContain(line);
  await owner.save([['home', 'home', 'show_rewards', false]]);
  expect(await page()).not.toContain(line);
  expect(await page('/auth/join')).toContain(line);
});

describe('head office', () => {
  const promotion = (id, more = {}) => ['home', 'home', `promotions.${id}`, { id, name: `The ${id} sale`, ...more }];

  test('previews a draft that no diner sees, publishes it, and undoes it', async () => {
    const { id } = await owner.edit(['home', 'home', 'headline', 'Soup </script> days'], promotion('big'));
    const preview = (headers?) => shop.app.inject({ url: `/office/preview/${id}/home`, headers });
    expect((await preview(owner.headers)).body).toMatch(/Soup &lt;\/script&gt; days.*The big sale/s);
    expect((await preview()).statusCode).toBe(401);
    const { headers } = await joinOffice(shop, 'manager');
    expect((await shop.app.inject({ url: '/office/preview/home', headers })).statusCode).toBe(403);
    expect(await page()).not.toContain('Soup');
    expect((await owner.review(id)).lines.map(({ text }) => text)).toEqual([
      'Home page, headline, none → “Soup </script> days”',
      'Home page, promotions, added The big sale',
    ]);

    await owner.publish(id);
    expect(await page()).toContain('The big sale');
    expect(await page()).not.toContain('Soup </script>');
    await owner.undo(id);
    expect(await page()).not.toMatch(/Soup|The big sale/);
  });

  test("the cached page follows a change's start and end, and a promotion's days, with no job", async () => {
    await owner.save([promotion('winter', { starts: '2027-01-15', ends: '2027-01-15' })]);
    await owner.save([['home', 'home', 'headline', 'Snow day']], {
      starts: '2027-01-14 06:00',
      ends: '2027-01-14 12:00',
    });
    const shownAt = async (moment) => (setClock(moment), /Snow day|The winter sale/.exec(await page())?.[0]);
    // From the first store's start, in Boston, until the last one's end, in Los Angeles.
    expect(await shownAt('2027-01-14T10:59Z')).toBeUndefined();
    expect(await shownAt('2027-01-14T11:00Z')).toBe('Snow day');
    expect(await shownAt('2027-01-14T19:59Z')).toBe('Snow day');
    expect(await shownAt('2027-01-14T20:00Z')).toBeUndefined();
    expect(await shownAt('2027-01-15T05:00Z')).toBe('The winter sale');
    expect(await shownAt('2027-01-16T08:00Z')).toBeUndefined();
  });

  test.each([
    [promotion('a', { url: 'javascript:go()' }), 'Give a web address'],
    [promotion('a', { starts: '2027-02-02', ends: '2027-02-01' }), 'before the first day'],
    [['home', 'home', 'headline', 'x'.repeat(71)], 'The limit is 70'],
    [['brands', 'brands', 'amenities.beer-wine', undefined], 'This amenity has been removed'],
    [['brands', 'brands', 'amenities.atm.parent', 'liquor'], 'itself a part'],
  ])('is told of a fault: %#', async (edit, message) => {
    expect((await owner.edit(edit)).faults[0].message).toContain(message);
  });
});

describe('brands', () => {
  const names = async () => (await owner.record('brands', 'brands')).brands.map(({ name }) => name);

  test("a chain that has yet to name itself shows none of the demo's that its stores lack", async () => {
    expect(await names()).toEqual([]);
    expect((await page()) + (await page('/find-a-store'))).not.toMatch(/Ember|Cluckery|Cafe Juniper/);
  });

  test("a chain with its own name has none of the demo's, but those that its stores have", async () => {
    await owner.save([['chain', 'chain', 'name', 'Larch']]);
    expect(await names()).toEqual([]);
    expect((await page()) + (await page('/find-a-store')) + (await page('/embed.js'))).not.toMatch(/Ember|Cigars from/);
    await saveStores(shop.services, [testStore({ id: 'west', filters: ['cafe-juniper'] })]);
    expect(await names()).toEqual(['Larch', 'Cafe Larch']);
    expect(await page()).toMatch(/Our brands.*Cafe Larch/s);

    await saveStores(shop.services, [testStore({ id: 'west', filters: ['junipers-kitchen-amatos'] })]);
    expect(await names()).toEqual(['Larch', 'Larch Kitchen', 'Larch Pizza']);
    expect((await page()) + (await page('/store/west'))).not.toMatch(/Ember|Cluckery|by the slice/);
    expect(filterFinder(shop.services.settings.site.chain)('Ember Pizza')).toBe('junipers-kitchen-amatos');
  });

  test('head office adds a brand, an amenity and a link, and takes them back', async () => {
    await saveStores(shop.services, [testStore({ id: 'west', filters: ['subs'] })]);
    const change = await owner.save([
      ['brands', 'brands', 'amenities.deli', { id: 'deli', name: 'Deli' }],
      ['brands', 'brands', 'amenities.subs', { id: 'subs', name: 'Subs', parent: 'deli' }],
      ['brands', 'brands', 'brands.deli', { id: 'deli', name: 'Larch Deli', filter: 'deli' }],
      ['brands', 'brands', 'links.party', { id: 'party', name: 'Parties', url: '/party', text: 'Trays for ten.' }],
    ]);
    const visit = () => shop.app.inject({ url: '/party?utm_source=mail', headers: { accept: 'text/html' } });
    expect(await page()).toMatch(/Our brands.*Larch Deli/s);
    expect((await campaign('/locations?filters=deli')).locations).toMatchObject([{ id: 'west', types: ['deli'] }]);
    expect((await visit()).body).toContain('<h1>Parties</h1>');

    await owner.undo(change.id);
    expect([await names(), (await visit()).statusCode]).toEqual([[], 404]);
    expect((await shop.app.inject({ url: '/liquor', headers: { accept: 'text/html' } })).statusCode).toBe(404);
  });
});
