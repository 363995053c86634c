import * as v from 'valibot';
import type { Environment } from '../../../domain/site/site-config.ts';
import { parseEnv, SettingsError, webUrl, type Env } from '../../infra/settings/env.ts';

export interface WebhookSettings {
  url: string;
  secret: string;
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
};

export function readWebhookSettings(env: Env, environment: Environment): WebhookSettings | undefined {
  const { WEBHOOK_URL: url, WEBHOOK_SECRET: secret } = parseEnv(entries, env);
  if (!url) return undefined;
  if (!secret) throw new SettingsError('WEBHOOK_SECRET is required with WEBHOOK_URL');
  if (environment === 'production' && secret.length < MIN_SECRET_LENGTH) {
    throw new SettingsError(`WEBHOOK_SECRET must be at least ${MIN_SECRET_LENGTH} characters in production`);
  }
  return { url, secret };
}
