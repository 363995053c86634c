import type { PageKind } from './page-table.ts';

/** What advertisements and newsletters add to a link. No view reads these. */
const CAMPAIGN_PARAMETER = /^(utm_\w+|gclid|gbraid|wbraid|fbclid|msclkid|ttclid|srsltid)=/;

/** The address under which a page's HTML is cached for every visitor. A diner's own search has none. */
export function sharedAddress({ isPublic, placeholder }: PageKind, address: string): string | undefined {
  if (placeholder?.addresses.test(address)) return placeholder.address;
  if (!isPublic) return undefined;
  const [path, query = ''] = address.split(/\?(.*)/s);
  const kept = query
    .split('&')
    .filter((parameter) => !CAMPAIGN_PARAMETER.test(parameter))
    .join('&');
  if (kept === '') return path;
  return kept === 'ordernow=true' ? `${path}?${kept}` : undefined;
}
