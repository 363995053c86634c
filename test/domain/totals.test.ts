import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { discountCart } from '../../src/domain/offers/discounts.ts';
import { activeCoupons } from '../../src/domain/offers/present-savings.ts';
import { dinerTotalCents, namedTaxes } from '../../src/domain/pricing/order-total.ts';
import { paidBillOf, paidCents } from '../../src/domain/pricing/paid-bill.ts';
import { tipCents, tipsApply } from '../../src/domain/pricing/tips.ts';
import { totalsOf } from '../../src/domain/pricing/totals.ts';

const charge = (cents, rest = {}) => ({ cents, taxClass: 'meal', discountable: true, depositCents: 0, ...rest });
const tax = (percent, classes?, type = 'tax') => ({ name: `${percent}%`, type, percent, classes });
const bill = (charges, { coupons = [], taxes = [], ...extras }: any = {}) =>
  totalsWith({ charges, coupons, taxes, extras: { fee: 0, delivery_fee: 0, tip: 0, ...extras } });

function totalsWith({ charges, coupons, taxes, extras }) {
  const codes = coupons.map((terms, index) => ({
    code: `C${index}`,
    coupon: { code: `C${index}`, stackable: true, ...terms },
  }));
  const discounted = discountCart(
    charges.map(({ taxClass, ...rest }, index) => ({
      lineId: `${index}`,
      quantity: 1,
      taxClasses: [{ name: taxClass, weight: 1 }],
      ...rest,
    })),
    { promotions: { offers: [], codes, uses: new Map() }, occasion: { due: {} }, deliveryFeeCents: 0 },
  );
  const whole = { lots: discounted.lots, taxes, extras };
  const discounts = activeCoupons(discounted).map(({ discount }) => discount);
  return { ...totalsOf(whole), discounts, paid: paidBillOf(whole) };
}

describe('discounts', () => {
  test('$20 with a 50% coupon and a $3 tip is $13', () => {
    const totals = bill([charge(2000)], { coupons: [{ percent: 50 }], tip: 300 });
    expect([totals.total_amount, dinerTotalCents(totals)]).toEqual([10, 1300]);
  });

  test('a discount rounds half up, on the order and not per line', () => {
    expect(bill([charge(101), charge(101), charge(101)], { coupons: [{ percent: 50 }] }).discounts).toEqual([1.52]);
  });

  test('discounts stop at the subtotal and leave the fees', () => {
    const totals = bill([charge(800)], { coupons: [{ amount: 5 }, { percent: 50 }, { amount: 1 }], fee: 50 });
    expect([totals.discounts, totals.total_amount]).toEqual([[5, 3, 0], 0.5]);
  });

  test('what may not be discounted keeps its price and its whole tax', () => {
    const beer = charge(1200, { taxClass: 'alcohol', discountable: false });
    const totals = bill([charge(1000), beer], {
      coupons: [{ percent: 50 }],
      taxes: [tax(10, ['meal']), tax(5, ['alcohol'])],
    });
    expect([totals.discounts, totals.active_taxes.map(({ amount }) => amount)]).toEqual([[5], [0.5, 0.6]]);
  });
});

describe('taxes', () => {
  test.each([
    [1000, 6.35, 0.64],
    [1000, 8.875, 0.89],
    [150, 7, 0.11],
    [149, 7, 0.1],
    [2900, 0.5, 0.15],
  ])('%i cents at %d% is $%d', (cents, percent, expected) => {
    expect(bill([charge(cents)], { taxes: [tax(percent)] }).tax).toBe(expected);
  });

  test('a tax is rounded once, on the order', () => {
    expect(bill([charge(150), charge(150)], { taxes: [tax(7)] }).tax).toBe(0.21);
  });

  test('a discount is shared out among the classes by value', () => {
    const charges = [charge(3000), charge(1000, { taxClass: 'grocery' })];
    expect(bill(charges, { coupons: [{ amount: 8 }], taxes: [tax(10, ['meal'])] }).tax).toBe(2.4);
  });

  test('fees and tips are taxed only by a tax that names them', () => {
    const extras = { fee: 100, delivery_fee: 400, tip: 2000 };
    expect(bill([charge(1000)], { ...extras, taxes: [tax(10)] }).tax).toBe(1);
    expect(bill([charge(1000)], { ...extras, taxes: [tax(10, ['meal', 'delivery_fee'])] }).tax).toBe(1.4);
    expect(bill([charge(1000)], { ...extras, taxes: [tax(10, ['fee', 'tip'])] }).tax).toBe(2.1);
  });

  test('other taxes and deposits are listed by name, and each counts once', () => {
    const totals = bill([charge(1000, { depositCents: 30 })], { taxes: [tax(5), tax(1, undefined, 'local')] });
    expect(namedTaxes(totals).map(({ name, amount }) => [name, amount])).toEqual([
      ['1%', 0.1],
      ['Container deposit', 0.3],
    ]);
    expect([totals.tax, totals.total_amount]).toEqual([0.5, 10.9]);
  });
});

