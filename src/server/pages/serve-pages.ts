import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../domain/refusal.ts';
import type { SiteConfig } from '../../domain/site-config.ts';
import { packageFile } from '../package-files.ts';
import type { Services } from '../services.ts';
import type { Assets } from './assets.ts';
import { areCurrent, INTERNAL_ORIGIN, recordingTransport, type CatalogRead } from './catalog-reads.ts';
import { documentHtml } from './document.ts';
import { embedScript } from './embed-script.ts';
import { packPage, sendPage, type PackedPage } from './packed-page.ts';
import { pageHeaders } from './page-headers.ts';
import { NOT_FOUND_PAGE, pageTable, type PageKind } from './page-table.ts';

const PAGES_KEPT = 300;

export interface PageSource {
  assets: Assets;
  /** Loaded at the first page, so that a server that only answers API calls never holds React. */
  loadRenderer(): Promise<typeof import('./render-areas.tsx')>;
  /** Off while developing, when the code itself changes. */
  cache: boolean;
}

function iconSvg({ chain }: SiteConfig): string {
  const initial = `&#${chain.name.codePointAt(0)};`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${chain.colors.brand}"/><text x="16" y="23" font-family="sans-serif" font-size="20" font-weight="700" text-anchor="middle" fill="${chain.colors.onBrand}">${initial}</text></svg>`;
}

async function serveFiles(app: FastifyInstance, config: SiteConfig, assets: Assets) {
  for (const [folder, maxAge] of [
    ['assets', '1y'],
    ['demo', '7d'],
  ] as const) {
    await app.register(fastifyStatic, {
      root: packageFile('dist/client', folder),
      prefix: `/${folder}/`,
      decorateReply: false,
      preCompressed: true,
      immutable: folder === 'assets',
      maxAge,
    });
  }
  const embed = embedScript(config, assets);
  app.get('/embed.js', (_request, reply) =>
    reply.type('text/javascript; charset=utf-8').header('cache-control', 'no-cache').send(embed),
  );
  app.get('/icon.svg', (_request, reply) =>
    reply.type('image/svg+xml').header('cache-control', 'max-age=86400').send(iconSvg(config)),
  );
  app.get('/robots.txt', (_request, reply) => reply.send('User-agent: *\nAllow: /\n'));
}

export async function servePages(app: FastifyInstance, { settings }: Services, source: PageSource): Promise<void> {
  const config = settings.site;
  const { assets } = source;
  const headers = pageHeaders(settings, assets);
  const cache = new Map<string, { page: PackedPage; reads: CatalogRead[] }>();

  async function render(kind: PageKind, request: FastifyRequest, reads: CatalogRead[], isReused: boolean) {
    const main = kind.container(request.params as Record<string, string>);
    const containers = kind.withoutHeader ? [main] : [{ forecourt: 'header' }, main];
    const { renderAreas } = await source.loadRenderer();
    const url = new URL(INTERNAL_ORIGIN + request.url);
    const { status, head, markup, queries } = await renderAreas(
      containers,
      url,
      config,
      recordingTransport(app, reads),
    );
    const preloads = assets.preloads([
      ...containers.map(({ forecourt }) => `src/islands/areas/${forecourt}.tsx`),
      'src/islands/router.tsx',
    ]);
    const html = documentHtml({
      head: { title: kind.title, ...head },
      containers,
      markup,
      state: { config, queries },
      assets,
      preloads,
    });
    return packPage(html, kind === NOT_FOUND_PAGE ? 404 : status, isReused);
  }

  async function cachedPage(kind: PageKind, request: FastifyRequest) {
    let kept = cache.get(request.url);
    if (!kept || !(await areCurrent(app, kept.reads))) {
      const reads: CatalogRead[] = [];
      kept = { reads, page: await render(kind, request, reads, true) };
    }
    // Setting it anew keeps the map in order of last use.
    cache.delete(request.url);
    if (kept.page.status === 200) cache.set(request.url, kept);
    if (cache.size > PAGES_KEPT) cache.delete(cache.keys().next().value ?? '');
    return kept.page;
  }

  const handlerOf = (kind: PageKind) => async (request: FastifyRequest, reply: FastifyReply) => {
    const isShared = source.cache && kind.isPublic && !request.url.includes('?');
    const page = await (isShared ? cachedPage(kind, request) : render(kind, request, [], false));
    reply.header('cache-control', kind.isPublic ? 'no-cache' : 'private, no-cache');
    reply.headers(headers);
    if (!kind.isPublic) reply.header('x-robots-tag', 'noindex');
    return sendPage(request, reply, page);
  };

  await serveFiles(app, config, assets);
  app.get('/', (_request, reply) => reply.redirect(config.pages.locator));
  for (const kind of pageTable(config)) for (const path of kind.paths) app.get(path, handlerOf(kind));
  app.get('/*', (request, reply) => {
    if (request.headers.accept?.includes('text/html')) return handlerOf(NOT_FOUND_PAGE)(request, reply);
    throw new Refusal(404, 'not_found', 'There is nothing at this address.');
  });
}
