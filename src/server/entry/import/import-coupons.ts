import { couponKey, type Coupon } from '../../../domain/pricing/coupons.ts';
import type { Services } from '../../infra/services.ts';
import { saveCoupons } from '../../workflows/save-catalog.ts';
import { ColumnMatcher, type Aliases } from './columns.ts';
import { readEntries, type Entry } from './entries.ts';
import type { Source } from './files/source.ts';
import { maySave, type ImportOptions, type ImportResult } from './job.ts';
import { Report } from './report.ts';
import { tableOf } from './table.ts';
import { date } from './values/dates.ts';
import { money, statedPercent, wholeNumber } from './values/numbers.ts';
import { quoted, refuse, withoutUndefined, type Read } from './values/reader.ts';
import { identifier, label, line, oneOf, yesNo } from './values/words.ts';

/** `10%` or `$5`. */
function discount(value: unknown): { percent: number } | { amount: number } {
  const text = line(40)(value).replace(/ off$/i, '');
  if (text.endsWith('%')) return { percent: statedPercent(text) };
  return text.includes('$') ? { amount: money(text) } : refuse(value, 'needs a % or a $ sign');
}

/** In the order of an export. */
export const COUPON_READERS = {
  code: identifier,
  name: label,
  percent: statedPercent,
  amount: money,
  min_subtotal: money,
  max_uses: wholeNumber(0, 1_000_000_000),
  starts: date,
  ends: date,
  order_type: oneOf({ takeout: 'pickup carryout', delivery: '', both: 'all any' }),
  stackable: yesNo,
};

const READERS = { ...COUPON_READERS, discount };

const ALIASES: Aliases = {
  code: 'couponcode promocode discountcode coupon promo',
  name: 'title description label',
  percent: 'percentoff percentage discountpercent pct',
  amount: 'amountoff dollarsoff discountamount',
  discount: 'value',
  min_subtotal: 'minimum minimumsubtotal minorder minimumorder minspend minimumspend minimumpurchase',
  max_uses: 'uses usagelimit limit maxredemptions',
  starts: 'start startdate validfrom from startsat',
  ends: 'end enddate expires expiry expirydate expiration expirationdate validuntil validthrough until endsat',
  order_type: '',
  stackable: 'combinable',
};

function couponOf(entry: Entry<Read<typeof READERS>>): Coupon | undefined {
  const { discount: stated, ...columns } = withoutUndefined(entry.values);
  const { code, name, percent, amount, min_subtotal, max_uses, starts, ends, order_type, stackable } = {
    ...stated,
    ...columns,
  };
  if (!code) return entry.refuse('code', 'The coupon has no code.');
  if (!percent === !amount) return entry.refuse('percent', 'A coupon needs either a percent or an amount above zero.');
  const conditions = withoutUndefined({ min_subtotal, max_uses, starts, ends, order_type, stackable });
  if (starts && ends && ends < starts)
    return entry.refuse('ends', `It ends on ${ends}, before it starts on ${starts}.`);
  return { code, name: name ?? code, ...(percent ? { percent } : { amount }), ...conditions };
}

/** Adds or replaces coupons by code. */
export async function importCoupons(
  services: Services,
  source: Source,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const report = new Report();
  const matcher = new ColumnMatcher(ALIASES, options.map);
  const entries = readEntries(
    tableOf(source, matcher, report),
    { readers: READERS, matcher, dates: ['starts', 'ends'] },
    report,
    options,
  );

  const read = new Map<string, { row: string; coupon: Coupon }>();
  for (const entry of entries) {
    const coupon = entry.isBad ? undefined : couponOf(entry);
    if (!coupon) continue;
    const duplicate = read.get(couponKey(coupon.code));
    if (!duplicate) read.set(couponKey(coupon.code), { row: entry.row, coupon });
    else if (JSON.stringify(duplicate.coupon) !== JSON.stringify(coupon))
      entry.refuse('code', `${quoted(coupon.code)} is also the code of ${duplicate.row}.`);
    else entry.warn('Rows that repeat an earlier row were left out', undefined, `the same as ${duplicate.row}`);
  }
  if (!maySave(report, read.size, options)) return { report };
  const coupons = [...read.values()].map(({ coupon }) => coupon);
  return { report, counts: await saveCoupons(services, coupons, options) };
}
