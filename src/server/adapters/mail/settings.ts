import * as v from 'valibot';
import type { Environment } from '../../../domain/site/site-config.ts';
import { isLoopback } from '../../infra/network.ts';
import { parseEnv, SettingsError, type Env } from '../../infra/settings/env.ts';

export interface MailSettings {
  smtpUrl?: string;
  /** An address, or `Name <address>`. */
  from: string;
}

const entries = {
  SMTP_URL: v.optional(
    v.pipe(
      v.string(),
      v.check((url) => URL.canParse(url) && /^smtps?:\/\/./.test(url), 'must be an smtp:// or smtps:// URL'),
    ),
  ),
  MAIL_FROM: v.optional(
    v.pipe(v.string(), v.regex(/^([^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/, 'must be an email address')),
  ),
};

/** Left to itself, the mailer sends the password in the clear to a server that offers no STARTTLS. */
function guardingPassword(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  if (!url.password || isLoopback(url.hostname)) return smtpUrl;
  url.searchParams.set('requireTLS', 'true');
  return url.href;
}

export function readMailSettings(env: Env, environment: Environment): MailSettings {
  const { SMTP_URL, MAIL_FROM } = parseEnv(entries, env);
  if (environment === 'production' && SMTP_URL && !MAIL_FROM) {
    throw new SettingsError('MAIL_FROM is required with SMTP_URL in production');
  }
  return { smtpUrl: SMTP_URL && guardingPassword(SMTP_URL), from: MAIL_FROM ?? 'no-reply@forecourt.localhost' };
}
