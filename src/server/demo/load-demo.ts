import { importCoupons } from '../import/import-coupons.ts';
import { importMenu } from '../import/import-menu.ts';
import { importStores } from '../import/import-stores.ts';
import type { ImportResult } from '../import/job.ts';
import { describeFinding } from '../import/report.ts';
import type { Services } from '../services.ts';
import { DEMO_COUPONS } from './coupons.ts';
import { DEMO_MENU, ISLAND_MENU } from './menu.ts';
import { DEMO_STORES } from './stores.ts';

function countsOf({ report, counts }: ImportResult) {
  if (!counts) throw new Error(`The demo chain did not import:\n${report.errors.map(describeFinding).join('\n')}`);
  return counts;
}

/** Fills an empty database. The chain's menu goes in before the stores, so that a load which was cut short runs again. */
export async function loadDemo(services: Services): Promise<void> {
  if (await services.db.selectFrom('stores').select('id').limit(1).executeTakeFirst()) return;
  const { updated, removed } = countsOf(await importMenu(services, { json: DEMO_MENU }, { dryRun: true }));
  const hasOwnMenu = updated + removed > 0;
  if (hasOwnMenu) return;
  countsOf(await importMenu(services, { json: DEMO_MENU }));
  countsOf(await importCoupons(services, { json: DEMO_COUPONS }));
  countsOf(await importStores(services, { json: DEMO_STORES }));
  countsOf(await importMenu(services, { json: ISLAND_MENU }, { stores: ['bar-harbor'] }));
}
