// In this order: a query can hold any of the others.
const SECRETS: [RegExp, string][] = [
  [/[?#][\w.%[\]-]{1,100}=[^\s"'<>]*/g, ''],
  [/[^\s"'<>()/@:,;]{1,254}(@|%40)[\p{L}\d-]{1,63}\.[\p{L}\d.-]+/gu, '[email]'],
  [/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '[id]'],
  [/\bBearer \S+/g, 'Bearer [token]'],
  [/\/[\w-]{20,}(?![\w.-])/g, '/[id]'],
  [/(?<![\w.-])(\+?1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}(?![\w-])/g, '[phone]'],
];

function scrubText(text: string): string {
  return SECRETS.reduce((scrubbed, [pattern, standIn]) => scrubbed.replace(pattern, standIn), text);
}

/** A copy of a JSON value without queries, order ids, tokens in paths, emails or phone numbers. */
export function scrub<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_key, inner: unknown) =>
    typeof inner === 'string' ? scrubText(inner) : inner,
  ) as Value;
}
