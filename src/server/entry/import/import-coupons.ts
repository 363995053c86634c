import { couponKey, type Coupon } from '../../../domain/pricing/coupons.ts';
import type { Services } from '../../infra/services.ts';
import { listCoupons } from '../../modules/offers/coupons.ts';
import { saveCoupons } from '../../workflows/save-catalog.ts';
import { ColumnMatcher, type Aliases } from './columns.ts';
import { parseRows, type ParsedRow } from './parsed-rows.ts';
import type { Source } from './files/source.ts';
import { maySave, type ImportOptions, type ImportResult } from './job.ts';
import { Report } from './report.ts';
import { COUPON_RESTRICTIONS } from './restrictions.ts';
import { tableOf } from './table.ts';
import { ARCHIVE_ALIASES, ARCHIVE_READERS, isArchived } from './values/archived.ts';
import { date } from './values/dates.ts';
import { money, statedPercent, wholeNumber } from './values/numbers.ts';
import { quoted, refuse, withoutUndefined, type Read } from './values/reader.ts';
import { identifier, label, line, orderType, yesNo } from './values/words.ts';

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
  order_type: orderType,
  stackable: yesNo,
};

const READERS = { ...COUPON_READERS, ...ARCHIVE_READERS, discount, active: yesNo };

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
  active: 'enabled',
  ...ARCHIVE_ALIASES,
};

function couponOf(entry: ParsedRow<Read<typeof READERS>>): Coupon | undefined {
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

/** An archived coupon is left out. One that is `stored` already has to be kept, with no uses to give. */
function unlessArchived(entry: ParsedRow<Read<typeof READERS>>, stored: Map<string, Coupon>): Coupon | undefined {
  const { code = '', active, status } = entry.values;
  if (!isArchived(entry.values) && active !== false && status !== 'sold_out') return couponOf(entry);
  entry.warn('Coupons that are archived or not active cannot be used', undefined, quoted(code));
  const coupon = stored.get(couponKey(code));
  return coupon && { ...coupon, max_uses: 0 };
}

/** Adds or replaces coupons by code. */
export async function importCoupons(
  services: Services,
  source: Source,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const report = new Report();
  const matcher = new ColumnMatcher(ALIASES, options);
  const entries = parseRows(
    tableOf(source, matcher, report),
    {
      readers: READERS,
      matcher,
      dates: ['starts', 'ends'],
      required: [['code'], ['percent', 'amount', 'discount']],
      restrictions: COUPON_RESTRICTIONS,
    },
    report,
    options,
  );

  const stored = new Map((await listCoupons(services)).map((coupon) => [couponKey(coupon.code), coupon]));
  const read = new Map<string, { row: string; coupon: Coupon }>();
  for (const entry of entries) {
    const coupon = entry.isBad ? undefined : unlessArchived(entry, stored);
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
