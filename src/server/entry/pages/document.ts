import type { Chain } from '../../../domain/site/chain.ts';
import type { SiteConfig } from '../../../domain/site/site-config.ts';
import { typefaceStyle } from '../../../domain/site/typeface.ts';
import { openBasicsAhead } from '../../../islands/basics-ahead.ts';
import type { Container, PageHead } from '../../../islands/island.ts';
import { PAGE_STATE_ID, type PageState } from '../../../islands/page-state.ts';
import { escapeHtml } from '../../infra/escape-html.ts';
import { startPage } from '../../../islands/starter.ts';
import type { Assets } from './assets.ts';
import FOOTER_STYLE from './footer.css?inline';
import { footerHtml } from './footer.ts';
import { headTags } from './head-tags.ts';
import { tabIconLink } from './installing/icons.ts';
import { INSTALLER_PATH } from './installing/offline.ts';
import type { Listing } from './search-engines/listing.ts';
import { BANNER_SCRIPT } from './tags.ts';

/** JSON that cannot close the script element it sits in. */
export const inertJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

/** The only styles on our pages that a host page would not get. */
export function pageStyle(styles: string, chain: Chain): string {
  const { colors } = chain;
  return `body{margin:0;background:#fbf8f4}.forecourt{--fc-brand:${colors.brand};--fc-on-brand:${colors.onBrand}}main{outline:0}
.fc-skip{position:absolute;left:-999px;z-index:3000;padding:12px 16px;background:#fff;color:#000;font:600 16px sans-serif}.fc-skip:focus{left:0}
${FOOTER_STYLE}${typefaceStyle(chain)}
${styles}`;
}

const callAsText = (script: () => void): string => `(${script.toString().replace(/^\s*(\/\/.*\n\s*)*/gm, '')})();`;

/** In this order, since the starter keeps a held tap from later listeners. */
export const PAGE_SCRIPT = [openBasicsAhead, startPage].map(callAsText).join('');

const preloadLink = (url: string) => `<link rel="modulepreload" href="${url}" fetchpriority="low">`;

const mainHtml = (html: string): string => `<main id="main" tabindex="-1">${html}</main>`;

function containerHtml(container: Container, markup: string, index: number): string {
  const attributes = Object.entries({ ...container, rendered: `r${index}` })
    .map(([name, value]) => ` data-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${escapeHtml(value ?? '')}"`)
    .join('');
  const html = `<div class="forecourt"${attributes}>${markup}</div>`;
  return ['consent', 'header'].includes(container.forecourt) ? html : mainHtml(html);
}

interface PageParts {
  head: PageHead;
  listing?: Listing;
  containers: Container[];
  markup: string[];
  /** The main part of a page that has no island for it. */
  written?: string;
  state: PageState;
  assets: Assets;
  style: string;
  /** The diner can do nothing until the code has come, so it does not wait for the markup to be painted. */
  needsCode: boolean;
  /** The chunks of this page, and those of the pages that usually follow it. */
  preloads: string[];
  nextPreloads: string[];
}

/** A host page: containers, and the script that brings them to life. */
export function documentHtml(parts: PageParts): string {
  const { head, listing, containers, markup, written, state, assets, style, needsCode, preloads, nextPreloads } = parts;
  const { chain, tagScriptUrl } = state.config;
  const installer = assets.hotReloading ? '' : `<script async src="${INSTALLER_PATH}" fetchpriority="low"></script>`;
  const scripts = assets.scripts.map((url) => `<script type="module" async src="${url}" fetchpriority="low"></script>`);
  // A menu has no bytes to spare before the first tap.
  const installsLater = containers.some(({ forecourt }) => forecourt === 'store');
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    ...headTags(head, listing, chain, assets),
    tagScriptUrl ? `<script>${BANNER_SCRIPT}</script>` : '',
    ...(needsCode ? preloads.map(preloadLink) : []),
    `<style>${style}</style>`,
    '</head><body><a class="fc-skip" href="#main">Skip to content</a>',
    ...containers.map((container, index) => containerHtml(container, markup[index] ?? '', index)),
    written ? mainHtml(`<div class="forecourt">${written}</div>`) : '',
    containers.some(({ forecourt }) => forecourt === 'header') ? footerHtml(state.config) : '',
    `<script type="application/json" id="${PAGE_STATE_ID}">${inertJson(state)}</script>`,
    listing?.data ? `<script type="application/ld+json">${inertJson(listing.data)}</script>` : '',
    assets.viewerScript ? `<script>${assets.viewerScript}</script>` : '',
    '<template id="forecourt-code">',
    ...(needsCode ? [] : [...preloads.map(preloadLink), ...scripts]),
    installsLater ? '' : installer,
    '</template><template id="forecourt-next">',
    installsLater ? installer : '',
    ...nextPreloads.filter((url) => !preloads.includes(url)).map(preloadLink),
    `</template><script>${PAGE_SCRIPT}</script>`,
    ...(needsCode ? scripts : []),
    '</body></html>',
  ].join('');
}

/** The same page to look at only: it has no scripts, and its links lead nowhere but to its own parts. */
export function stillDocumentHtml(
  { head, containers, markup, style }: Pick<PageParts, 'head' | 'containers' | 'markup' | 'style'>,
  config: SiteConfig,
): string {
  const body = [
    ...containers.map((container, index) => containerHtml(container, markup[index] ?? '', index)),
    footerHtml(config),
  ];
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    tabIconLink(config.chain),
    `<title>${escapeHtml(`${head.title} | ${config.chain.name}`)}</title><style>${style}</style></head><body>`,
    body.join('').replace(/(<a (?:[^>]* )?href=")[^#"][^"]*/g, '$1#nowhere'),
    '</body></html>',
  ].join('');
}
