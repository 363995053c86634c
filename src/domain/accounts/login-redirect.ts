/**
 * The absolute address to go to after a login, if it is this site's or a host page's.
 * The answer is the parsed URL and never the text given: `/.//other.test` looks like a path and is not one.
 */
export function resolveRedirect(target: string, here: string, allowedOrigins: string[]): string | undefined {
  if (!target.trim()) return undefined;
  try {
    const url = new URL(target, here);
    const isOurs = [new URL(here).origin, ...allowedOrigins].includes(url.origin);
    return isOurs && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : undefined;
  } catch {
    return undefined;
  }
}