describe('tips', () => {
  const rules = { allowed: true, allowed_payment_types: ['cc'], percents: [15], max_value: 50 };

  test.each([
    [{ percent: 15 }, 1234, 190],
    [{ percent: 15 }, 1233, 180],
    [{ percent: 10 }, 1050, 110],
    [{ percent: 20 }, 90000, 5000],
    [{ amount: 3.33 }, 1000, 333],
    [{ amount: 75 }, 1000, 5000],
    [undefined, 1000, 0],
  ])('%j on %i cents is %i', (tip, subtotal, expected) => {
    expect(tipCents(rules, tip, subtotal)).toBe(expected);
  });

  test('they apply only where the store and the payment type allow', () => {
    expect(['cc', 'pip', undefined].map((type) => tipsApply(rules, type))).toEqual([true, false, false]);
    expect(tipsApply({ ...rules, allowed: false }, 'cc')).toBe(false);
    expect(tipCents({ ...rules, allowed: false }, { amount: 3 }, 1000)).toBe(0);
  });
});

describe('any bill', () => {
  const classes = ['meal', 'grocery', 'alcohol'];
  const anyBill = fc.record({
    charges: fc.array(
      fc.record({
        cents: fc.nat(2_000_000),
        taxClass: fc.constantFrom(...classes),
        discountable: fc.boolean(),
        depositCents: fc.nat(120),
      }),
      { maxLength: 12 },
    ),
    coupons: fc.array(
      fc.oneof(fc.record({ percent: fc.nat(100) }), fc.record({ amount: fc.nat(500_000).map((cents) => cents / 100) })),
      { maxLength: 3 },
    ),
    taxes: fc.array(
      fc
        .tuple(fc.nat(15_000), fc.subarray([...classes, 'fee', 'delivery_fee', 'tip']), fc.constantFrom('tax', 'local'))
        .map(([thousandths, covered, type]) => tax(thousandths / 1000, covered, type)),
      { maxLength: 3 },
    ),
    extras: fc.record({ fee: fc.nat(300), delivery_fee: fc.nat(900), tip: fc.nat(5000) }),
  });
  const holds = (check) => fc.assert(fc.property(anyBill, check), { seed: 2, numRuns: 400 });
  const cents = (...dollars) => dollars.reduce((sum, amount) => sum + Math.round(amount * 100), 0);
  const value = (charges) => charges.reduce((sum, each) => sum + each.cents, 0);

  test('adds up, line by printed line, in whole cents', () =>
    holds((given) => {
      const totals = totalsWith(given);
      const printed = [totals.subtotal, totals.fee, totals.delivery_fee, totals.tax, totals.tip];
      printed.push(...namedTaxes(totals).map(({ amount }) => amount));
      expect(cents(...printed) - cents(...totals.discounts)).toBe(dinerTotalCents(totals));
      for (const amount of [...printed, ...totals.discounts, totals.total_amount]) {
        expect(String(amount)).toMatch(/^\d+(\.\d\d?)?$/);
      }
    }));

  test('is what its units paid, apart from the fees and their tax', () =>
    holds((given) => {
      const totals = totalsWith({ ...given, extras: { fee: 0, delivery_fee: 0, tip: 0 } });
      const units = totals.paid.lots.map(paidCents);
      expect(units.reduce((sum, each) => sum + each, 0)).toBe(dinerTotalCents(totals));
      expect(units.filter((each) => each < 0)).toEqual([]);
    }));

  test('takes off no more than may be discounted', () =>
    holds((given) => {
      expect(cents(...totalsWith(given).discounts)).toBeLessThanOrEqual(
        value(given.charges.filter((each) => each.discountable)),
      );
    }));

  test('comes to the same in any order of lines and coupons', () =>
    holds((given) => {
      const reversed = { ...given, charges: given.charges.toReversed(), coupons: given.coupons.toReversed() };
      expect(totalsWith(reversed).total_amount).toBe(totalsWith(given).total_amount);
    }));

  test('levies each tax within half a cent of the tax on the stored shares', () =>
    holds((given) => {
      const totals = totalsWith(given);
      for (const [index, { percent, classes: covered }] of given.taxes.entries()) {
        const lots = totals.paid.lots.filter(
          ({ lineId }) => covered.length === 0 || covered.includes(given.charges[lineId].taxClass),
        );
        const amounts = lots.map((lot) => Object.values(lot.discounts).reduce((net, off) => net - off, lot.cents));
        const base = [...amounts, ...covered.map((name) => given.extras[name] ?? 0)].reduce(
          (sum, each) => sum + each,
          0,
        );
        const levied = totals.active_taxes.find(({ tax_id }) => tax_id === `tax-${index + 1}`)?.amount ?? 0;
        expect(Math.abs(cents(levied) - (base * percent) / 100)).toBeLessThanOrEqual(0.500001);
      }
    }));
});
