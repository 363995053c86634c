import type { Environment } from '../../domain/site-config.ts';
import type { Env } from '../settings/env.ts';

export type PaymentSettings = Record<never, never>;

export function readPaymentSettings(_env: Env, _environment: Environment): PaymentSettings {
  return {};
}
