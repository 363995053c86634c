import { expect, test } from 'vitest';
import { couponKey, couponProblem, stackingProblem } from '../../src/domain/pricing/coupons.ts';
import { everyDay } from '../support/catalog.ts';

const occasion = {
  today: '2027-01-15',
  type: 'takeout',
  subtotalCents: 2500,
  storeId: 'main',
  isMember: false,
  due: { date: '2027-01-16', minutes: 720 },
};
const uses = { all: 9, customer: 1 };
const coupon = (terms = {}) => ({ code: 'FIVE', name: 'Five off', amount: 5, ...terms });

test('codes ignore letter case and outer spaces', () => {
  expect(couponKey('  Five\t')).toBe(couponKey('FIVE'));
});

test('each condition is met at its very limit', () => {
  const terms = { starts: '2027-01-15', ends: '2027-01-15', min_subtotal: 25, max_uses: 10, order_type: 'takeout' };
  expect(couponProblem(coupon(terms), occasion, uses)).toBeUndefined();
});

test.each([
  [{ starts: '2027-01-16' }, 'is not valid yet'],
  [{ ends: '2027-01-14' }, 'has expired'],
  [{ max_uses: 9 }, 'has been used up'],
  [{ max_uses_per_customer: 1 }, 'has already been used with this account, email or phone number'],
  [{ stores: ['other'] }, 'is not valid at this store'],
  [{ members_only: true }, 'is for members only'],
  [{ hours: everyDay('15:00-18:00') }, 'is not valid at the time of your order'],
  [{ order_type: 'delivery' }, 'is for delivery orders only'],
  [{ min_subtotal: 25.01 }, 'needs a subtotal of $25.01 or more'],
])('a coupon with %j %s', (terms, reason) => {
  expect(couponProblem(coupon(terms), occasion, uses)?.display_message).toBe(`The coupon FIVE ${reason}.`);
});

test('coupons go together only if all are stackable', () => {
  const [lone, stackable] = [coupon(), coupon({ stackable: true })];
  const pairs = [
    stackingProblem(lone, []),
    stackingProblem(stackable, [stackable]),
    stackingProblem(lone, [stackable]),
    stackingProblem(stackable, [lone]),
  ];
  expect(pairs.map(Boolean)).toEqual([false, false, true, true]);
});
