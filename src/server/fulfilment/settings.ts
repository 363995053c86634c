import * as v from 'valibot';
import { emailProblem } from '../../domain/contact.ts';
import type { Environment } from '../../domain/site/site-config.ts';
import { parseEnv, SettingsError, webUrl, type Env } from '../settings/env.ts';

export interface FulfilmentSettings {
  webhook?: { url: string; secret: string };
  /** Hears of unattended orders at stores that name no manager of their own. */
  managerEmail?: string;
}

const MIN_SECRET_LENGTH = 16;

const entries = {
  WEBHOOK_URL: v.optional(
    v.pipe(
      webUrl,
      v.check((url) => !new URL(url).username && !new URL(url).password, 'must not hold a user name or password'),
    ),
  ),
  WEBHOOK_SECRET: v.optional(v.string()),
  MANAGER_EMAIL: v.optional(
    v.pipe(
      v.string(),
      v.check((email) => !emailProblem(email), 'must be an email address'),
    ),
  ),
};

export function readFulfilmentSettings(env: Env, environment: Environment): FulfilmentSettings {
  const { WEBHOOK_URL: url, WEBHOOK_SECRET: secret, MANAGER_EMAIL: managerEmail } = parseEnv(entries, env);
  if (!url) return { managerEmail };
  if (!secret) throw new SettingsError('WEBHOOK_SECRET is required with WEBHOOK_URL');
  if (environment === 'production' && secret.length < MIN_SECRET_LENGTH) {
    throw new SettingsError(`WEBHOOK_SECRET must be at least ${MIN_SECRET_LENGTH} characters in production`);
  }
  return { webhook: { url, secret }, managerEmail };
}
