import type { Environment } from '../../domain/site-config.ts';
import type { Env } from '../settings/env.ts';

export type FulfilmentSettings = Record<never, never>;

export function readFulfilmentSettings(_env: Env, _environment: Environment): FulfilmentSettings {
  return {};
}
