import * as v from 'valibot';

export type Env = Record<string, string | undefined>;

/** A setting that is missing, malformed or unsafe. The message names it. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

export const webUrl = v.pipe(
  v.string(),
  v.check((text) => URL.canParse(text) && /^https?:\/\//i.test(text), 'must be an http or https URL'),
);

export const onOrOff = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist(['1', '0', 'true', 'false', 'on', 'off', 'yes', 'no'], 'must be true or false'),
  v.transform((text) => ['1', 'true', 'on', 'yes'].includes(text)),
);

export const wholeNumber = v.pipe(v.string(), v.regex(/^\d{1,9}$/, 'must be a whole number'), v.transform(Number));

export const commaList = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[\s,]+/).filter(Boolean)),
);

/** Reads the named variables; an empty one counts as unset. Values stay out of the error, since some are secret. */
export function parseEnv<Entries extends v.ObjectEntries>(entries: Entries, env: Env) {
  const given = Object.keys(entries).flatMap((name) => (env[name]?.trim() ? [[name, env[name].trim()]] : []));
  const result = v.safeParse(v.object(entries, 'is required'), Object.fromEntries(given), { abortPipeEarly: true });
  if (result.success) return result.output;
  throw new SettingsError(result.issues.map((issue) => `${String(issue.path?.[0].key)} ${issue.message}`).join('\n'));
}
