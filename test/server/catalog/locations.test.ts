import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { milesBetween } from '../../../src/domain/stores/geo.ts';
import { SYSTEM } from '../../../src/domain/events/shop-events.ts';
import { pauseStore } from '../../../src/server/workflows/pause-store.ts';
import { saveStores } from '../../../src/server/workflows/save-catalog.ts';
import { everyDay, testStore } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';

const place = (id, city, state, lat, long, rest = {}) =>
  testStore({ id, city, state, lat, long, filters: [], ...rest });

const shop = await openShop({ now: '2027-01-15T23:30:00-05:00' });
await saveStores(shop.services, [
  place('downtown', 'Boston', 'MA', 42.358, -71.06, { filters: ['atm', 'liquor', 'junipers-kitchen-amatos'] }),
  place('cambridge', 'Cambridge', 'MA', 42.37, -71.11, { filters: ['atm'], hours: everyDay('06:00-23:00') }),
  place('resting', 'Medford', 'MA', 42.42, -71.11, { opening_status: 'temporarily_closed' }),
  place('walk-in', 'Waltham', 'MA', 42.38, -71.24, { accepting_orders: false, filters: ['beer-wine'] }),
  place('gone', 'Boston', 'MA', 42.358, -71.059, { opening_status: 'permanently_closed' }),
  place('worcester', 'Worcester', 'MA', 42.26, -71.8),
  place('portland', 'Portland', 'ME', 43.66, -70.26),
  place('albans', 'Saint Albans', 'VT', 44.81, -73.08),
  place('hamlet', 'Quillby Notch', 'NH', 44.5, -71.3, { zip: '00099' }),
]);

const search = async (query, at = shop) => (await at.get(`/locations?${new URLSearchParams(query)}`)).body;
const ids = async (query, at = shop) => (await search(query, at)).locations.map(({ id }) => id);
const AROUND_BOSTON = ['downtown', 'cambridge', 'resting', 'walk-in'];

describe('a place', () => {
  test.each([
    ['Boston', AROUND_BOSTON],
    ['  boston ma, USA', AROUND_BOSTON],
    ['Boston, Massachusetts', AROUND_BOSTON],
    ['02108-1234', AROUND_BOSTON],
    ['1 Beacon St, Boston, MA', AROUND_BOSTON],
    ['12345 Main St, Portland ME 04101-1234', ['portland']],
    ['Portland', ['portland']],
    ['Portl', ['portland']],
    ['Portland, OR', []],
    ['St. Albans, VT', ['albans']],
    ['Maine', ['portland']],
    ['quillby notch', ['hamlet']],
    ['00099', ['hamlet']],
    ['00000', []],
    ['Nowhereville', []],
    ["%' or 1=1 --", []],
    ['constructor', []],
  ])('"%s" finds %j', async (address, found) => {
    expect(await ids({ address })).toEqual(found);
  });

  test('a state goes by its code or its name, and lists its stores by town', async () => {
    expect(await ids({ state: 'ma' })).toEqual([...AROUND_BOSTON, 'worcester']);
    expect(await ids({ state: 'new-hampshire' })).toEqual(['hamlet']);
    expect(await ids({ state: 'Atlantis' })).toEqual([]);
  });

  test('blank parameters count as left out, and filters may be spelled with brackets', async () => {
    expect(await ids('address=&filters=&state=ME&latitude=&longitude=&radius=&page=')).toEqual(['portland']);
    expect(await ids('filters[]=atm&filters[]=liquor')).toEqual(['downtown']);
  });

  test('the radius is 25 miles unless another is given', async () => {
    const here = { latitude: 42.358, longitude: -71.06 };
    expect(await ids(here)).toEqual(AROUND_BOSTON);
    expect(await ids({ ...here, radius: 1 })).toEqual(['downtown']);
    expect(await ids({ ...here, radius: 110, state: 'ME' })).toEqual(['portland']);
  });

  test.each(['latitude=42', 'latitude=91&longitude=0', 'radius=0', 'page=0', `address=${'a'.repeat(201)}`])(
    'bad query %# is refused',
    async (query) => {
      expect(await shop.get(`/locations?${query}`)).toMatchObject({ status: 400, body: { error: 'invalid_request' } });
    },
  );
});

