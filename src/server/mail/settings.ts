import type { Environment } from '../../domain/site-config.ts';
import type { Env } from '../settings/env.ts';

export type MailSettings = Record<never, never>;

export function readMailSettings(_env: Env, _environment: Environment): MailSettings {
  return {};
}
