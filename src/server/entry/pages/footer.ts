import { createLinks } from '../../../domain/site/links.ts';
import type { SiteConfig } from '../../../domain/site/site-config.ts';
import { escapeHtml } from '../../infra/escape-html.ts';

// It starts below the first screen, so a page that fills in moves nothing in view. Its foot clears an item's bar.
export const FOOTER_STYLE = `main:has(+.fc-footer){min-height:100vh}
.forecourt.fc-footer{padding:2rem max(var(--fc-gutter),(100% - var(--fc-width))/2 + var(--fc-gutter)) 6rem;background:var(--fc-brand-deep);color:#fff}
.fc-footer.fc-footer strong{font-size:var(--fc-text-xl)}.fc-footer.fc-footer nav{display:flex;flex-wrap:wrap;column-gap:2rem}
.fc-footer.fc-footer a{padding-block:.75rem;outline-color:#fff;color:inherit}@media print{.forecourt.fc-footer{display:none}main:has(+.fc-footer){min-height:0}}`;

/** Only Forecourt's own pages have it; a host page has a footer of its own. */
export function footerHtml(config: SiteConfig): string {
  const links = createLinks(config);
  const anchors = Object.entries({
    Locations: links.locator(),
    'Order History': links.orders(),
    'Terms and Conditions': config.chain.termsUrl,
  }).map(([label, url]) => `<a href="${escapeHtml(url)}">${label}</a>`);
  const name = escapeHtml(config.chain.name);
  return `<footer class="forecourt fc-footer"><strong>${name}</strong><nav aria-label="Footer">${anchors.join('')}</nav></footer>`;
}
