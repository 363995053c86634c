import type { Services } from '../../infra/services.ts';
import { listCouponsWithUses } from '../../modules/offers/coupons.ts';
import { listed } from '../import/columns.ts';
import { BadFile } from '../import/report.ts';
import { quoted } from '../import/values/reader.ts';
import { csvText, jsonText } from './formats.ts';

/** A batch of single-use codes, piece by piece. */
export async function* batchText(services: Services, batch: string, format: 'csv' | 'json'): AsyncGenerator<string> {
  const coupons = await listCouponsWithUses(services);
  const rows = coupons
    .filter((coupon) => coupon.batch === batch)
    .map(({ code, name, ends, uses }) => ({ code, name, batch, ends, used: uses > 0 }));
  if (rows.length === 0) {
    const known = [...new Set(coupons.flatMap((coupon) => coupon.batch ?? []))];
    throw new BadFile(
      `There is no batch ${quoted(batch)}.${known.length > 0 ? ` There are ${listed(known, 200)}.` : ''}`,
    );
  }
  const layout = { columns: ['code', 'name', 'batch', 'ends', 'used'], rowsOf: (row: object) => [{ ...row }] };
  yield* format === 'csv' ? csvText(rows, layout) : jsonText(rows);
}
