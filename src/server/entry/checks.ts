// What `forecourt check` and head office's checklist both try.
import { explainFailure, missing, ok, wrong, type CheckedShop, type CheckResult } from '../infra/checks.ts';
import { SettingsError, type Env } from '../infra/settings/env.ts';
import type { Settings } from '../infra/settings/settings.ts';
import { readSettings, SHOP_CHECKS } from '../shop.ts';

export type Section = [name: string, results: CheckResult[]];

/** The settings, or what is wrong with them. */
export function tryReading(env: Env, dataDir: string): Settings | string[] {
  try {
    return readSettings(env, { dataDir, isCommand: true });
  } catch (error) {
    if (error instanceof SettingsError) return error.message.split('\n').map((line) => line.replace(/\.?$/, '.'));
    throw error;
  }
}

export function checkEnvironment(env: Env, { environment, dataDir }: Settings): CheckResult[] {
  if (environment === 'production') return [ok('They are fit for production.')];
  // The site's own check speaks of PUBLIC_URL.
  const asProduction = tryReading({ ...env, ENVIRONMENT: 'production', PUBLIC_URL: 'https://example.com' }, dataDir);
  const refusals = Array.isArray(asProduction) ? asProduction : [];
  return [`ENVIRONMENT is ${environment}, and not yet production.`, ...refusals].map(missing);
}

/** One service's failure keeps no other from being tried. */
export function checkShop(shop: CheckedShop): Promise<Section[]> {
  return Promise.all(
    SHOP_CHECKS.map(async (check): Promise<Section> => {
      try {
        return [check.name, await check.run(shop)];
      } catch (error) {
        return [check.name, [wrong(`It could not be checked: ${explainFailure(error)}.`)]];
      }
    }),
  );
}
