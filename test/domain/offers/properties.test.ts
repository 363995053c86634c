import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dinerTotalCents } from '../../../src/domain/pricing/order-total.ts';
import { paidBillOf, paidCents } from '../../../src/domain/pricing/paid-bill.ts';
import { totalsOf } from '../../../src/domain/pricing/totals.ts';
import { anyDeals, anyLines, anyQuantities, discount } from './any-cart.ts';
import { accepts, capOf } from './exhaustive-search.ts';
import { largestFirstSaving } from './largest-deal-first.ts';

const seed = Number(process.env.OFFER_SEED ?? 17);
const TAXES = [
  { name: 'Meals tax', type: 'tax', percent: 6.35, classes: ['meal'] },
  { name: 'Local tax', type: 'local', percent: 0.75 },
];
const ON_ORDER = { id: 'on-order', name: 'On the order', parts: [], amount: 1.01, min_subtotal: 20 };
const COUPON = { code: 'ODD', name: 'Odd', percent: 13 };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const unitsIn = (lots) => sum(lots.map(({ count }) => count));

function price(deals, lines) {
  const discounted = discount([...deals, ON_ORDER], lines, [COUPON]);
  const bill = { lots: discounted.lots, taxes: TAXES, extras: { fee: 0, delivery_fee: 0, tip: 0 } };
  return { ...discounted, totals: totalsOf(bill), paid: paidBillOf(bill) };
}

/** The lines cut in two where `cuts` says, and shuffled by them. */
function rearranged(lines, cuts) {
  return lines
    .flatMap((line, index) => {
      const quantity = cuts[index] % line.quantity;
      return [
        { ...line, quantity: line.quantity - quantity },
        { ...line, quantity, lineId: `${line.lineId}-rest` },
      ];
    })
    .map((line, index) => ({ line, place: cuts.at(-1 - index) }))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ line }) => (line.quantity > 0 ? line : []));
}

/** Between lines of one price, largest-first has no rule for which to take, and what it then saves is luck. */
function withOwnPrice(line, index) {
  const cents = line.cents - (line.cents % 100) + index;
  return { ...line, cents, goods: line.goods && { ...line.goods, cents } };
}

const SIZES = [
  { carts: 'a small cart', deals: anyDeals(1, 8), quantities: anyQuantities(1, 5, 3), runs: 150, pastLimit: false },
  { carts: 'a party order', deals: anyDeals(4, 12), quantities: anyQuantities(12, 25, 8), runs: 12, pastLimit: true },
  {
    carts: '100 lines of 99',
    deals: anyDeals(8, 12),
    quantities: fc.constant(Array(100).fill(99)),
    runs: 3,
    pastLimit: true,
  },
];

