import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultChain } from '../../src/domain/site/chain.ts';
import { boxAround, milesBetween } from '../../src/domain/stores/geo.ts';
import { firstOrderable, isStillNearest, positionKey } from '../../src/domain/stores/known-store.ts';
import {
  isBlankUrl,
  queryOnPath,
  searchInUrl,
  toggleFilter,
  urlQueryOf,
} from '../../src/domain/stores/store-search.ts';

const chain = defaultChain();

test.each([
  [{ storeType: 'order-online' }, {}, { filters: ['order-online'] }],
  [{ storeType: 'amatos' }, { filters: 'atm,,atm' }, { filters: ['junipers-kitchen-amatos', 'atm'] }],
  [{ locationState: 'maine' }, { state: 'NH' }, { state: 'maine', filters: [] }],
  [{ locationState: 'x'.repeat(99) }, {}, { state: 'x'.repeat(50), filters: [] }],
  [{}, { ordernow: 'true', address: ' 02108 ' }, { address: '02108', filters: ['order-online'] }],
  [{}, { latitude: '91', longitude: '0', radius: '5' }, { filters: [] }],
  [{}, { latitude: '0', longitude: '0', radius: '1e9' }, { point: { lat: 0, long: 0 }, radius: 3000, filters: [] }],
])('the path %j with the query %j is a search that survives the URL', (params, query, search) => {
  expect(searchInUrl(chain, params, query)).toEqual(search);
  expect(searchInUrl(chain, {}, urlQueryOf(search))).toEqual(search);
});

test('wanting to order is no search yet, but a store type is', () => {
  expect(isBlankUrl(chain, {}, { ordernow: 'true', address: ' ' })).toBe(true);
  expect(isBlankUrl(chain, { storeType: 'order-online' }, {})).toBe(false);
});

test('a search stays on its path while the path still holds', () => {
  expect(queryOnPath(chain, { storeType: 'atm' }, { address: 'Bow', filters: ['atm', 'liquor'] })).toEqual({
    address: 'Bow',
    filters: 'liquor',
  });
  expect(queryOnPath(chain, { storeType: 'atm' }, { filters: [] })).toBeUndefined();
  expect(queryOnPath(chain, { locationState: 'ME' }, { state: 'ME', filters: ['atm'] })).toEqual({ filters: 'atm' });
  expect(queryOnPath(chain, { locationState: 'ME' }, { address: 'Bow', filters: [] })).toBeUndefined();
});

test('a child filter brings its parent, and a parent takes its children with it', () => {
  const chosen = toggleFilter(chain.filters, ['atm'], 'liquor');
  expect(chosen).toEqual(['atm', 'beer-wine', 'liquor']);
  expect(toggleFilter(chain.filters, chosen, 'liquor')).toEqual(['atm', 'beer-wine']);
  expect(toggleFilter(chain.filters, chosen, 'beer-wine')).toEqual(['atm']);
});

test('the box around a point holds all within its distance, at the poles and the date line too', () => {
  expect(milesBetween({ lat: 42.36, long: -71.06 }, { lat: 40.71, long: -74.01 })).toBeCloseTo(190.5, 0);
  const degrees = (max) => fc.integer({ min: -max * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
  const point = fc.record({ lat: degrees(90), long: degrees(180) });
  const holds = fc.property(point, point, (center, { lat, long }) => {
    const { west, south, east, north } = boxAround(center, milesBetween(center, { lat, long }) + 0.01);
    return west <= long && long <= east && south <= lat && lat <= north;
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});

test('the nearest store is kept for 12 hours, for the place where it was found', () => {
  const here = { lat: 42.351, long: -71.081 };
  const cached = { id: 'a', name: 'A', url: '/a', types: [], key: positionKey(here), timestamp: 1000 };
  expect([999, 1000, 43_200_999, 43_201_000].map((now) => isStillNearest(cached, here, now))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(isStillNearest(cached, { lat: 42.352, long: -71.079 }, 2000)).toBe(true);
  expect(isStillNearest(cached, { lat: 43, long: -71.08 }, 2000)).toBe(false);
});

test('a look-up takes the first store with both a loyalty id and an order link', () => {
  const found: any = ['/link', 'id/', 'c/link', 'd/link'].map((pair) => {
    const [loyalty_id, online_order_link] = pair.split('/');
    return { loyalty_id, online_order_link };
  });
  expect(firstOrderable(found)?.id).toBe('c');
  expect(firstOrderable(found.slice(0, 2))).toBeUndefined();
});
