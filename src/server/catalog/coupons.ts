import { couponKey } from '../../domain/pricing/coupons.ts';
import type { Services } from '../services.ts';
import { suspendHolds } from './holds.ts';
import type { CouponRecord, SaveCounts, SaveOptions } from './records.ts';
import { changeBetween, inBatches, noChanges } from './saving.ts';

/** Adds or replaces coupons by code, all or none. Their uses are kept. */
export async function saveCoupons(
  { db }: Services,
  coupons: CouponRecord[],
  { dryRun }: SaveOptions = {},
): Promise<SaveCounts> {
  const counts = noChanges();
  const savedRows = await db.selectFrom('coupons').select(['code_key', 'record']).execute();
  const saved = new Map(savedRows.map(({ code_key, record }) => [code_key, record]));
  const changed = [];
  for (const coupon of coupons) {
    const row = { code_key: couponKey(coupon.code), uses: 0, record: JSON.stringify(coupon) };
    const change = changeBetween(saved.get(row.code_key), row.record);
    counts[change]++;
    if (change !== 'unchanged') changed.push(row);
  }
  if (dryRun) return counts;

  const batches = inBatches(changed);
  await db.transaction().execute(async (trx) => {
    await suspendHolds(trx, 'coupons');
    for (const rows of batches) {
      await trx
        .insertInto('coupons')
        .values(rows)
        .onConflict((conflict) =>
          conflict.column('code_key').doUpdateSet((row) => ({ record: row.ref('excluded.record') })),
        )
        .execute();
    }
  });
  return counts;
}

export async function listCoupons({ db }: Services): Promise<CouponRecord[]> {
  const rows = await db.selectFrom('coupons').select('record').orderBy('code_key').execute();
  return rows.map(({ record }) => JSON.parse(record) as CouponRecord);
}

export async function findCoupon(
  { db }: Services,
  code: string,
): Promise<(CouponRecord & { uses: number }) | undefined> {
  const row = await db
    .selectFrom('coupons')
    .select(['record', 'uses'])
    .where('code_key', '=', couponKey(code))
    .executeTakeFirst();
  return row && { ...(JSON.parse(row.record) as CouponRecord), uses: row.uses };
}
