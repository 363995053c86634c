import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../../domain/refusal.ts';
import { withSearch } from '../../../domain/site/links.ts';
import { sha256 } from '../../infra/digest.ts';
import type { Services } from '../../infra/services.ts';
import { shownSite } from '../../modules/site/brands.ts';
import type { Assets } from './assets.ts';
import { areCurrent, INTERNAL_ORIGIN, recordingTransport, type CatalogRead } from './catalog-reads.ts';
import { DIRECTORY_PATHS, directoryPage } from './directory/directory-page.ts';
import { documentHtml, pageStyle } from './document.ts';
import { serveInstall } from './installing/serve-install.ts';
import { encodingFor, packPage, sendPage, type Encoding } from './packed-page.ts';
import { createPageCache } from './page-cache.ts';
import { pageHeaders } from './page-headers.ts';
import {
  areaSource,
  containersOf,
  HOME_PAGE,
  NOT_FOUND_PAGE,
  pageTable,
  textPages,
  type PageKind,
} from './page-table.ts';
import { listingOf, publicSite } from './search-engines/listing.ts';
import { serveSitemap } from './search-engines/serve-sitemap.ts';
import { serveFiles } from './serve-files.ts';
import { serveOffice, type OfficeAssets } from './serve-office.ts';
import { servePreview } from './serve-preview.ts';
import { serveViewer, viewerScript, type ViewerAssets } from './serve-viewer.ts';
import { sharedAddress, storeSearchIn } from './shared-address.ts';
import { serveTagStandIn, tagScriptUrl } from './tags.ts';

export interface PageSource {
  assets: Assets;
  officeAssets: OfficeAssets;
  /** Served only in the sandbox. */
  viewerAssets?: ViewerAssets;
  /** Loaded at the first page, so that a server that only answers API calls never holds React. */
  loadRenderer(): Promise<typeof import('./render-areas.tsx')>;
  /** Off while developing, when the code itself changes. */
  cache: boolean;
}

export async function servePages(app: FastifyInstance, services: Services, source: PageSource): Promise<void> {
  const { settings } = services;
  let config = settings.site;
  const viewer = settings.sandbox ? source.viewerAssets : undefined;
  const assets = { ...source.assets, viewerScript: viewer && viewerScript(viewer) };
  const cache = createPageCache();
  const looks = new Map<string, { style: string; headers: Record<string, string> }>();

  let chainVersion = '';

  /** Head office may have changed the chain's look. */
  async function keepUpWithChain(): Promise<void> {
    config = await shownSite(services);
    const version = sha256(JSON.stringify(config.chain));
    if (version !== chainVersion) looks.clear();
    chainVersion = version;
  }

  const tagOf = (kind: PageKind): string | undefined => (kind.isPublic ? tagScriptUrl(settings) : undefined);

  /** An area's inline styles, and the headers that allow them. */
  function lookOf(kind: PageKind) {
    const area = kind.container({}).forecourt;
    let look = looks.get(area);
    if (!look) {
      const style = pageStyle(kind.styles?.(assets) ?? assets.styles(area), config.chain);
      looks.set(area, (look = { style, headers: pageHeaders(settings, assets, style, Boolean(tagOf(kind))) }));
    }
    return look;
  }

  async function render(
    kind: PageKind,
    request: FastifyRequest,
    address: string,
    reads: CatalogRead[],
    encoding: Encoding,
  ) {
    const main = kind.container(request.params as Record<string, string>);
    const containers = containersOf(kind, main, config.chain);
    const pageConfig = { ...config, tagScriptUrl: tagOf(kind) };
    const { renderAreas } = await source.loadRenderer();
    const url = new URL(INTERNAL_ORIGIN + address);
    const { status, head, markup, queries } = await renderAreas(
      containers,
      url,
      pageConfig,
      recordingTransport(app, reads),
    );
    const preloads = assets.preloads([
      ...containers.map(({ forecourt }) => areaSource(forecourt)),
      'src/islands/router.tsx',
      ...(kind.screen ? [kind.screen] : []),
    ]);
    const fullHead = { title: kind.title, ...head, ...kind.written?.head };
    const isListed = kind.isPublic && status === 200;
    const html = documentHtml({
      head: fullHead,
      listing: isListed ? listingOf(publicSite(config, settings.publicUrl), main, fullHead, url.pathname) : undefined,
      written: kind.written?.html,
      containers,
      markup,
      state: {
        config: pageConfig,
        queries,
        ...(kind.isOrdering && { ordering: { styleUrl: assets.orderingStyleUrl } }),
      },
      assets,
      style: lookOf(kind).style,
      // A private page without data is a placeholder.
      needsCode: !kind.isPublic && queries.length === 0,
      preloads,
      nextPreloads: assets.preloads(kind.next ?? []),
    });
    return packPage(html, kind === NOT_FOUND_PAGE ? 404 : status, encoding);
  }

  async function cachedPage(kind: PageKind, request: FastifyRequest, address: string) {
    const encoding = encodingFor(request, true);
    const key = `${encoding} ${address} ${chainVersion}`;
    const kept = cache.get(key);
    if (kept && (await areCurrent(app, kept.reads))) return kept.page;

    const reads: CatalogRead[] = [];
    const page = await render(kind, request, address, reads, encoding);
    if (page.status === 200) cache.set(key, { page, reads });
    else cache.delete(key);
    return page;
  }

  const handlerOf = (kind: PageKind) => async (request: FastifyRequest, reply: FastifyReply) => {
    await keepUpWithChain();
    const shared = source.cache && !kind.written && sharedAddress(kind, request.url);
    const page = await (shared
      ? cachedPage(kind, request, shared)
      : render(kind, request, request.url, [], encodingFor(request, false)));
    const keeping = kind.isPersonal && !shared ? 'no-store' : 'no-cache';
    reply.header('cache-control', kind.isPublic ? keeping : `private, ${keeping}`);
    reply.headers(lookOf(kind).headers);
    if (!kind.isPublic) reply.header('x-robots-tag', 'noindex');
    return sendPage(request, reply, page);
  };

  await serveFiles(app, services, assets);
  serveInstall(app, services);
  serveSitemap(app, services);
  if (settings.sandbox) serveTagStandIn(app);
  await serveOffice(app, services, { ...source.officeAssets, viewerScript: assets.viewerScript });
  if (viewer) await serveViewer(app, services, viewer);
  servePreview(app, services, source);
  const asPage = { config: { isPage: true } };
  app.get('/', asPage, (request, reply) => {
    // Links from before there was a home page lead here, and so does its search box until its code has come.
    const search = storeSearchIn(request.url);
    return search ? reply.redirect(withSearch(config.pages.locator, search)) : handlerOf(HOME_PAGE)(request, reply);
  });
  for (const url of DIRECTORY_PATHS)
    app.get(url, asPage, async (request, reply) => handlerOf(await directoryPage(services, request))(request, reply));
  for (const kind of pageTable()) for (const url of kind.paths) app.get(url, asPage, handlerOf(kind));
  app.get('/*', async (request, reply) => {
    // Head office adds and removes these while the server runs.
    await keepUpWithChain();
    const path = request.url.replace(/\/?(\?.*)?$/s, '');
    const text = textPages(config.chain).find(({ paths }) => paths.includes(path));
    if (text) return handlerOf(text)(request, reply);
    if (request.headers.accept?.includes('text/html')) return handlerOf(NOT_FOUND_PAGE)(request, reply);
    throw new Refusal(404, 'not_found', 'There is nothing at this address.');
  });
}
