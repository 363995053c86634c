import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Environment } from '../../../domain/site/site-config.ts';
import { onOrOff, parseEnv, SettingsError, webUrl, wholeNumber, type Env } from '../../infra/settings/env.ts';
import type { PaymentSettings } from '../../modules/payments/settings.ts';

export interface SpreedlySettings {
  url: string;
  environmentKey: string;
  accessSecret: string;
  gatewayToken: string;
  certificateToken: string;
  privateKey: KeyObject;
  testMode: boolean;
  /** How long a call that moves money may take. */
  timeoutMs: number;
}

export interface SpreedlyPaymentSettings extends PaymentSettings {
  gateway?: SpreedlySettings;
}

const SPREEDLY_URL = 'https://core.spreedly.com';

const required = {
  SPREEDLY_ENVIRONMENT_KEY: v.string(),
  SPREEDLY_ACCESS_SECRET: v.string(),
  SPREEDLY_GATEWAY_TOKEN: v.string(),
  SPREEDLY_CERTIFICATE_TOKEN: v.string(),
  SPREEDLY_PRIVATE_KEY: v.string(),
};

const optional = {
  SPREEDLY_URL: v.optional(webUrl, SPREEDLY_URL),
  SPREEDLY_TEST_MODE: v.optional(onOrOff),
  GATEWAY_TIMEOUT_MS: v.optional(v.pipe(wholeNumber, v.minValue(1, 'must be at least 1')), '70000'),
  PAYMENT_PATIENCE_MS: v.optional(wholeNumber, '180000'),
  GOOGLE_PAY_MERCHANT_ID: v.optional(v.string()),
  GOOGLE_PAY_MERCHANT_NAME: v.optional(v.string()),
};

/** The key itself, whose line breaks an env file may spell as `\n`, or the path of a file that holds it. */
function readPrivateKey(setting: string): KeyObject {
  try {
    const key = createPrivateKey(
      setting.includes('-----BEGIN') ? setting.replaceAll('\\n', '\n') : readFileSync(setting),
    );
    if (key.asymmetricKeyType === 'rsa') return key;
  } catch {
    // The cause could quote the key.
  }
  throw new SettingsError('SPREEDLY_PRIVATE_KEY must be an unencrypted RSA key in PEM form, or the path of one');
}

export function readPaymentSettings(env: Env, environment: Environment): SpreedlyPaymentSettings {
  const given = parseEnv(optional, env);
  const url = new URL(given.SPREEDLY_URL).origin;
  const testMode = given.SPREEDLY_TEST_MODE ?? environment !== 'production';
  if (environment === 'production' && (testMode || url !== SPREEDLY_URL)) {
    throw new SettingsError(
      `${testMode ? 'SPREEDLY_TEST_MODE' : 'SPREEDLY_URL'} is refused when ENVIRONMENT is production`,
    );
  }
  if (given.PAYMENT_PATIENCE_MS <= given.GATEWAY_TIMEOUT_MS) {
    throw new SettingsError('PAYMENT_PATIENCE_MS must be longer than GATEWAY_TIMEOUT_MS');
  }

  const keys = Object.keys(required).some((name) => env[name]?.trim()) ? parseEnv(required, env) : undefined;
  const merchantId = given.GOOGLE_PAY_MERCHANT_ID;
  return {
    gateway: keys && {
      url,
      environmentKey: keys.SPREEDLY_ENVIRONMENT_KEY,
      accessSecret: keys.SPREEDLY_ACCESS_SECRET,
      gatewayToken: keys.SPREEDLY_GATEWAY_TOKEN,
      certificateToken: keys.SPREEDLY_CERTIFICATE_TOKEN,
      privateKey: readPrivateKey(keys.SPREEDLY_PRIVATE_KEY),
      testMode,
      timeoutMs: given.GATEWAY_TIMEOUT_MS,
    },
    wallet: merchantId ? { merchantId, merchantName: given.GOOGLE_PAY_MERCHANT_NAME } : undefined,
    outcomeTimeoutMs: given.PAYMENT_PATIENCE_MS,
  };
}