describe.each(SIZES)('$carts', { timeout: 600_000 }, ({ deals: anyOffers, quantities, runs, pastLimit }) => {
  const anyCuts = fc.array(fc.nat(1000), { minLength: 200, maxLength: 200 });
  const numRuns = process.env.DEEP ? runs * 20 : runs;
  const holds = (check) =>
    fc.assert(fc.property(anyOffers, anyLines(quantities, { combos: true }), anyCuts, check), {
      seed,
      numRuns,
      unbiased: true,
      endOnFailure: pastLimit,
    });

  test('costs the same each time, in any order and however its lines are split', () =>
    holds((deals, lines, cuts) => {
      const first = price(deals, lines);
      expect(price(deals, lines).paid).toEqual(first.paid);
      const { used, totals } = price(deals, rearranged(lines, cuts));
      expect({ used, totals }).toEqual({ used: first.used, totals: first.totals });
    }));

  test('has shares that add up, and no unit below zero', () =>
    holds((deals, lines) => {
      const { used, totals, paid } = price(deals, lines);
      for (const { offer, cents } of used) {
        expect(sum(paid.lots.map(({ count, discounts }) => count * (discounts[`offer:${offer.id}`] ?? 0)))).toBe(cents);
      }
      expect(sum(paid.lots.map((lot) => lot.count * paidCents(lot)))).toBe(dinerTotalCents(totals));
      const isSound = ({ cents, discounts }) =>
        Object.values<number>(discounts).every((share) => Number.isInteger(share) && share >= 0) &&
        sum(Object.values(discounts)) <= cents;
      expect(paid.lots.filter((lot) => !isSound(lot))).toEqual([]);
    }));

  test('has each unit in one deal at most, and each deal filled and within its limits', () =>
    holds((deals, lines) => {
      const { used, lots } = discount(deals, lines);
      expect(lines.map((line) => unitsIn(lots.filter(({ charge }) => charge === line)))).toEqual(
        lines.map(({ quantity }) => quantity),
      );
      expect(lots.filter(({ discounts }) => Object.keys(discounts).length > 1)).toEqual([]);
      for (const { offer, uses, cents } of used) {
        const source = `offer:${offer.id}` as const;
        const own = lots.filter(({ discounts }) => source in discounts);
        expect(unitsIn(own)).toBe(uses * sum(offer.parts.map(({ qty }) => qty)));
        for (const part of offer.parts) {
          expect(unitsIn(own.filter(({ charge }) => accepts(part, charge)))).toBeGreaterThanOrEqual(uses * part.qty);
        }
        expect(own.filter(({ charge, discounts }) => discounts[source] > charge.goods!.cents)).toEqual([]);
        expect(uses).toBeLessThanOrEqual(offer.max_per_order ?? Infinity);
        expect(cents).toBeLessThanOrEqual(capOf(offer));
      }
    }));

  test('saves at least as much as taking the largest deal first', () => {
    let limited = 0;
    holds((deals, drawn) => {
      const lines = pastLimit ? drawn.map(withOwnPrice) : drawn;
      const { saving, isExact } = discount(deals, lines);
      expect(saving).toBeGreaterThanOrEqual(largestFirstSaving(deals, lines));
      if (!isExact) limited++;
    });
    expect(limited > 0, 'the work limit was reached').toBe(pastLimit);
  });
});

function lineOf(itemId, quantity) {
  const goods = { itemId, category: '', size: '', cents: 300 };
  return { lineId: itemId, quantity, cents: 300, taxClasses: [], discountable: true, depositCents: 0, goods };
}

test('past the work limit, a use that spoils two better ones is undone', () => {
  const lines = ['sub', 'cola', 'chips', 'cookie'].map((itemId) => lineOf(itemId, 99));
  const both = (items, amount) => ({ id: `${items}`, parts: items.map((id) => ({ qty: 1, items: [id] })), amount });
  const deals = [both(['sub', 'cola'], 3), both(['sub', 'chips'], 2), both(['cola', 'cookie'], 2)];
  expect(largestFirstSaving(deals, lines)).toBe(99 * 300);
  expect(discount(deals, lines)).toMatchObject({ isExact: false, saving: 99 * 400 });

  // Its last use is cut short by its cap, and has the same units as the two before it.
  const capped = { ...both(['sub', 'soup'], 4), max_discount: 11.5 };
  const { used } = discount([...deals, capped], [...lines, lineOf('soup', 99)]);
  expect(used.at(-1)).toMatchObject({ offer: capped, uses: 3, cents: 1150 });
});

test.each([{ max_uses: 5 }, { max_uses_per_customer: 1 }])(
  'no use of %j is spent where a deal without a limit saves as much',
  (limit) => {
    const pair = { name: 'Pair', parts: [{ qty: 2 }], amount: 1 };
    const deals = [
      { ...pair, id: 'counted', ...limit },
      { ...pair, id: 'open' },
    ];
    const { used } = discount(deals, [lineOf('cola', 2)]);
    expect(used.map(({ offer }) => offer.id)).toEqual(['open']);
  },
);
