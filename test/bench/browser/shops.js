import { runnerImport } from 'vite';
import { installRelease } from '../release.js';

export const LUNCH_TIME = '2027-01-13T17:05:00Z';
export const STORE = 'boston-common';

export const importTypeScript = async (path) => (await runnerImport(path, { logLevel: 'error' })).module;

/** Gives `work` the demo chain at lunch time, under the options of `spawnProductionShop`. */
export async function withShop(options, work) {
  const { spawnProductionShop } = await importTypeScript('./test/support/production-shop.ts');
  const shop = await spawnProductionShop({ now: LUNCH_TIME, ...options });
  try {
    return await work(shop);
  } finally {
    await shop.close();
  }
}

/** Gives `work` today's shop and the release's, under the same options. */
export function withBothShops(options, work) {
  const bin = installRelease();
  return withShop(options, (today) => withShop({ ...options, bin }, (release) => work({ today, release })));
}