test.each([
  ['atm', ['downtown', 'cambridge']],
  ['beer-wine', ['downtown', 'walk-in']],
  ['liquor', ['downtown']],
  ['beer-wine,atm', ['downtown']],
  ['amatos', ['downtown']],
  ['juniper-kitchen', ['downtown']],
  ['order-online', ['downtown', 'cambridge', 'worcester']],
  ['helipad', []],
])('the filters %s keep %j', async (filters, found) => {
  expect(await ids({ filters, state: 'MA' })).toEqual(found);
  expect(await ids({ filters, address: 'Boston', radius: 50 })).toEqual(found);
});

test('a result says how far, whether open, which brands and whether it takes orders', async () => {
  const { locations } = await search({ latitude: 42.358, longitude: -71.06 });
  expect(locations).toMatchObject([
    { distance: 0, open_now: true, types: ['juniperNormal', 'juniperKitchen', 'juniperPizza'], loyalty_id: 'downtown' },
    { distance: 2.68, open_label: 'Closed until 6:00 AM tomorrow', online_order_link: '/store/cambridge' },
    { open_label: 'Temporarily closed', can_order: false },
    { open_now: true, can_order: false, loyalty_id: '', online_order_link: '' },
  ]);
  expect((await shop.get('/locations/gone')).body.opening_status).toBe('permanently_closed');
  expect((await shop.get('/locations/never')).status).toBe(404);
});

test.each([
  ['por', 'Portland, ME'],
  ['Portland, o', 'Portland, OR'],
  ['portland or', 'Portland, OR'],
  ['st. alb', 'Saint Albans, VT'],
  ['QUILL', 'Quillby Notch, NH'],
  ['04101', 'Portland, ME'],
  ['los ang', 'Los Angeles, CA'],
  ['%', undefined],
  ['', undefined],
])('"%s" suggests %s first', async (typed, first) => {
  const { body } = await shop.get(`/autocomplete?search=${encodeURIComponent(typed)}`);
  const labels = body.map(({ city, state }) => `${city}, ${state}`);
  expect(labels[0]).toBe(first);
  expect(labels).toEqual([...new Set(labels)].slice(0, 8));
});

describe("a store's name", async () => {
  const chain = await openShop({ now: '2027-01-15T23:30:00-05:00' });
  await saveStores(chain.services, [
    place('common', 'Boston', 'MA', 42.355, -71.064, { name: 'Juniper Boston Common' }),
    place('back-bay', 'Boston', 'MA', 42.35, -71.08, { name: 'Juniper Back Bay' }),
    place('fenway', 'Boston', 'MA', 42.345, -71.1, { name: 'Juniper Fenway' }),
    place('kendall', 'Cambridge', 'MA', 42.363, -71.086, { name: 'Juniper Kendall Square' }),
    place('avenue', 'Boston', 'MA', 42.3, -71.06, { name: 'Somerville Ave. (#12), East' }),
    place('bay-maine', 'Portland', 'ME', 43.67, -70.26, { name: 'Juniper Back Bay' }),
  ]);

  test.each([
    ['Fenway', 'Juniper Fenway', 'fenway'],
    ['juniper fenway', 'Juniper Fenway', 'fenway'],
    ['fenw', 'Juniper Fenway', 'fenway'],
    ['Back Bay', 'Juniper Back Bay', 'back-bay'],
    ['backbay, Maine', 'Juniper Back Bay', 'bay-maine'],
    ['Juniper Back Bay, Portland, ME', 'Juniper Back Bay', 'bay-maine'],
    ['Kendall', 'Juniper Kendall Square', 'kendall'],
    ['Somerville Ave. (#12), East, Boston, MA', 'Somerville Ave. (#12), East', 'avenue'],
    ['Boston', 'Boston, MA', 'common'],
    ['Somerville', 'Somerville, MA', 'kendall'],
    ['Kendall, FL', 'Kendall, FL', undefined],
    ['Tremont Street Boston', 'Boston, MA', 'common'],
    ['Blue Bay', undefined, undefined],
  ])('"%s" is read as %s, and lists %s first', async (address, label, first) => {
    const { center, locations } = await search({ address }, chain);
    expect([center?.label, locations[0]?.id]).toEqual([label, first]);
  });

  test('is suggested with its town, unless the town itself is', async () => {
    const suggested = async (typed) => (await chain.get(`/autocomplete?search=${typed}`)).body;
    expect((await suggested('fen'))[0]).toEqual({ store: 'Juniper Fenway', city: 'Boston', state: 'MA' });
    expect((await suggested('bos')).filter(({ store }) => store)).toEqual([]);
  });

  test('is marked while the store is paused', async () => {
    const labels = async () => [
      (await search({ address: 'Fenway' }, chain)).locations[0].pause_label,
      (await chain.get('/locations/fenway')).body.pause_label,
    ];
    await pauseStore(chain.services, SYSTEM, 'fenway', Date.parse('2027-01-15T23:45:00-05:00'));
    expect(await labels()).toEqual(Array(2).fill('Online orders paused until 11:45 PM'));
    await pauseStore(chain.services, SYSTEM, 'fenway', Date.parse('2027-01-15T23:29:00-05:00'));
    expect(await labels()).toEqual([undefined, undefined]);
  });
});

