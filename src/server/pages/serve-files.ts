import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { SiteConfig } from '../../domain/site/site-config.ts';
import { packageFile } from '../package-files.ts';
import type { Settings } from '../settings.ts';
import type { Assets } from './assets.ts';
import { embedScript } from './embed-script.ts';

const BRAND_HEADERS = {
  'cache-control': 'public, max-age=31536000, immutable',
  // A drawing program's SVG has its colours in a style element.
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

function iconSvg({ chain }: SiteConfig): string {
  const initial = `&#${chain.name.codePointAt(0)};`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${chain.colors.brand}"/><text x="16" y="23" font-family="sans-serif" font-size="20" font-weight="700" text-anchor="middle" fill="${chain.colors.onBrand}">${initial}</text></svg>`;
}

export async function serveFiles(
  app: FastifyInstance,
  { site: config, brandFiles }: Settings,
  assets: Assets,
): Promise<void> {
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
  for (const [path, { type, bytes }] of brandFiles) {
    app.get(path, (_request, reply) => reply.type(type).headers(BRAND_HEADERS).send(bytes));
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
