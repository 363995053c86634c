import * as v from 'valibot';
import { defaultChain } from '../../domain/chain.ts';
import { DEFAULT_PAGE_URLS } from '../../domain/links.ts';
import type { Environment, SiteConfig } from '../../domain/site-config.ts';
import { commaList, onOrOff, parseEnv, webUrl, type Env } from './env.ts';

export const ORDER_API_PATH = '/api/v1';
export const CAMPAIGN_API_PATH = '/wp-json/forecourt/v1';

const origin = v.pipe(
  webUrl,
  v.transform((url) => new URL(url).origin),
);

const tileUrl = v.pipe(
  v.string(),
  v.regex(/^(none|https?:\/\/(?=.*\{x\})(?=.*\{y\})(?=.*\{z\}).*)$/, 'must be a URL with {z}, {x} and {y}, or none'),
  v.transform((url) => (url === 'none' ? '' : url)),
);

const entries = {
  DEBUG: v.optional(v.string()),
  API_KEY: v.optional(v.string()),
  MERCHANT_ID: v.optional(v.string()),
  PROVIDER_ENVIRONMENT: v.optional(v.string(), 'production'),
  ORDER_API_URL: v.optional(webUrl),
  CAMPAIGN_API_URL: v.optional(webUrl),
  ALLOWED_ORIGINS: v.optional(v.pipe(commaList, v.array(origin)), ''),
  MAP_TILE_URL: v.optional(tileUrl, 'https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
  MAP_ATTRIBUTION: v.optional(v.string(), '© OpenStreetMap contributors'),
  MAP_API_KEY: v.optional(v.string()),
  SENTRY_DSN: v.optional(webUrl),
  TRACKING_NEEDS_CONSENT: v.optional(onOrOff, 'false'),
  BRAZE_SUBSCRIPTION_GROUP_ID: v.optional(v.string()),
};

/** The settings that browsers receive. */
export function readSiteConfig(env: Env, environment: Environment): SiteConfig {
  const given = parseEnv(entries, env);
  return {
    environment,
    // Other programs read DEBUG too, so a value meant for them is no error.
    debug: environment !== 'production' && v.safeParse(onOrOff, given.DEBUG).output === true,
    origin: '',
    orderApiUrl: given.ORDER_API_URL ?? ORDER_API_PATH,
    campaignApiUrl: given.CAMPAIGN_API_URL ?? CAMPAIGN_API_PATH,
    apiKey: given.API_KEY,
    merchantId: given.MERCHANT_ID,
    providerEnvironment: given.PROVIDER_ENVIRONMENT,
    chain: defaultChain(),
    pages: DEFAULT_PAGE_URLS,
    allowedOrigins: given.ALLOWED_ORIGINS,
    map: { tileUrl: given.MAP_TILE_URL, attribution: given.MAP_ATTRIBUTION, key: given.MAP_API_KEY },
    telemetry: {
      sentryDsn: given.SENTRY_DSN,
      needsConsent: given.TRACKING_NEEDS_CONSENT,
      subscriptionGroupId: given.BRAZE_SUBSCRIPTION_GROUP_ID,
    },
  };
}