test('the outline map gets the largest towns of its view', async () => {
  const { body } = await shop.get('/towns?west=-72&south=42&east=-70&north=43');
  const towns = body.map(({ city }) => city);
  expect([towns.length, towns[0], towns.includes('Worcester'), towns.includes('Providence')]).toEqual([
    40,
    'Boston',
    true,
    false,
  ]);
  expect((await shop.get('/towns?west=-50&south=30&east=-40&north=40')).body).toEqual([]);
});

test('a chain of thousands is indexed whole, and an empty one finds nothing', async () => {
  const chain = await openShop();
  expect(await search({ address: 'Boston' }, chain)).toMatchObject({ total: 0, locations: [] });
  await saveStores(
    chain.services,
    Array.from({ length: 2001 }, (_, n) => place(`${n % 2 ? 'S' : 's'}-${n}`, 'Bow', 'NH', 43, -71)),
  );
  expect((await search({ state: 'NH' }, chain)).total).toBe(2001);
});

test('pages of ten hold every match once, nearest first, as a plain scan finds them', async () => {
  const chain = await openShop();
  // A coarse grid puts several stores on one spot, so that ties fall across the pages.
  const spot = fc.record({ lat: fc.nat(9), long: fc.nat(9), hasAtm: fc.boolean() });
  const stores = fc
    .sample(spot, { seed: 1, numRuns: 300 })
    .map(({ lat, long, hasAtm }, n) =>
      place(`s${n}`, 'Grid', 'MA', 42 + lat / 7, -72 + long / 7, { filters: hasAtm ? ['atm'] : [] }),
    );
  await saveStores(chain.services, stores);

  for (const [radius, filters] of [
    [12, ''],
    [30, 'atm'],
    [3000, 'atm'],
  ] as const) {
    const center = { lat: 42.61, long: -71.37 };
    const expected = stores
      .filter((store) => milesBetween(center, store) <= radius && (!filters || store.filters.includes(filters)))
      .sort((a, b) => milesBetween(center, a) - milesBetween(center, b) || (a.id < b.id ? -1 : 1))
      .map(({ id }) => id);
    const query = { latitude: center.lat, longitude: center.long, radius, filters };
    expect((await search(query, chain)).total).toBe(expected.length);
    for (let page = 1; page <= expected.length / 10 + 2; page++) {
      expect(await ids({ ...query, page }, chain)).toEqual(expected.slice(page * 10 - 10, page * 10));
    }
  }
  const pages = await Promise.all(Array.from({ length: 31 }, (_, page) => ids({ page: page + 1 }, chain)));
  expect(pages.flat()).toEqual(stores.map(({ id }) => id).sort());
});
